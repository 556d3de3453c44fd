<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { freeTaskName } from '../../engine/suite/names';
  import type { ProjectTask } from '../platform/model';
  import { project } from '../platform/project.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import { plural } from '../ui/plural';
  import { withoutIds } from '../workbench/plain-words';
  import { CHOICES } from './metadata-words';
  import { statusOf } from './statuses.svelte';

  let { entry, onopen }: { entry: ProjectTask; onopen(): void } = $props();

  const title = $derived(project.titleOf(entry));
  const status = $derived(statusOf(entry));
  const metadata = $derived(status?.metadata);
  let isDoomed = $state(false);

  function duplicate(): void {
    const name = freeTaskName(title, project.taskNames);
    project.addTask(entry.captureId, entry.task && { ...entry.task, name });
  }
</script>

<tr class={{ current: entry.id === project.entry?.id }}>
  <th scope="row">
    <button onclick={onopen}>{title}</button>
    <p class="muted small truncate">{entry.task?.prompt ?? 'As drafted'}</p>
    {#each status?.refusals ?? [] as refusal, index (index)}<p class="refusal small">
        {withoutIds(refusal)}
      </p>{/each}
  </th>
  <td>
    {#if !status}
      <Badge>waiting</Badge>
    {:else if status.refusals.length > 0}
      <Badge tone="bad">refused</Badge>
    {:else}
      <Badge tone="good">{status.tasks.length > 1 ? `${status.tasks.length} proved` : 'proved'}</Badge>
      {#if status.warnings.length > 0}
        <Badge tone="warn" title={withoutIds(status.warnings.join('\n'))}>
          {plural(status.warnings.length, 'warning')}
        </Badge>
      {/if}
    {/if}
  </td>
  <td class="muted">{project.captureOf(entry)?.name}</td>
  <td>{metadata?.applications.join(', ')}</td>
  <td>{metadata && CHOICES.objective.words[metadata.objective]}</td>
  <td>{metadata && `${metadata.difficulty}, ${metadata.max_steps} steps`}</td>
  <td>{metadata?.capabilities.join(', ')}</td>
  <td class="actions">
    {#if isDoomed}
      <Button size="small" variant="danger" onclick={() => project.removeTask(entry.id)}>
        Remove for good
      </Button>
    {:else}
      <Button size="small" variant="ghost" icon={Copy} label="Duplicate" onclick={duplicate} />
    {/if}
    <Button
      size="small"
      variant="ghost"
      icon={Trash}
      label="Remove"
      aria-expanded={isDoomed}
      disabled={project.tasks.length === 1}
      onclick={() => (isDoomed = !isDoomed)}
    />
  </td>
</tr>

<style>
  tr {
    border-top: 1px solid var(--line);
  }
  .current {
    box-shadow: inset 2px 0 var(--accent);
  }
  th,
  td {
    padding: 8px 10px;
    font-weight: inherit;
    text-align: left;
    vertical-align: top;
  }
  th {
    width: 34%;
    max-width: 0;
  }
  button {
    color: var(--accent);
    font-weight: 550;
  }
  button:hover {
    text-decoration: underline;
  }
  .refusal {
    color: var(--bad);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .actions {
    text-align: right;
    white-space: nowrap;
  }
</style>
