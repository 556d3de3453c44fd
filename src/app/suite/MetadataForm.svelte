<script lang="ts">
  import type { Metadata } from '../../engine/task/suite-fields';
  import Choice from '../forms/Choice.svelte';
  import { COMMA_LIST, wholeNumber } from '../forms/codecs';
  import { patched, unlessEmpty, type TaskProps } from '../forms/edit';
  import Section from '../forms/Section.svelte';
  import TypedField from '../forms/TypedField.svelte';
  import Button from '../ui/Button.svelte';
  import type { SuiteFacts } from '../worker/suite';
  import { CHOICES } from './metadata-words';

  const FIELDS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

  let { task, onchange, facts }: TaskProps & { facts: SuiteFacts } = $props();

  const written = $derived(task.metadata ?? {});
  const shown = $derived({ ...facts.metadata, ...written });

  function change(patch: Partial<Metadata>): void {
    onchange(
      patched(task, { metadata: unlessEmpty(patched(written, patch)) }),
      `metadata/${Object.keys(patch)}`,
    );
  }
</script>

<Section title="Metadata" about="Suggested from the change until you set it, and carried into every harness.">
  {#snippet action()}
    {#if task.metadata}
      <Button size="small" variant="ghost" onclick={() => onchange(patched(task, { metadata: undefined }))}>
        Use the suggestions
      </Button>
    {/if}
  {/snippet}
  <div class="columns">
    {#each FIELDS as field (field)}
      <Choice
        label={CHOICES[field].label}
        options={CHOICES[field].words}
        value={shown[field]}
        onchange={(value) => change({ [field]: value })}
      />
    {/each}
    <TypedField
      label="Step budget"
      placeholder={String(shown.max_steps)}
      codec={wholeNumber(1)}
      value={written.max_steps}
      onchange={(max_steps) => change({ max_steps })}
    />
    <TypedField
      label="Applications"
      placeholder={COMMA_LIST.print(shown.applications)}
      codec={COMMA_LIST}
      value={written.applications ?? []}
      onchange={(names) => change({ applications: unlessEmpty(names) })}
    />
  </div>
  <TypedField
    label="Capabilities"
    hint="With commas between, such as: create, edit, delete, search, extract, settings."
    placeholder={COMMA_LIST.print(shown.capabilities)}
    codec={COMMA_LIST}
    value={written.capabilities ?? []}
    onchange={(tags) => change({ capabilities: unlessEmpty(tags) })}
  />
</Section>
