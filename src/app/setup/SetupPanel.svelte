<script lang="ts">
  import type { TaskProps } from '../forms/edit';
  import { engine } from '../platform/engine.svelte';
  import { project } from '../platform/project.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Query } from '../workbench/query.svelte';
  import ApplicationDetails from './ApplicationDetails.svelte';
  import Judges from './Judges.svelte';
  import Readers from './Readers.svelte';
  import Steps from './Steps.svelte';

  let { task, onchange }: TaskProps = $props();

  const query = new Query(
    () => project.ref && { ref: project.ref, task },
    ({ ref, task }) => engine.setupFacts(ref, task),
  );
  const facts = $derived(query.answer);
</script>

<div>
  {#if query.error}<Notice tone="bad">{query.error}</Notice>{/if}
  <ApplicationDetails {task} {onchange} {facts} />
  <Steps phase="start" {task} {onchange} {facts} />
  <Steps phase="finish" {task} {onchange} {facts} />
  <Readers {task} {onchange} {facts} />
  <Judges {task} />
</div>
