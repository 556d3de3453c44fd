<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './types';

  interface Props extends HTMLButtonAttributes {
    variant?: 'default' | 'primary' | 'ghost' | 'danger';
    size?: 'small' | 'normal' | 'large';
    icon?: Icon;
    /** The name and tooltip of a button that shows only its icon. */
    label?: string;
  }

  let { variant = 'default', size = 'normal', icon: Glyph, label, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  {...rest}
  class={['button', rest.class, { square: !children }]}
  data-variant={variant}
  data-size={size}
>
  {#if Glyph}<Glyph size={size === 'small' ? 14 : 16} />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    --height: var(--control);
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--height);
    padding: 0 11px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-weight: 500;
    white-space: nowrap;
  }
  .button:hover:enabled {
    background: var(--hover);
  }
  .button:disabled {
    opacity: 0.45;
  }
  [data-size='small'] {
    --height: 24px;
    gap: 4px;
    padding: 0 7px;
    font-size: var(--small);
  }
  [data-size='large'] {
    --height: 38px;
    gap: 8px;
    padding: 0 16px;
    font-size: 14px;
  }
  .square {
    width: var(--height);
    padding: 0;
  }
  [data-variant='primary'] {
    border-color: transparent;
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .button[data-variant='primary']:hover:enabled {
    background: color-mix(in srgb, var(--accent-fill), black 12%);
  }
  [data-variant='ghost'] {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .button[data-variant='ghost']:hover:enabled {
    color: var(--text);
  }
  [data-variant='danger'] {
    color: var(--bad);
  }
</style>
