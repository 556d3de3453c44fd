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
    /** Hides the label from sight, where the field's place says what it is. */
    bare?: boolean;
    /** Spread the argument on the input, which ties it to the label, hint and error. */
    children: Snippet<[ControlAttributes]>;
  }

  let { label, hint, error, bare = false, children }: Props = $props();
  const id = $props.id();
  const note = $derived(error ?? hint);
</script>

<div class="field">
  <label for={id} class={{ 'visually-hidden': bare }}>{label}</label>
  {@render children({
    id,
    'aria-describedby': note ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if note}<p id="{id}-note" class={{ error }}>{note}</p>{/if}
</div>

<style>
  .field {
    position: relative;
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
