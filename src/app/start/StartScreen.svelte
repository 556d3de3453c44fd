<script lang="ts">
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderDown from '@lucide/svelte/icons/folder-down';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Lock from '@lucide/svelte/icons/lock';
  import Messages from '../platform/Messages.svelte';
  import ThemeButton from '../platform/ThemeButton.svelte';
  import { recorder } from '../record/recorder.svelte';
  import Button from '../ui/Button.svelte';
  import Logo from '../ui/Logo.svelte';
  import Notice from '../ui/Notice.svelte';
  import { pickArchives, pickCaptureFolder } from './open';
  import RecentWork from './RecentWork.svelte';
  import SampleList from './SampleList.svelte';
</script>

<div class="screen">
  <div class="theme"><ThemeButton /></div>
  <div class="column">
    <div class="title">
      <h1 class="row"><Logo size={34} />Checksmith</h1>
      <p class="muted">Turn one recorded edit into checks that grade a computer-use agent.</p>
    </div>

    <div class="stack">
      <section class="drop" aria-labelledby="drop-title">
        <span class="glyph"><FolderDown size={24} strokeWidth={1.75} /></span>
        <h2 id="drop-title">Drop a capture anywhere</h2>
        <p class="muted">
          A folder or zip that holds <code>seed/</code> and <code>end/</code>, an REA capture, or a project
          file. Two folders or two files, before and after the edit, work too.
        </p>
        <div class="row">
          <Button variant="primary" size="large" icon={FolderOpen} onclick={pickCaptureFolder}>
            Open a folder
          </Button>
          <Button size="large" icon={FileArchive} onclick={pickArchives}>Open a zip</Button>
          <Button size="large" icon={CircleDot} onclick={() => recorder.show()}>Record here</Button>
        </div>
        <p class="row private muted small"><Lock size={12} />Your files never leave this browser.</p>
      </section>
      {#if recorder.underway}
        <Notice tone="accent">
          The start of <strong>{recorder.underway.folder.name}</strong> is marked, and its end is not.
          {#snippet actions()}<Button size="small" onclick={() => recorder.show()}>
              Go on recording
            </Button>{/snippet}
        </Notice>
      {/if}
      {#if !recorder.isOpen}<Messages />{/if}
    </div>

    <RecentWork />
    <SampleList />
  </div>
</div>

<style>
  .screen {
    position: relative;
    display: flex;
    height: 100%;
    overflow-y: auto;
  }
  .theme {
    position: absolute;
    top: 7px;
    right: 8px;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: 24px;
    width: min(800px, 100% - 48px);
    height: fit-content;
    margin: 0 auto;
    padding: clamp(24px, 11vh, 120px) 0 40px;
  }
  .title {
    display: grid;
    justify-items: center;
    gap: 8px;
    margin-bottom: 8px;
    font-size: 15px;
    text-align: center;
  }
  h1 {
    gap: 12px;
    font-size: 28px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
  .drop {
    display: grid;
    justify-items: center;
    gap: 6px;
    padding: 32px 24px 20px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 14px;
    background: var(--surface);
    text-align: center;
  }
  .glyph {
    display: grid;
    place-items: center;
    width: 48px;
    height: 48px;
    margin-bottom: 6px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  h2 {
    font-size: 17px;
  }
  .drop p {
    max-width: 520px;
  }
  .drop > div {
    flex-wrap: wrap;
    justify-content: center;
    margin: 14px 0;
  }
  .private {
    gap: 5px;
  }
</style>
