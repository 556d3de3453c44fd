<script lang="ts">
  import { Switch } from 'bits-ui';

  interface Props {
    checked: boolean;
    label: string;
    hideLabel?: boolean;
    onchange: (checked: boolean) => void;
  }

  let { checked, label, hideLabel = false, onchange }: Props = $props();
</script>

<Switch.Root bind:checked={() => checked, onchange}>
  {#snippet child({ props })}
    <button {...props} title={hideLabel ? label : undefined}>
      <span class={['track', { checked }]}></span>
      <span class={{ 'visually-hidden': hideLabel }}>{label}</span>
    </button>
  {/snippet}
</Switch.Root>

<style>
  button {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 7px;
    min-height: 24px;
    border-radius: var(--radius);
  }
  .track {
    flex: none;
    width: 26px;
    height: 15px;
    padding: 2px;
    border-radius: 8px;
    background: var(--line-strong);
  }
  .track::after {
    display: block;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: white;
    content: '';
    transition: translate 0.1s;
  }
  .checked {
    background: var(--accent-fill);
  }
  .checked::after {
    translate: 11px;
  }
</style>
