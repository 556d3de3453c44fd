<script lang="ts" generics="Value extends string">
  import Field from '../ui/Field.svelte';

  interface Props {
    label: string;
    /** The words for each value. */
    options: Partial<Record<Value, string>>;
    value: Value;
    onchange(value: Value): void;
    hint?: string;
  }

  let { label, options, value, onchange, hint }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(field)}
    <select {...field} {value} onchange={(event) => onchange(event.currentTarget.value as Value)}>
      {#each Object.entries(options) as [key, words] (key)}<option value={key}>{words}</option>{/each}
    </select>
  {/snippet}
</Field>
