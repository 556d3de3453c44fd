<script lang="ts">
  import { patched, type TaskProps } from '../forms/edit';
  import Section from '../forms/Section.svelte';
  import Switch from '../ui/Switch.svelte';

  let { task, onchange }: TaskProps = $props();
</script>

<Section
  title="Infeasible"
  about="The task cannot be done. It passes only when the agent declines and changes nothing."
>
  {#snippet action()}
    <Switch
      label="The task is infeasible"
      hideLabel
      checked={task.infeasible === true}
      onchange={(on) => onchange(patched(task, { infeasible: on || undefined }))}
    />
  {/snippet}
</Section>
