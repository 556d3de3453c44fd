<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import type { ControlProps } from './spec';
  import { readNumber, Typed } from './typed.svelte';

  let { spec, value, onchange }: Omit<ControlProps, 'scope'> = $props();
  const typed = new Typed(
    () => value,
    (it) => String(it ?? ''),
  );

  function type(text: string): void {
    const reading = text.trim() === '' && !spec.required ? { value: undefined } : readNumber(text);
    typed.set(text, reading);
    if ('value' in reading) onchange(reading.value, '');
  }
</script>

<Field label={spec.label} hint={spec.hint} error={typed.error}>
  {#snippet children(control)}
    <input
      {...control}
      inputmode="decimal"
      autocomplete="off"
      value={typed.text}
      oninput={(event) => type(event.currentTarget.value)}
    />
  {/snippet}
</Field>
