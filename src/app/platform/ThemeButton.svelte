<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import { MediaQuery } from 'svelte/reactivity';
  import Button from '../ui/Button.svelte';
  import { currentTheme, setTheme } from '../ui/theme';

  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  let theme = $state(currentTheme());
  const isDark = $derived(theme === 'system' ? systemIsDark.current : theme === 'dark');

  /** Going back to the system's theme also goes back to following it. */
  function flip(): void {
    const other = isDark ? 'light' : 'dark';
    theme = isDark === systemIsDark.current ? other : 'system';
    setTheme(theme);
  }
</script>

<Button
  variant="ghost"
  icon={isDark ? Sun : Moon}
  label="Use the {isDark ? 'light' : 'dark'} theme"
  onclick={flip}
/>
