<script lang="ts">
  import { reporting } from '../platform/notices.svelte';
  import Switch from '../ui/Switch.svelte';
  import { sharedScreen } from './screen.svelte';
</script>

{#if sharedScreen.isAvailable}
  <Switch
    label="Take a screenshot at each mark"
    checked={sharedScreen.isShared}
    onchange={(on) => (on ? reporting(() => sharedScreen.share()) : sharedScreen.stop())}
  />
{/if}
