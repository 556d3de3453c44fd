<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import TargetPicker from '../../setup/TargetPicker.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import type { Overview } from '../../worker/overview';
  import { getBench } from '../bench.svelte';
  import Attempts from './Attempts.svelte';
  import Findings from './Findings.svelte';
  import Runs from './Runs.svelte';
  import Shipping from './Shipping.svelte';
  import StressTest from './StressTest.svelte';

  let { overview }: { overview: Overview } = $props();
  const bench = getBench();
  const proof = $derived(bench.proof.answer);
  const isBlocked = $derived(bench.readiness === 'blocked');
</script>

<section aria-labelledby="proof-heading">
  <div class="panel-head">
    <h2 id="proof-heading" class="grow">Proof</h2>
    <span class="row state" role="status" id="proof-state">
      {#if isBlocked}
        <Badge tone="bad">Blocked</Badge>
      {:else if bench.variations?.some(({ surprise }) => surprise)}
        <Badge tone="warn">Has gaps</Badge>
      {:else if bench.readiness === 'ready'}
        <Badge tone="good">Ready</Badge>
      {:else}
        <span class="muted small">Proving…</span>
      {/if}
    </span>
  </div>
  <div class="body">
    {#if proof}
      <Findings {proof} />
      <Attempts {proof} />
      <StressTest />
      <Shipping {overview} />
      <Runs />
    {:else}
      <p class="muted">Grading the seed, the end and each attempt…</p>
    {/if}
  </div>
  <div class="stack foot">
    <TargetPicker />
    <Button
      variant="primary"
      size="large"
      icon={Download}
      aria-describedby="proof-state"
      aria-busy={bench.isDownloading}
      disabled={isBlocked || !bench.editor.hasTask}
      onclick={() => bench.download()}
    >
      Download bundle
    </Button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .state {
    margin-right: 8px;
  }
  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }
  p {
    padding: 12px 14px;
  }
  .foot {
    gap: 8px;
    padding: 10px 14px 12px;
    border-top: 1px solid var(--line);
  }
</style>
