<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import MenuItems from './MenuItems.svelte';
  import type { MenuItem } from './types';

  /** The other props are those of the button that opens it. */
  interface Props extends ComponentProps<typeof Button> {
    items: MenuItem[];
    align?: 'start' | 'end';
    open?: boolean;
  }

  let { items, align = 'end', open = $bindable(false), ...button }: Props = $props();

  // Every card and edit has a menu, and most are never opened.
  let wasOpened = $state(false);
  $effect.pre(() => {
    if (open) wasOpened = true;
  });
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Trigger>
    {#snippet child({ props })}<Button {...props} {...button} />{/snippet}
  </DropdownMenu.Trigger>
  {#if wasOpened}<DropdownMenu.Portal>
      <DropdownMenu.Content
        class="floating"
        {align}
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
      >
        <MenuItems {items} />
      </DropdownMenu.Content>
    </DropdownMenu.Portal>{/if}
</DropdownMenu.Root>
