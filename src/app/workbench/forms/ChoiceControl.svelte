<script lang="ts">
  import type { JsonObject } from '../../../engine/base/json-value';
  import Field from '../../ui/Field.svelte';
  import Control from './Control.svelte';
  import { inScope } from './new-check';
  import { patched, type ChoiceEntry, type Scope } from './spec';

  interface Props {
    spec: ChoiceEntry;
    record: JsonObject;
    scope: Scope;
    onchange: (record: JsonObject, typedIn?: string) => void;
  }

  let { spec, record, scope, onchange }: Props = $props();
  const chosen = $derived(spec.cases.find(({ key }) => record[key] !== undefined) ?? spec.cases[0]!);
  const isCount = $derived(chosen.input === 'number');

  function choose(index: number): void {
    const next = spec.cases[index]!;
    const keepsValue = next.input === chosen.input && (isCount || next.input === 'text');
    const value = (keepsValue ? record[chosen.key] : undefined) ?? inScope(next.blank, scope);
    const cleared = Object.fromEntries(spec.cases.map(({ key }) => [key, undefined]));
    onchange(patched(record, { ...cleared, [next.key]: value }));
  }
</script>

<div class={isCount ? 'beside' : 'stack'}>
  <Field label={spec.choice}>
    {#snippet children(control)}
      <select {...control} value={chosen.key} onchange={(event) => choose(event.currentTarget.selectedIndex)}>
        {#each spec.cases as { key, option } (key)}<option value={key}>{option}</option>{/each}
      </select>
    {/snippet}
  </Field>
  {#key chosen}
    <Control
      spec={{ ...chosen, required: true }}
      value={record[chosen.key]}
      {scope}
      onchange={(value, typedIn) =>
        onchange(
          patched(record, { [chosen.key]: value }),
          typedIn === undefined ? undefined : `${chosen.key}/${typedIn}`,
        )}
    />
  {/key}
</div>

<style>
  .beside {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
