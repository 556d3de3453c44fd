<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    label: string;
    /** From 0 to 1; leave it out when the length of the work is unknown. */
    fraction?: number;
    oncancel?: () => void;
  }

  let { label, fraction, oncancel }: Props = $props();
</script>

<div class="row">
  <div class="grow">
    <p class="muted small truncate">{label}</p>
    <div
      class="track"
      role="progressbar"
      aria-label={label}
      aria-valuenow={fraction === undefined ? undefined : Math.round(fraction * 100)}
    >
      <div
        class={['bar', { endless: fraction === undefined }]}
        style:width="{(fraction ?? 0.3) * 100}%"
      ></div>
    </div>
  </div>
  {#if oncancel}<Button size="small" onclick={oncancel}>Cancel</Button>{/if}
</div>

<style>
  .track {
    height: 4px;
    margin-top: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--hover);
  }
  .bar {
    height: 100%;
    border-radius: 2px;
    background: var(--accent-fill);
    transition: width 0.15s;
  }
  .endless {
    animation: slide 1.2s ease-in-out infinite;
  }
  @keyframes slide {
    from {
      translate: -100%;
    }
    to {
      translate: 340%;
    }
  }
</style>
