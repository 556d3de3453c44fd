<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Section from '../forms/Section.svelte';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import Notice from '../ui/Notice.svelte';
  import { plural } from '../ui/plural';
  import { getBench } from '../workbench/bench.svelte';
  import { withoutIds } from '../workbench/plain-words';
  import Sampling from './Sampling.svelte';

  const LISTED = 100;

  const query = getBench().instances;
  const preview = $derived(query.answer);
</script>

<Section
  title="Instances"
  about="The tasks that the bundle will hold. Each must fail on its start, and pass on the recorded change replayed with its values."
>
  {#snippet action()}
    {#if !query.isCurrent}
      <Badge>proving</Badge>
    {:else if preview?.instances.length}
      <Badge tone="good" icon={Check}>{preview.instances.length} proved</Badge>
    {/if}
  {/snippet}
  <div class="columns"><Sampling /></div>
  {#if query.error}
    <Notice tone="bad">
      {query.error}
      {#snippet actions()}<Button size="small" onclick={() => query.retry()}>Try again</Button>{/snippet}
    </Notice>
  {/if}
  {#if preview}
    {#each preview.refusals as refusal, index (index)}<Notice tone="bad">{withoutIds(refusal)}</Notice>{/each}
    <ul aria-label="Proved instances">
      {#each preview.instances.slice(0, LISTED) as { name, prompt, start } (name)}
        <li>
          <p class="row">
            <code class="muted">{name}</code>{#if start}<Badge>from {start}</Badge>{/if}
          </p>
          {prompt}
        </li>
      {/each}
    </ul>
    {#if preview.instances.length > LISTED}
      <p class="muted small">And {plural(preview.instances.length - LISTED, 'further instance')}.</p>
    {/if}
    {#if preview.dropped.length > 0}<Disclosure
        summary="{preview.dropped.length} dropped, since they could not be proved"
      >
        <div class="stack">
          {#each preview.dropped.slice(0, LISTED) as { label, reasons }, index (index)}
            <Notice tone="warn"><strong>Dropped {label}.</strong> {withoutIds(reasons.join(' '))}</Notice>
          {/each}
        </div>
      </Disclosure>{/if}
  {/if}
</Section>

<style>
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  ul:empty {
    display: none;
  }
</style>
