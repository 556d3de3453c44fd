<script lang="ts">
  import type { TaskProps } from '../forms/edit';
  import { engine } from '../platform/engine.svelte';
  import { project } from '../platform/project.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Query } from '../workbench/query.svelte';
  import Infeasible from './Infeasible.svelte';
  import Instances from './Instances.svelte';
  import MetadataForm from './MetadataForm.svelte';
  import Parameters from './Parameters.svelte';
  import StartVariants from './StartVariants.svelte';
  import Wordings from './Wordings.svelte';

  let { task, onchange }: TaskProps = $props();

  const query = new Query(
    () => project.ref && { ref: project.ref, task },
    ({ ref, task }) => engine.suiteFacts(ref, task),
  );
  const facts = $derived(query.answer);
  const files = $derived(facts?.files ?? []);
  const recorded = $derived(facts?.recordedStarts ?? []);
</script>

<div>
  {#if query.error}<Notice tone="bad">{query.error}</Notice>{/if}
  <Parameters {task} {onchange} {files} />
  <StartVariants {task} {onchange} {files} {recorded} />
  <Wordings {task} {onchange} />
  {#if task.parameters || task.variants || task.prompts || recorded.length > 0}<Instances />{/if}
  <Infeasible {task} {onchange} />
  {#if facts}<MetadataForm {task} {onchange} {facts} />{/if}
</div>
