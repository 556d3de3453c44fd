<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isHomePath } from '../../../engine/task/faults';
  import { project } from '../../platform/project.svelte';
  import Button from '../../ui/Button.svelte';

  let { paths: inferred }: { paths: string[] } = $props();
  // The author's own list may name a folder inside another, which then ships whole.
  const paths = $derived(project.ref?.options.ownedPaths ?? inferred);
  let typed = $state('');
  let error = $state<string>();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const path = typed.trim().replace(/^~\/|\/+$/g, '');
    error = isHomePath(path) ? undefined : 'Give a path inside the home, such as Documents/reports.';
    if (error) return;
    project.setOptions({ ownedPaths: [...paths.filter((it) => it !== path), path] });
    typed = '';
  }
</script>

<section class="stack">
  <div class="row">
    <h3 class="grow">Owned paths</h3>
    {#if project.ref?.options.ownedPaths}
      <button class="link small" onclick={() => project.setOptions({ ownedPaths: undefined })}>
        Infer them again
      </button>
    {/if}
  </div>
  <p class="muted small">
    Only files under these paths ship. Add a subfolder or a hidden file to ship it too.
  </p>
  <ul>
    {#each paths as path (path)}
      <li>
        <code>{path}</code>
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Stop owning {path}"
          onclick={() => project.setOptions({ ownedPaths: paths.filter((it) => it !== path) })}
        />
      </li>
    {/each}
  </ul>
  <form class="row" onsubmit={add}>
    <input
      aria-label="Another owned path"
      placeholder="Another file or folder"
      aria-invalid={Boolean(error)}
      bind:value={typed}
    />
    <Button type="submit">Own it</Button>
  </form>
  {#if error}<p class="small error" role="alert">{error}</p>{/if}
</section>

<style>
  section {
    gap: 6px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  li {
    display: flex;
    align-items: center;
    padding-left: 8px;
    border-radius: var(--radius);
    background: var(--hover);
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--bad);
  }
</style>
