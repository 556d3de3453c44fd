<script lang="ts">
  import { Combobox } from 'bits-ui';
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import type { Suggestion } from './types';

  /** Free text with completions. The other props are the control's. */
  interface Props extends Omit<HTMLTextareaAttributes, 'value' | 'onchange'> {
    value: string;
    suggestions: readonly Suggestion[];
    onchange: (value: string) => void;
  }

  let { value, suggestions, onchange, ...control }: Props = $props();
  let list = $state<HTMLElement | null>(null);
  let wanted = $state(false);
  const offered = $derived(
    suggestions.some((it) => it.value === value) && suggestions.length === 1 ? [] : suggestions,
  );

  function choose(chosen: string): void {
    if (!chosen) return;
    onchange(chosen);
    // A branch goes on to its members. The list closes itself after this call.
    if (chosen.endsWith('/')) setTimeout(() => (wanted = true));
  }

  /** Suggestions arrive after the keystroke, so the highlighted one may be gone. The first then stands in. */
  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || list?.querySelector('[data-highlighted]')) return;
    event.preventDefault();
    if (wanted) choose(offered[0]?.value ?? '');
    wanted = !wanted;
  }
</script>

<Combobox.Root
  type="single"
  bind:value={() => '', choose}
  bind:open={() => wanted && offered.length > 0, (open) => (wanted = open)}
>
  <Combobox.Input
    id={control.id ?? undefined}
    onclick={() => (wanted = true)}
    oninput={(event) => onchange(event.currentTarget.value)}
    onkeydown={enter}
  >
    {#snippet child({ props })}
      <!-- A text area, so that a long pointer wraps and can be read whole. -->
      <textarea rows="1" spellcheck="false" {...control} {...props} {value}></textarea>
    {/snippet}
  </Combobox.Input>
  <Combobox.Portal>
    <Combobox.Content
      bind:ref={list}
      class="floating suggestions"
      aria-label="Suggestions"
      align="start"
      sideOffset={4}
      collisionPadding={8}
    >
      {#each offered as { value, label, preview } (value)}
        <Combobox.Item class="floating-item" {value} {label}>
          <span class="mono truncate label">{label}</span>
          {#if preview}<span class="grow muted small truncate">{preview}</span>{/if}
        </Combobox.Item>
      {/each}
    </Combobox.Content>
  </Combobox.Portal>
</Combobox.Root>

<style>
  textarea {
    line-height: 20px;
    resize: none;
    word-break: break-all;
  }
  :global(.floating.suggestions) {
    width: max(300px, var(--bits-floating-anchor-width));
    max-height: min(280px, var(--bits-floating-available-height));
  }
  :global(.suggestions:not(:has([data-highlighted])) > :first-child) {
    background: var(--accent-soft);
  }
  .label {
    flex: none;
    max-width: 100%;
  }
</style>
