<script lang="ts">
  let { blob, alt }: { blob: Blob; alt: string } = $props();
  let src = $state<string>();
  let broken = $state<string>();

  $effect(() => {
    const url = (src = URL.createObjectURL(blob));
    return () => URL.revokeObjectURL(url);
  });
</script>

{#if src && broken === src}
  <p class="muted small">This picture cannot be drawn.</p>
{:else}
  <img {src} {alt} onerror={() => (broken = src)} />
{/if}

<style>
  img {
    display: block;
    width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
  }
</style>
