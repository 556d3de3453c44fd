<script lang="ts">
  import { listSome } from '../../engine/base/shown';
  import type { Proposal } from '../../engine/review/proposal';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/plural';

  let { proposal, onaccept, oncancel }: { proposal: Proposal; onaccept(): void; oncancel(): void } = $props();
  const { changes, flips, unmet, attempts } = $derived(proposal);
</script>

<section class="stack" aria-label="Proposed change">
  {#if unmet.length > 0}
    <Notice tone="warn">
      No change agrees with {listSome(unmet, 3)} and also with the seed, the end and the attempts. {flips.length >
      0
        ? 'That verdict stays.'
        : 'If you keep the label, the export is blocked until you edit the checks.'}
    </Notice>
  {/if}
  <div class="columns">
    {#if changes.length > 0}
      <div>
        <h4>Proposed change</h4>
        <ul aria-label="Changes">
          {#each changes as change (change)}<li>{change}</li>{/each}
        </ul>
      </div>
    {/if}
    {#if flips.length > 0}
      <div>
        <h4>It flips {plural(flips.length, 'verdict')}</h4>
        <ul aria-label="Flipped verdicts">
          {#each flips as { home, verdict, isLabelled } (home)}
            <li class="row">
              <span class="truncate" title={home}>{home}</span>
              <Badge tone={verdict === 'pass' ? 'good' : 'bad'}>
                now {verdict === 'pass' ? 'passes' : 'fails'}
              </Badge>
              {#if !isLabelled}<Badge tone="warn">not marked</Badge>{/if}
            </li>
          {/each}
        </ul>
      </div>
    {/if}
  </div>
  <div class="row">
    <Button variant="primary" size="small" onclick={onaccept}>
      {flips.length > 0 ? 'Accept' : 'Keep the label'}
    </Button>
    <Button size="small" onclick={oncancel}>Cancel</Button>
    <span class="muted small">
      The task keeps {plural(attempts.length, 'run')} as {attempts.length > 1 ? 'attempts' : 'an attempt'}.
    </span>
  </div>
</section>

<style>
  section {
    flex: none;
    padding: 10px 14px;
    border-bottom: 1px solid var(--line);
    background: var(--accent-soft);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 16px;
  }
  ul {
    max-height: 22vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  li {
    gap: 6px;
    margin-top: 4px;
  }
</style>
