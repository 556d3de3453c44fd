<script lang="ts">
  import { alikeRules, BASIS_WORDS, describeRule } from '../../../engine/prove/policy-words';
  import type { Rule } from '../../../engine/task/policy';
  import { engine } from '../../platform/engine.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getBench } from '../bench.svelte';
  import { Query } from '../query.svelte';

  const AT_ONCE = 20;

  const bench = getBench();
  const query = new Query(
    () => bench.proof.question,
    ({ ref, task }) => engine.policyOfTask(ref, task),
  );
  const rules = $derived(alikeRules(query.answer ?? []));
  let shown = $state(AT_ONCE);

  function show({ place: { file, pointer } }: Rule): void {
    if (!bench.overview.answer?.files.includes(file)) return;
    const lens = bench.changes.find((it) => it.file === file)?.lens;
    bench.viewing = { file, state: 'end', focus: pointer ? { pointer, lens } : undefined };
  }
</script>

<section aria-label="Policy">
  <Disclosure summary="What may differ, and why ({rules.length})">
    <p class="muted small">What no check and no rule names must be as it was recorded.</p>
    <ul>
      {#each rules.slice(0, shown) as [first, ...others], index (index)}
        {const rule = $derived(first!)}
        <li>
          <button class="row" title="Show it in the document" onclick={() => show(rule)}>
            <span class="grow">
              {describeRule(rule, ...others)}
              <span class="muted small reason">{rule.reason}</span>
            </span>
            <Badge tone={rule.basis === 'hint' ? 'warn' : rule.basis === 'author' ? 'accent' : 'neutral'}>
              {BASIS_WORDS[rule.basis]}
            </Badge>
          </button>
        </li>
      {/each}
    </ul>
    {#if rules.length > shown}
      <button class="link small" onclick={() => (shown += AT_ONCE)}>
        Show more ({rules.length - shown} left)
      </button>
    {/if}
  </Disclosure>
</section>

<style>
  li {
    border-bottom: 1px solid var(--line);
  }
  li button {
    align-items: start;
    width: 100%;
    padding: 6px 0;
    overflow-wrap: anywhere;
  }
  .reason {
    display: block;
  }
  .reason::first-letter {
    text-transform: uppercase;
  }
</style>
