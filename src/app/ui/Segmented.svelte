<script lang="ts" generics="Value extends string">
  import { RadioGroup } from 'bits-ui';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
</script>

<RadioGroup.Root bind:value={() => value, (next) => onchange(next as Value)} orientation="horizontal">
  {#snippet child({ props })}
    <div {...props} aria-label={label}>
      {#each options as option (option.value)}
        <RadioGroup.Item value={option.value}>
          {#snippet child({ props })}<button {...props}>{option.label}</button>{/snippet}
        </RadioGroup.Item>
      {/each}
    </div>
  {/snippet}
</RadioGroup.Root>

<style>
  div {
    display: inline-flex;
    flex: none;
    padding: 2px;
    border-radius: 7px;
    background: var(--hover);
  }
  button {
    height: 24px;
    padding: 0 9px;
    border-radius: 5px;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 500;
    white-space: nowrap;
  }
  button[data-state='checked'] {
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
  }
</style>
