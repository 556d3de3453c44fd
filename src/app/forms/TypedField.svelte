<script lang="ts" generics="Value">
  import { messageOf } from '../../engine/base/errors';
  import Field from '../ui/Field.svelte';
  import type { Codec } from './codecs';

  interface Props {
    label: string;
    codec: Codec<Value>;
    value: Value;
    onchange(value: Value): void;
    hint?: string;
    placeholder?: string;
    multiline?: boolean;
    mono?: boolean;
    suggestions?: readonly string[];
  }

  let { label, codec, value, onchange, hint, placeholder, multiline, mono, suggestions }: Props = $props();

  const id = $props.id();
  const printed = $derived(codec.print(value));
  /** What the author typed stands for as long as the value is the one that it left. */
  let typed = $state<{ text: string; printed: string; error?: string }>();
  const current = $derived(typed?.printed === printed ? typed : undefined);

  function type({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
    try {
      const parsed = codec.parse(text);
      onchange(parsed);
      typed = { text, printed: codec.print(parsed) };
    } catch (error) {
      typed = { text, printed, error: messageOf(error) };
    }
  }
</script>

<Field {label} {hint} error={current?.error}>
  {#snippet children(field)}
    {const shared = $derived({ ...field, placeholder, spellcheck: !mono, value: current?.text ?? printed })}
    {#if multiline}
      <textarea {...shared} class={{ mono }} rows="2" oninput={type}></textarea>
    {:else}
      <input {...shared} class={{ mono }} list={suggestions && id} autocomplete="off" oninput={type} />
    {/if}
  {/snippet}
</Field>
{#if suggestions}
  <datalist {id}>
    {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
  </datalist>
{/if}

<style>
  textarea {
    max-height: 200px;
  }
</style>
