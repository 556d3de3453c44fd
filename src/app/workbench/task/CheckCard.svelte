<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import Shield from '@lucide/svelte/icons/shield';
  import { isGuard } from '../../../engine/task/checks';
  import { baseName } from '../../../engine/base/home';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { getBench } from '../bench.svelte';
  import { keyOf, type Card } from '../cards';
  import { whatIsMissing } from '../forms/blanks';
  import CheckForm from '../forms/CheckForm.svelte';
  import { KINDS } from '../forms/kinds';
  import { cardActions, runCardKey } from './card-actions';
  import OutcomeBadge from './OutcomeBadge.svelte';
  import { sentenceOf, splitQuotes } from './sentence';

  let { card, index }: { card: Card; index: number } = $props();
  const bench = getBench();
  const { editor } = bench;
  const { check, on } = $derived(card);
  const key = $derived(keyOf(check));
  const isOpen = $derived(bench.openCard === key);
  const result = $derived(on ? bench.resultOf(check) : undefined);
  const findings = $derived(on ? bench.adviceOn(check) : []);
  // A blank may be meant, as the empty pointer to a list is. The proof tells.
  const isUnfinished = $derived(
    result
      ? findings.some(({ code }) => code === 'unfinished') || (!!whatIsMissing(check) && !result.end.passed)
      : !!whatIsMissing(check),
  );
  const shownFindings = $derived(isUnfinished ? [] : findings);
  const isRefused = $derived(shownFindings.some(({ tone }) => tone === 'bad'));
  const actions = $derived(cardActions(bench, index));

  function toggle(): void {
    if (isOpen) return void (bench.openCard = undefined);
    void bench.showCard(check, 'open');
    bench.showPlaceOf(check);
  }
</script>

<div class={['card', { off: !on, shown: bench.shownCard === key, refused: isRefused }]} data-card={key}>
  <div class="top" draggable="true">
    <button
      class="grow sentence"
      aria-expanded={isOpen}
      onclick={toggle}
      onkeydown={(event) => runCardKey(event, actions)}
    >
      <span class="number">{index + 1}</span>
      <span class="grow">
        {#each splitQuotes(isUnfinished ? KINDS[check.kind].label : sentenceOf(check)) as part, at (at)}{#if at % 2}<b>
              {part}
            </b>{:else}{part}{/if}{/each}
      </span>
    </button>
    <Menu
      variant="ghost"
      size="small"
      icon={Ellipsis}
      label="Actions for check {index + 1}"
      items={actions}
    />
  </div>
  <div class="row results">
    <div class="grow badges">
      {#if isUnfinished && on}
        <Badge tone="accent">{whatIsMissing(check)}</Badge>
      {:else if result}
        <OutcomeBadge state="Seed" outcome={result.seed} mayFail={!isGuard(check)} />
        <OutcomeBadge state="End" outcome={result.end} mayFail={false} />
      {:else if !on}
        <Badge>Off</Badge>
      {/if}
      {#if isGuard(check)}
        <span class="guard muted" title="Guards against damage, and earns no progress">
          <Shield size={12} />Guard
        </span>
      {/if}
      {#if 'file' in check && bench.spansFiles}<span class="muted small truncate" title={check.file}>
          {baseName(check.file)}
        </span>{/if}
    </div>
    <Switch
      hideLabel
      label="Use check {index + 1}"
      checked={on}
      onchange={(next) => editor.setCards(editor.cards.with(index, { check, on: next }))}
    />
  </div>
  {#if isOpen}
    <div class="stack form">
      {#if check.kind === 'rest_unchanged' || check.kind === 'as_recorded'}
        <Button
          icon={MousePointerClick}
          aria-pressed={bench.isFreeing}
          variant={bench.isFreeing ? 'primary' : 'default'}
          onclick={() => (bench.isFreeing = !bench.isFreeing)}
        >
          Click places in the document to free them
        </Button>
      {/if}
      <CheckForm
        {check}
        scope={{ file: bench.fileAtHand }}
        onchange={(next, typedIn) => editor.replace(check, next, typedIn)}
      />
    </div>
  {/if}
  <!-- After the form, so that no field moves while it is typed in. -->
  {#if shownFindings.length > 0}
    <div class="stack findings">
      {#each shownFindings as { tone, text }, at (at)}<Notice {tone}>{text}</Notice>{/each}
    </div>
  {/if}
</div>

<style>
  .card {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
    scroll-margin: 12px;
  }
  .shown {
    border-color: var(--accent);
  }
  .refused {
    border-color: var(--bad);
  }
  .off {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--muted);
  }
  .top {
    display: flex;
    align-items: start;
    gap: 4px;
    padding: 6px 6px 0 4px;
  }
  .sentence {
    display: flex;
    gap: 4px;
    padding: 2px 0 5px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  .number {
    flex: none;
    width: 22px;
    color: var(--muted);
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    line-height: 19px;
    text-align: center;
    cursor: grab;
  }
  b {
    font-weight: 550;
  }
  .results {
    padding: 0 9px 6px 29px;
  }
  .badges {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }
  .guard {
    display: flex;
    align-items: center;
    gap: 3px;
    margin-left: 3px;
    font-size: 11.5px;
  }
  .findings {
    gap: 4px;
    padding: 2px 8px 8px;
  }
  .form + .findings {
    position: sticky;
    bottom: 0;
    padding-top: 8px;
    border-radius: 0 0 8px 8px;
    background: var(--raised);
  }
  .form :global(:is(input, textarea, select, button, summary)) {
    scroll-margin-bottom: 120px;
  }
  .form {
    padding: 10px 12px;
    border-top: 1px solid var(--line);
  }
</style>
