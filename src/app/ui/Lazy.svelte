<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();
  const loading = untrack(() => load());
</script>

{#await loading then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Notice tone="bad" role="alert">
    This part of the page could not be loaded. Check the connection and reload.
    {#snippet actions()}<Button size="small" onclick={() => location.reload()}>Reload</Button>{/snippet}
  </Notice>
{/await}
