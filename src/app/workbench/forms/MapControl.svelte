<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { isObject, type Json } from '../../../engine/base/json-value';
  import { engine } from '../../platform/engine.svelte';
  import { project } from '../../platform/project.svelte';
  import Button from '../../ui/Button.svelte';
  import { canonical } from '../cards';
  import { Query } from '../query.svelte';
  import Collection from './Collection.svelte';
  import Control from './Control.svelte';
  import type { Control as Spec, ControlProps } from './spec';
  import { readNumber } from './typed.svelte';

  type Pair = [name: string, value: Json];

  let { spec, value, scope, onchange }: ControlProps<Extract<Spec, { input: 'map' }>> = $props();

  // An object cannot hold a name twice, which happens in the middle of typing one, so the rows are kept here.
  let typed = $state.raw<Pair[]>([]);
  const record = $derived(isObject(value) ? value : {});
  const pairs = $derived(
    canonical(Object.fromEntries(typed)) === canonical(record) ? typed : Object.entries(record),
  );
  const repeated = $derived(
    pairs.find(([name], index) => pairs.findIndex(([it]) => it === name) < index)?.[0],
  );

  const { file, table } = $derived(scope);
  const types = new Query(
    () =>
      spec.name.input === 'column' && project.ref && file && table
        ? { ref: project.ref, file, table }
        : undefined,
    (it) => engine.typesOfColumns(it.ref, it.file, it.table),
  );

  /** To a row check the text "5" is not the number 5, so what is typed takes its column's type. */
  function ofColumnType([name, item]: Pair): Pair {
    const type = types.answer?.[name];
    if (type === 'string' && typeof item === 'number') return [name, String(item)];
    const reading = type === 'number' && typeof item === 'string' && readNumber(item);
    return [name, reading && 'value' in reading ? reading.value! : item];
  }

  // The types may arrive after the value was typed, or change with the table.
  $effect(() => {
    const fitted = types.answer && untrack(() => pairs.map(ofColumnType));
    untrack(() => fitted && canonical(fitted) !== canonical(pairs) && set(fitted));
  });

  function set(given: Pair[], typedIn?: string): void {
    const next = given.map(ofColumnType);
    typed = next;
    onchange(next.length === 0 && !spec.required ? undefined : Object.fromEntries(next), typedIn);
  }
</script>

<Collection
  label={spec.label}
  hint={spec.hint}
  add={spec.add}
  onadd={() => set([...pairs, ['', spec.fresh]])}
>
  {#each pairs as [name, item], index (index)}
    <div class={['pair', { stacked: spec.item.input !== 'value' }]}>
      <Control
        bare={spec.item.input === 'value'}
        spec={{ ...spec.name, label: `${spec.name.label} ${index + 1}`, required: true }}
        value={name}
        {scope}
        onchange={(next) => set(pairs.with(index, [String(next), item]), `${index}/name`)}
      />
      <div class="value">
        <Control
          bare={spec.item.input === 'value'}
          spec={{ ...spec.item, label: `${spec.item.label} ${index + 1}` }}
          value={item}
          {scope}
          onchange={(next, typedIn) =>
            set(
              pairs.with(index, [name, next ?? null]),
              typedIn === undefined ? undefined : `${index}/${typedIn}`,
            )}
        />
      </div>
      <Button
        variant="ghost"
        size="small"
        icon={X}
        label="Remove {spec.name.label.toLowerCase()} {index + 1}"
        onclick={() => set(pairs.toSpliced(index, 1))}
      />
    </div>
  {/each}
  {#if repeated}<p class="small" role="alert">{repeated} is listed twice, and only the last counts.</p>{/if}
</Collection>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr) auto;
    align-items: start;
    gap: 4px;
  }
  .pair > :global(.button) {
    margin-top: 3px;
  }
  .stacked {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 8px 4px;
    padding: 6px 4px 8px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .stacked > .value {
    grid-area: 2 / 1;
  }
  p {
    color: var(--bad);
  }
</style>
