<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import type { ControlProps } from './spec';
  import { Typed } from './typed.svelte';
  import { printValue, readValue, typeOf, VALUE_TYPES, type ValueType } from './value-types';

  let { spec, value, onchange, bare }: Omit<ControlProps, 'scope'> & { bare: boolean } = $props();
  let type = $state<ValueType>('text');
  const typed = new Typed(
    () => value,
    (it) => ((type = typeOf(it)), printValue(it)),
  );
  const isFixed = $derived(type === 'true' || type === 'false' || type === 'null');

  function read(text: string, typedIn?: string): void {
    const reading = readValue(text, type);
    typed.set(text, reading);
    if ('value' in reading) onchange(reading.value, typedIn);
  }

  function retype(next: ValueType): void {
    type = next;
    read(isFixed ? next : typed.text);
  }
</script>

<Field label={spec.label} hint={spec.hint} error={typed.error} {bare}>
  {#snippet children(control)}
    <div>
      <textarea
        {...control}
        class={{ mono: type === 'json' }}
        rows="1"
        spellcheck="false"
        disabled={isFixed}
        value={typed.text}
        oninput={(event) => read(event.currentTarget.value, '')}></textarea>
      <select
        aria-label="Type"
        value={type}
        onchange={(event) => retype(event.currentTarget.value as ValueType)}
      >
        {#each Object.entries(VALUE_TYPES) as [option, words] (option)}<option value={option}>
            {words}
          </option>{/each}
      </select>
    </div>
  {/snippet}
</Field>

<style>
  div {
    display: flex;
    align-items: start;
    gap: 4px;
  }
  textarea {
    max-height: 200px;
    line-height: 20px;
    resize: none;
  }
  select {
    flex: none;
    width: 84px;
    padding-left: 7px;
    font-size: var(--small);
  }
</style>
