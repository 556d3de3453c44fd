<script lang="ts">
  import type { JsonObject } from '../../../engine/base/json-value';
  import ChoiceControl from './ChoiceControl.svelte';
  import Control from './Control.svelte';
  import SourceControl from './SourceControl.svelte';
  import { patched, type Entry, type Scope } from './spec';

  interface Props {
    entries: readonly Entry[];
    record: JsonObject;
    scope: Scope;
    onchange: (record: JsonObject, typedIn?: string) => void;
  }

  let { entries, record, scope: outer, onchange }: Props = $props();

  const scope = $derived.by((): Scope => {
    const { file, lens, reader, table } = record as Scope;
    const ownLens =
      record.kind === undefined
        ? outer.ownLens
        : record.kind === 'rest_unchanged' || record.kind === 'as_recorded';
    return file === undefined
      ? { ...outer, table: table ?? outer.table, ownLens }
      : { file, lens, reader, table, ownLens };
  });
</script>

{#each entries as entry (entry)}
  {#if 'source' in entry}
    <SourceControl spec={entry} {record} {onchange} />
  {:else if 'cases' in entry}
    <ChoiceControl spec={entry} {record} {scope} {onchange} />
  {:else if record[entry.key] !== undefined || (entry.when?.(record) ?? true)}
    <Control
      spec={entry}
      value={record[entry.key]}
      {scope}
      onchange={(value, typedIn) =>
        onchange(
          patched(record, { [entry.key]: value }),
          typedIn === undefined ? undefined : `${entry.key}/${typedIn}`,
        )}
    />
  {/if}
{/each}
