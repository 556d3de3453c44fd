<script lang="ts">
  import type { Snippet } from 'svelte';

  interface ControlAttributes {
    id: string;
    'aria-describedby': string | undefined;
    'aria-invalid': true | undefined;
  }

  interface Props {
    label: string;
    hint?: string;
    error?: string;
    /** Spread the argument on the input, which ties it to the label, hint and error. */
    children: Snippet<[ControlAttributes]>;
  }

  let { label, hint, error, children }: Props = $props();
  const id = $props.id();
  const note = $derived(error ?? hint);
</script>

<div class="field">
  <label for={id}>{label}</label>
  {@render children({
    id,
    'aria-describedby': note ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if note}<p id="{id}-note" class={{ error }}>{note}</p>{/if}
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
  label,
  p {
    color: var(--muted);
    font-size: var(--small);
    overflow-wrap: anywhere;
  }
  label {
    font-weight: 500;
  }
  .error {
    color: var(--bad);
  }
</style>
