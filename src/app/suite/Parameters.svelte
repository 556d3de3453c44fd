<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Parameter } from '../../engine/task/suite-fields';
  import { freeName, type TaskProps } from '../forms/edit';
  import Item from '../forms/Item.svelte';
  import Section from '../forms/Section.svelte';
  import { engine } from '../platform/engine.svelte';
  import { reporting } from '../platform/notices.svelte';
  import { project } from '../platform/project.svelte';
  import Button from '../ui/Button.svelte';
  import ParameterForm from './ParameterForm.svelte';

  let { task, onchange, files }: TaskProps & { files: string[] } = $props();

  const parameters = $derived(task.parameters ?? {});

  function set(name: string, parameter: Parameter, field?: string): void {
    onchange(
      { ...task, parameters: { ...parameters, [name]: parameter } },
      field && `parameters/${name}/${field}`,
    );
  }
</script>

<Section
  title="Parameters"
  about="Each fills its blank in the prompt and the checks. The quickest way to make one is to select its value in the prompt."
>
  {#snippet action()}
    <Button
      size="small"
      icon={Plus}
      onclick={() => set(freeName('item', Object.keys(parameters), '_'), { values: [] })}
    >
      Add a parameter
    </Button>
  {/snippet}
  {#each Object.entries(parameters) as [name, parameter] (name)}
    <Item
      title={`{${name}}`}
      onremove={() =>
        reporting(async () => onchange(await engine.withoutParameter(project.ref!, task, name)))}
    >
      <ParameterForm {parameter} {files} onchange={(next, field) => set(name, next, field)} />
    </Item>
  {/each}
</Section>
