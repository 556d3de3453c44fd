<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    open: boolean;
    title: string;
    description?: string;
    size?: 'normal' | 'wide' | 'full';
    children?: Snippet;
    footer?: Snippet;
  }

  let { open = $bindable(), title, description, size = 'normal', children, footer }: Props = $props();
</script>

<Dialog.Root bind:open>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="overlay"></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content preventScroll={false}>
      {#snippet child({ props })}
        <div {...props} class="dialog" data-size={size}>
          <div class="head">
            <Dialog.Title>
              {#snippet child({ props })}<h2 {...props} class="truncate">{title}</h2>{/snippet}
            </Dialog.Title>
            {#if description}<Dialog.Description class="muted">{description}</Dialog.Description>{/if}
          </div>
          {#if children}<div class="body">{@render children()}</div>{/if}
          {#if footer}<div class="foot">{@render footer()}</div>{/if}
          <div class="close">
            <Button variant="ghost" icon={X} label="Close" onclick={() => (open = false)} />
          </div>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .overlay {
    position: fixed;
    inset: 0;
    z-index: 20;
    background: light-dark(#1018285c, #000000a8);
  }
  .dialog {
    position: fixed;
    inset: 0;
    z-index: 20;
    display: flex;
    flex-direction: column;
    width: min(520px, 94vw);
    height: fit-content;
    max-height: 90vh;
    margin: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow-float);
  }
  [data-size='wide'] {
    width: min(780px, 94vw);
  }
  [data-size='full'] {
    width: 94vw;
    height: 90vh;
  }
  .head {
    padding: 16px 56px 12px 20px;
  }
  h2 {
    font-size: var(--large);
  }
  .close {
    position: absolute;
    top: 12px;
    right: 12px;
  }
  .body {
    flex: 1;
    min-height: 0;
    overflow: auto;
    padding: 4px 20px 20px;
  }
  .foot {
    display: flex;
    justify-content: flex-end;
    gap: 8px;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
</style>
