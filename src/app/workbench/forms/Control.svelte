<script lang="ts">
  import type { Check } from '../../../engine/task/schema';
  import { isObject, type Json } from '../../../engine/base/json-value';
  import Field from '../../ui/Field.svelte';
  import Switch from '../../ui/Switch.svelte';
  import CheckForm from './CheckForm.svelte';
  import CompletedControl from './CompletedControl.svelte';
  import Entries from './Entries.svelte';
  import ListControl from './ListControl.svelte';
  import MapControl from './MapControl.svelte';
  import NumberControl from './NumberControl.svelte';
  import type { ControlProps } from './spec';
  import ValueControl from './ValueControl.svelte';

  /** `bare` hides the label from sight, for an item of a list. */
  let { spec, value, scope, onchange, bare = false }: ControlProps & { bare?: boolean } = $props();
  const { label, hint, required } = $derived(spec);
  const type = (text: string): void => onchange(text === '' && !required ? undefined : text, '');
</script>

{#if spec.input === 'flag'}
  <Switch {label} checked={value === true} onchange={(on) => onchange(on || undefined)} />
{:else if spec.input === 'select'}
  {const { options } = $derived(spec)}
  <Field {label} {hint}>
    {#snippet children(control)}
      <select
        {...control}
        value={options.findIndex(([it]) => it === value)}
        onchange={(event) => onchange(options[event.currentTarget.selectedIndex]![0])}
      >
        {#each options as [, words], index (index)}<option value={index}>{words}</option>{/each}
      </select>
    {/snippet}
  </Field>
{:else if spec.input === 'text' || spec.input === 'code'}
  <Field {label} {hint} {bare}>
    {#snippet children(control)}
      <textarea
        {...control}
        class={{ mono: spec.input === 'code' }}
        rows="1"
        spellcheck="false"
        value={String(value ?? '')}
        oninput={(event) => type(event.currentTarget.value)}></textarea>
    {/snippet}
  </Field>
{:else if spec.input === 'number'}
  <NumberControl {spec} {value} {onchange} />
{:else if spec.input === 'value'}
  <ValueControl {spec} {value} {onchange} {bare} />
{:else if spec.input === 'list'}
  <ListControl {spec} {value} {scope} {onchange} />
{:else if spec.input === 'map'}
  <MapControl {spec} {value} {scope} {onchange} />
{:else if spec.input === 'group'}
  <div class="stack" role="group" aria-label={label}>
    <Entries entries={spec.entries} record={isObject(value) ? value : {}} {scope} {onchange} />
  </div>
{:else if spec.input === 'check'}
  <CheckForm
    nested
    check={value as Check}
    {scope}
    onchange={(check, typedIn) => onchange(check as Json, typedIn)}
  />
{:else}
  <CompletedControl
    {label}
    {hint}
    {bare}
    input={spec.input}
    text={String(value ?? '')}
    {scope}
    onchange={type}
  />
{/if}

<style>
  textarea {
    max-height: 200px;
    line-height: 20px;
    resize: none;
  }
</style>
