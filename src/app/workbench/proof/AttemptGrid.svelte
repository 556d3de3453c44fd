<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleMinus from '@lucide/svelte/icons/circle-minus';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import OctagonAlert from '@lucide/svelte/icons/octagon-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Verdict } from '../../../engine/grade/types';
  import type { Proof } from '../../../engine/prove/types';
  import { getBench } from '../bench.svelte';
  import { keyOf } from '../cards';
  import { inPlainWords } from '../plain-words';
  import { sentenceOf } from '../task/sentence';
  import AttemptDetail from './AttemptDetail.svelte';

  interface Row {
    name: string;
    verdict: Verdict;
    agrees: boolean;
    label?: 'right' | 'wrong';
    setAside?: boolean;
    ungraded?: string;
  }

  const MARKS = {
    agrees: { icon: CircleCheck, tone: 'good', label: 'as it should:' },
    differs: { icon: OctagonAlert, tone: 'bad', label: 'should not:' },
    aside: { icon: CircleMinus, tone: 'neutral', label: 'set aside:' },
    open: { icon: CircleHelp, tone: 'warn', label: 'no verdict:' },
  };

  let { proof }: { proof: Proof } = $props();
  const bench = getBench();
  const checks = $derived(bench.proof.question?.task.checks ?? []);
  const rows: Row[] = $derived([
    {
      name: 'seed',
      verdict: proof.seed,
      agrees: proof.seed.verdict === 'fail',
      ungraded: unread(proof.seed),
    },
    { name: 'end', verdict: proof.end, agrees: proof.end.verdict === 'pass', ungraded: unread(proof.end) },
    ...proof.attempts,
  ]);
  function unread({ checks }: Verdict): string | undefined {
    const failures = checks.filter(({ passed }) => !passed);
    const isUnproved = proof.refusals.some(({ code }) => code === 'readers_unproved');
    return isUnproved && failures.every(({ undecided }) => undecided) ? failures[0]?.reason : undefined;
  }

  let chosen = $state<string>();
  const detailed = $derived(rows.find(({ name }) => name === chosen));
</script>

<div class="scroller">
  <table aria-label="Checks against attempts">
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">State</span></th>
        <th scope="col" class="verdict">Verdict</th>
        {#each checks as check (keyOf(check))}
          {const number = $derived(bench.numberOf(check))}
          <th scope="col">
            <button
              title={sentenceOf(check)}
              aria-label="Check {number}"
              onclick={() => bench.showCard(check)}
            >
              {number}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, verdict, agrees, setAside, ungraded } (name)}
        {const mark = $derived(MARKS[setAside ? 'aside' : ungraded ? 'open' : agrees ? 'agrees' : 'differs'])}
        <tr class={{ chosen: name === chosen }} data-tone={mark.tone}>
          <th scope="row">
            <button
              class="row"
              aria-expanded={name === chosen}
              title={name}
              onclick={() => (chosen = name === chosen ? undefined : name)}
            >
              <span class="truncate">{name}</span>
            </button>
          </th>
          <td class="verdict">
            <span class="row">
              <mark.icon size={13} role="img" aria-label={mark.label} />
              {ungraded ? 'unread' : verdict.verdict}
            </span>
          </td>
          {#each checks.keys() as index (index)}
            {const result = $derived(verdict.checks[index])}
            <td title={result && inPlainWords(result.description)}>
              {#if !result || result.undecided}
                <span class="cell" data-tone="warn" role="img" aria-label="undecided">?</span>
              {:else if result.passed}
                <span class="cell" data-tone="good" role="img" aria-label="passes">
                  <Check size={11} strokeWidth={3} />
                </span>
              {:else}
                <span
                  class={['cell failed', { surprising: !agrees && !setAside }]}
                  role="img"
                  aria-label="fails"
                >
                  <X size={11} strokeWidth={3} />
                </span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if detailed}<AttemptDetail {...detailed} />{/if}

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
    margin: -4px -6px 0;
    scrollbar-width: thin;
  }
  table {
    font-size: var(--small);
  }
  th,
  td {
    padding: 0;
    font-weight: normal;
    text-align: left;
  }
  button {
    height: 24px;
    border-radius: 4px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
  thead {
    color: var(--muted);
    font-size: 11px;
  }
  thead button {
    width: 24px;
    text-align: center;
  }
  th:first-child {
    position: sticky;
    left: 0;
    background: var(--surface);
  }
  tbody button {
    width: 100%;
    max-width: 124px;
    padding: 0 6px;
  }
  .chosen > *,
  .chosen > th:first-child {
    background: var(--accent-soft);
  }
  .verdict {
    padding: 0 8px 0 2px;
  }
  .verdict span {
    gap: 4px;
  }
  .verdict :global(svg),
  [data-tone='bad'] > .verdict {
    color: var(--tone);
  }
  .cell {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    margin: auto;
    border-radius: 4px;
    background: var(--tone-soft);
    color: var(--tone);
  }
  .failed {
    background: var(--hover);
    color: var(--text);
  }
  .surprising {
    background: var(--bad);
    color: var(--surface);
  }
</style>
