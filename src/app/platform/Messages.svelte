<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import { activity } from './activity.svelte';
  import { work } from './engine.svelte';
  import { notices } from './notices.svelte';

  /** Work that ends sooner would only make the bar flicker. */
  const SHOW_AFTER_MS = 400;

  const busy = $derived(activity.progress !== undefined || work.busy);
  const progress = $derived(work.progress ?? activity.progress ?? { label: 'Working' });
  let isLong = $state(false);

  $effect(() => {
    isLong = false;
    if (!busy) return;
    const timer = setTimeout(() => (isLong = true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="stack" aria-label="Messages">
  {#each notices.shown as message (message)}
    {const { topic, tone, text, action } = $derived(message)}
    <div class="message">
      <Notice {tone} role={tone === 'bad' ? 'alert' : 'status'}>
        <p>{text}</p>
        {#snippet actions()}
          {#if action}<Button size="small" onclick={action.run}>{action.label}</Button>{/if}
        {/snippet}
      </Notice>
      <div class="dismiss">
        <Button
          variant="ghost"
          size="small"
          icon={X}
          label="Dismiss"
          onclick={() => notices.dismiss(topic)}
        />
      </div>
    </div>
  {/each}
  {#if isLong}
    <div class="message progress">
      <Progress
        label={progress.label}
        fraction={progress.total ? (progress.done ?? 0) / progress.total : undefined}
        oncancel={() => activity.cancel()}
      />
    </div>
  {/if}
</section>

<style>
  .message {
    position: relative;
    border-radius: var(--radius);
    box-shadow: var(--message-shadow, none);
    text-align: left;
  }
  p {
    max-height: 40vh;
    overflow-y: auto;
    padding-right: 24px;
    white-space: pre-line;
  }
  .dismiss {
    position: absolute;
    top: 4px;
    right: 4px;
  }
  .progress {
    padding: 10px 12px;
    border: 1px solid var(--line);
    background: var(--raised);
  }
</style>
