<script lang="ts">
  import { LENS_NAMES } from '../../../engine/formats/all';
  import type { JsonObject } from '../../../engine/base/json-value';
  import Field from '../../ui/Field.svelte';
  import { getBench } from '../bench.svelte';
  import { patched, type SourceEntry } from './spec';

  let {
    spec,
    record,
    onchange,
  }: { spec: SourceEntry; record: JsonObject; onchange: (record: JsonObject) => void } = $props();
  const { editor } = getBench();

  const readers = $derived([...new Set([...(editor.task.readers ?? []).map(({ id }) => id), record.reader])]);
  const options = $derived([
    { label: 'The file as it is stored' },
    ...(spec.source.includes('lens')
      ? LENS_NAMES.map((lens) => ({ lens, label: `What a person sees: ${lens}` }))
      : []),
    ...(spec.source.includes('reader') ? readers : []).flatMap((reader) =>
      reader === undefined ? [] : { reader: String(reader), label: `The reader ${reader}` },
    ),
  ] as { label: string; lens?: string; reader?: string }[]);

  function choose(index: number): void {
    const { lens, reader } = options[index]!;
    onchange(patched(record, { lens, reader }));
  }
</script>

{#if options.length > 1}
  <Field label="Read as">
    {#snippet children(control)}
      <select
        {...control}
        value={options.findIndex(({ lens, reader }) => lens === record.lens && reader === record.reader)}
        onchange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {#each options as { label }, index (label)}<option value={index}>{label}</option>{/each}
      </select>
    {/snippet}
  </Field>
{/if}
