<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import CircleDot from '@lucide/svelte/icons/circle-dot';
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Plus from '@lucide/svelte/icons/plus';
  import Save from '@lucide/svelte/icons/save';
  import Table from '@lucide/svelte/icons/table-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { recorder } from '../record/recorder.svelte';
  import { pickArchives, pickCaptureFolder } from '../start/open';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Logo from '../ui/Logo.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/types';
  import { autosave } from './autosave.svelte';
  import { closeProject } from './lifecycle';
  import type { ProjectTask } from './model';
  import { project } from './project.svelte';
  import ThemeButton from './ThemeButton.svelte';

  const ADDITIONS: MenuItem[] = [
    {
      label: 'Another task on this capture',
      icon: FilePlus,
      onselect: () => project.capture && project.addTask(project.capture.id),
    },
    { heading: 'Another capture', label: 'Open a folder', icon: FolderOpen, onselect: pickCaptureFolder },
    { label: 'Open a zip', icon: FileArchive, hint: 'Ctrl+O', onselect: pickArchives },
    { label: 'Record here', icon: CircleDot, onselect: () => recorder.show() },
  ];

  let showsTable = $state(false);

  const switches = $derived(
    project.tasks.map((entry): MenuItem => ({
      label: project.titleOf(entry),
      hint: entry === project.entry ? 'open' : undefined,
      onselect: () => project.select(entry.id),
    })),
  );
  const position = $derived(project.tasks.indexOf(project.entry as ProjectTask) + 1);
</script>

<div class="bar row">
  <button class="home row" title="Close the project and go to the start" onclick={closeProject}>
    <Logo /> Checksmith
  </button>
  <span class="slash" aria-hidden="true">/</span>
  <h1 class="truncate">{project.name}</h1>
  {#if project.tasks.length > 1}
    <span class="slash" aria-hidden="true">/</span>
    <Menu variant="ghost" align="start" items={switches}>
      Task {position} of {project.tasks.length}<ChevronDown size={14} />
    </Menu>
  {/if}
  <span class="grow"></span>
  <span class="row saved small muted" data-save-status={autosave.status}>
    {#if autosave.status === 'failed'}
      <Badge tone="bad" icon={TriangleAlert}>Not saved</Badge>
    {:else}
      <Check size={14} class={{ faded: autosave.status === 'saving' }} />Saved in this browser
    {/if}
  </span>
  <Button variant="ghost" icon={Table} onclick={() => (showsTable = true)}>All tasks</Button>
  <Menu variant="ghost" icon={Plus} items={ADDITIONS}>New</Menu>
  <Button variant="ghost" icon={Save} title="Ctrl+S" onclick={() => autosave.saveToFile()}>
    Save project
  </Button>
  <ThemeButton />
</div>

{#if showsTable}
  <Lazy
    load={() => import('../suite/ProjectDialog.svelte')}
    props={{ onclose: () => (showsTable = false) }}
  />
{/if}

<style>
  .bar {
    height: 100%;
    gap: 2px;
    padding: 0 8px;
  }
  .home {
    flex: none;
    height: var(--control);
    padding: 0 8px 0 4px;
    border-radius: var(--radius);
    font-weight: 600;
  }
  .home:hover {
    background: var(--hover);
  }
  .slash {
    color: var(--line-strong);
    font-size: var(--large);
  }
  h1 {
    padding: 0 8px;
    font-size: inherit;
    font-weight: 500;
  }
  .saved {
    flex: none;
    gap: 4px;
    margin: 0 10px;
  }
  .saved :global(.faded) {
    opacity: 0.3;
  }
</style>
