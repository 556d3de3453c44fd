<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import Flag from '@lucide/svelte/icons/flag';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { isContainedPath } from '../../engine/capture/tree';
  import { activity } from '../platform/activity.svelte';
  import Messages from '../platform/Messages.svelte';
  import { notices, reporting } from '../platform/notices.svelte';
  import { pickFolder, type PickedFolder } from '../start/pickers';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import Notice from '../ui/Notice.svelte';
  import { cleanPlace, markEnd, markStart, suggestedPlace } from './marks';
  import { recorder } from './recorder.svelte';
  import ScreenSwitch from './ScreenSwitch.svelte';

  let picked = $state.raw<PickedFolder>();
  let typedPlace = $state('');
  let isDiscarding = $state(false);

  const underway = $derived(recorder.underway);
  const folderName = $derived(underway?.folder.name ?? picked?.name);
  const place = $derived(cleanPlace(typedPlace));
  const isPlace = $derived(place === '' || isContainedPath(place));
  const step = $derived(underway ? 3 : picked ? 2 : 1);
  const isBusy = $derived(activity.progress !== undefined);

  async function choose(): Promise<void> {
    picked = await pickFolder();
    typedPlace = suggestedPlace(picked.name);
  }

  function startOver(): void {
    picked = undefined;
    isDiscarding = false;
    notices.dismiss('error');
    void recorder.forget();
  }
</script>

{#snippet heading(number: number, title: string)}
  <span class={['number', { done: step > number, current: step === number }]} aria-hidden="true">
    {#if step > number}<Check size={13} strokeWidth={3} />{:else}{number}{/if}
  </span>
  <h3>{title}</h3>
{/snippet}

<Dialog
  bind:open={recorder.isOpen}
  title="Record here"
  description="Copy a folder before and after you edit it in the real application."
>
  <ol>
    <li>
      {@render heading(1, 'Choose the folder that holds the document')}
      <div class="stack">
        {#if underway}
          <p><strong>{folderName}</strong> <span class="muted">as ~/{underway.folder.place}</span></p>
        {:else}
          <div class="row">
            <Button
              variant={picked ? 'default' : 'primary'}
              icon={FolderOpen}
              onclick={() => reporting(choose)}
            >
              Choose a folder
            </Button>
            <strong class="truncate">{folderName}</strong>
          </div>
          {#if picked}
            <Field
              label="Its place in the agent’s home"
              hint="Leave it empty if the folder is a copy of the home."
              error={isPlace ? undefined : 'Give a path under the home, such as Documents/work.'}
            >
              {#snippet children(field)}<input {...field} class="mono" bind:value={typedPlace} />{/snippet}
            </Field>
          {:else}
            <p class="muted small">
              Browsers block the home, <code>~/.config</code> and Documents itself. For those, run
              <code>checksmith snapshot CAPTURE seed PATH</code>, and again with <code>end</code>.
            </p>
          {/if}
        {/if}
      </div>
    </li>
    <li>
      {@render heading(2, 'Mark the start, before you edit')}
      <div class="row actions">
        {#if !underway}
          <Button
            variant={picked ? 'primary' : 'default'}
            icon={CircleDot}
            disabled={!picked || !isPlace || isBusy}
            onclick={() => activity.run('Marking the start', (report) => markStart(picked!, place, report))}
          >
            Mark the start
          </Button>
        {/if}
        <ScreenSwitch />
      </div>
    </li>
    <li>
      {@render heading(3, 'Make the edit, save it, and mark the end')}
      <div class="stack">
        <div class="row">
          <Button
            variant={underway ? 'primary' : 'default'}
            icon={Flag}
            disabled={!underway || isBusy}
            onclick={() => activity.run('Marking the end', (report) => markEnd(underway!, report))}
          >
            Mark the end
          </Button>
          {#if underway && !isDiscarding}
            <Button variant="ghost" onclick={() => (isDiscarding = true)}>Discard the start</Button>
          {/if}
        </div>
        {#if underway && isDiscarding}
          <Notice tone="warn" role="alert">
            If you have edited the folder since, this is the only copy of how it was.
            {#snippet actions()}
              <Button size="small" variant="danger" onclick={startOver}>Discard it for good</Button>
              <Button size="small" onclick={() => (isDiscarding = false)}>Keep it</Button>
            {/snippet}
          </Notice>
        {/if}
        {#if underway && !underway.folder.handle}
          <p class="muted small">This browser will ask you to pick {folderName} again.</p>
        {/if}
      </div>
    </li>
  </ol>
  <Messages />
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: 22px minmax(0, 1fr);
    gap: 8px 12px;
    align-items: center;
    padding: 10px 0;
  }
  li > div {
    grid-column: 2;
  }
  .actions {
    gap: 16px;
  }
  .number {
    display: grid;
    place-items: center;
    height: 22px;
    border-radius: 50%;
    background: var(--hover);
    color: var(--muted);
    font-size: var(--small);
    font-weight: 600;
  }
  .current {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .done {
    background: var(--good-soft);
    color: var(--good);
  }
</style>
