<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { autosave, describeStorageFault, PROJECT_KEY } from '../platform/autosave.svelte';
  import type { ProjectData } from '../platform/model';
  import { notices, reporting } from '../platform/notices.svelte';
  import { isReadable, listStored, removeStored, type Stored } from '../platform/storage';
  import Button from '../ui/Button.svelte';
  import { plural } from '../ui/plural';

  type Work = Stored<ProjectData> & { key: string };

  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let works = $state.raw<Work[]>([]);
  let doomed = $state<string>();

  async function refresh(): Promise<void> {
    try {
      works = await listStored<ProjectData>(PROJECT_KEY);
    } catch (error) {
      const text = `${describeStorageFault(error)}, so keep your work in a project file.`;
      notices.show({ topic: 'storage', tone: 'warn', text });
    }
  }

  function describe(work: Work): { name: string; summary: string } {
    if (!isReadable(work)) return { name: 'Work from a newer Checksmith', summary: '' };
    const { name, tasks } = work.value;
    return {
      name,
      summary: tasks.length > 1 ? plural(tasks.length, 'task') : (tasks[0]?.task?.prompt ?? ''),
    };
  }

  void refresh();
</script>

<svelte:window onfocus={refresh} />

{#if works.length > 0}
  <section class="stack" aria-labelledby="recent-title">
    <h2 id="recent-title" class="eyebrow">Recent work</h2>
    <ul>
      {#each works as work (work.key)}
        {const { name, summary } = $derived(describe(work))}
        <li class="row">
          <button
            class="row grow"
            onclick={() => reporting(() => autosave.open(work.key.slice(PROJECT_KEY.length)))}
          >
            <strong class="truncate">{name}</strong>
            <span class="grow muted truncate">{summary}</span>
            <time class="muted small">{WHEN.format(work.savedAt)}</time>
          </button>
          {#if doomed === work.key}
            <Button
              size="small"
              variant="danger"
              onclick={() => reporting(() => removeStored(work.key).then(refresh))}
            >
              Delete for good
            </Button>
          {/if}
          <Button
            size="small"
            variant="ghost"
            icon={Trash}
            label="Delete {name}"
            aria-expanded={doomed === work.key}
            onclick={() => (doomed = doomed === work.key ? undefined : work.key)}
          />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    max-height: 218px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  li {
    padding-right: 8px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li:hover {
    background: var(--sunken);
  }
  button {
    gap: 12px;
    padding: 10px 4px 10px 14px;
    outline-offset: -2px;
  }
  strong {
    max-width: 45%;
    font-weight: 550;
  }
</style>
