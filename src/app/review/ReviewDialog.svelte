<script lang="ts">
  import { background, work } from '../platform/engine.svelte';
  import { project } from '../platform/project.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/plural';
  import { Query } from '../workbench/query.svelte';
  import QueryError from '../workbench/QueryError.svelte';
  import { reviewing } from './reviewing.svelte';
  import RunDetail from './RunDetail.svelte';
  import TaskRuns from './TaskRuns.svelte';

  const { runs, taskId } = reviewing.dropped!;
  // The task that was open at the drop comes first, and takes the runs if their folders name none.
  const subjects = $derived(
    project.tasks
      .toSorted((a, b) => Number(b.id === taskId) - Number(a.id === taskId))
      .map((entry) => ({ id: entry.id, task: entry.task, ref: project.refFor(entry) })),
  );
  const query = new Query(
    () => ({ subjects, settings: project.settings }),
    (it) => background.reviewRuns(it.subjects, runs, it.settings),
  );
  const tasks = $derived(query.answer?.tasks ?? []);
  const total = (key: 'passed' | 'failed'): number => tasks.reduce((sum, it) => sum + it[key], 0);

  let picked = $state<string>();
  const home = $derived(picked ?? tasks.flatMap(({ groups }) => groups)[0]?.runs[0] ?? tasks[0]?.passes[0]);
  const review = $derived(tasks.find((it) => it.runs.some((run) => run.home === home)));
  const description = $derived(
    query.answer
      ? `${plural(runs.length, 'run')}: ${total('passed')} passed and ${total('failed')} failed.`
      : `Grading ${plural(runs.length, 'run')}… ${work.progress?.done ?? ''}`,
  );
</script>

<Dialog bind:open={reviewing.isOpen} size="full" title="Review of runs" {description}>
  <div class="columns" aria-busy={!query.isCurrent}>
    <nav class="stack" aria-label="Runs by verdict">
      <QueryError {query} />
      {#each query.answer?.notes ?? [] as note (note)}<Notice tone="warn">{note}</Notice>{/each}
      {#each tasks as task (task.name)}<TaskRuns
          review={task}
          {home}
          onpick={(next) => (picked = next)}
        />{/each}
    </nav>
    {#if review && home !== undefined}
      {#key home}<RunDetail {review} {home} onaccept={() => (picked = home)} />{/key}
    {/if}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(280px, 2fr) 3fr;
    gap: 16px;
    height: 100%;
  }
  nav {
    gap: 18px;
    overflow: auto;
  }
</style>
