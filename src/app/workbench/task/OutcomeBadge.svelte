<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import X from '@lucide/svelte/icons/x';
  import type { Outcome } from '../../../engine/grade/types';
  import Badge from '../../ui/Badge.svelte';
  import { inPlainWords } from '../plain-words';

  /** A failure that is as it should be, such as a goal's on the seed, is not drawn as a fault. */
  let { state, outcome, mayFail }: { state: string; outcome: Outcome; mayFail: boolean } = $props();
  const title = $derived(outcome.reason && inPlainWords(outcome.reason));
</script>

{#if outcome.undecided}
  <Badge tone="warn" icon={CircleHelp} {title}>{state} undecided</Badge>
{:else if outcome.passed}
  <Badge tone="good" icon={Check}>{state} passes</Badge>
{:else}
  <Badge tone={mayFail ? 'neutral' : 'bad'} icon={X} {title}>{state} fails</Badge>
{/if}
