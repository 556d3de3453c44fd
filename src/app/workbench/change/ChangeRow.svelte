<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { parsePointer } from '../../../engine/pointer/pointer';
  import type { ChangeItem, FileChange } from '../../../engine/recommend/types';
  import type { CheckOf } from '../../../engine/task/schema';
  import { engine } from '../../platform/engine.svelte';
  import { reporting } from '../../platform/notices.svelte';
  import { project } from '../../platform/project.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { getBench } from '../bench.svelte';
  import { demandOf } from '../cards';
  import BeforeAfter from './BeforeAfter.svelte';

  const KINDS = {
    added: { icon: Plus, tone: 'good', verb: 'added', link: 'to' },
    removed: { icon: Minus, tone: 'bad', verb: 'removed', link: 'from' },
    changed: { icon: Pencil, tone: 'accent', verb: '', link: 'of' },
    moved: { icon: ArrowUpDown, tone: 'accent', verb: '', link: 'in' },
  };

  let { item, change }: { item: ChangeItem; change: FileChange } = $props();
  const bench = getBench();
  const { editor } = bench;
  const kind = $derived(KINDS[item.kind]);
  const state = $derived(item.kind === 'removed' ? 'seed' : 'end');
  let checks = $derived(item.checks);
  const wholeEdit: CheckOf<'as_recorded'> = $derived({ kind: 'as_recorded', file: change.file });
  const card = $derived(editor.cardDemanding(item.place, item.noise ? checks : [...checks, wholeEdit]));

  function showInDocument(): void {
    bench.viewing = { file: change.file, state, focus: { pointer: item.pointer, lens: change.lens } };
    void bench.showCard(card?.check);
  }

  /** Noise for which the draft has no check ready gets the one that a click on it would. */
  async function demand(): Promise<void> {
    if (checks.length === 0) {
      const spot = { lens: change.lens, path: parsePointer(item.pointer) };
      const choices = await engine.choicesFor(project.ref!, { file: change.file, state }, spot);
      checks = choices.checks.slice(0, 1).map(({ check }) => check);
    }
    await bench.showCard(editor.demand(item.place, checks));
  }

  /** One check may state several edits, as a row's cells. The others must stay demanded when it goes. */
  function treatAsNoise(): void {
    const own = checks.map(demandOf);
    const isShared = change.items.some(
      (other) => other !== item && other.checks.some((it) => own.includes(demandOf(it))),
    );
    const except = change.items.filter(({ noise }) => noise).map(({ place }) => place);
    editor.free(item.place, checks, isShared && !item.noise ? { ...wholeEdit, except } : undefined);
  }
</script>

<li>
  <button class="sentence grow" title="Show it in the document" onclick={showInDocument}>
    <span class="kind" data-tone={item.noise ? 'neutral' : kind.tone}>
      <kind.icon size={11} strokeWidth={2.5} />
    </span>
    <span class="grow words">
      <span>
        <b>{item.what}</b>
        <span class="muted">{[kind.verb, item.of && kind.link].filter(Boolean).join(' ')}</span>
        {#if item.of}<em>{item.of}</em>{/if}
      </span>
      <BeforeAfter before={item.before} after={item.after} />
      {#if item.noise}<span class="muted small reason">{item.noise.reason}</span>{/if}
    </span>
  </button>
  {#if card}
    <Menu
      variant="ghost"
      size="small"
      icon={Check}
      items={[
        { label: 'Edit its check', onselect: () => bench.showCard(card.check, 'open') },
        { label: 'Treat it as noise', onselect: treatAsNoise },
      ]}
    >
      Checked
    </Menu>
  {:else if item.checks.length > 0 || item.noise}
    <Button size="small" onclick={() => reporting(demand)}>Check it</Button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: 4px;
    padding: 6px 8px 6px 14px;
  }
  li:hover {
    background: var(--sunken);
  }
  .sentence {
    display: flex;
    gap: 9px;
    padding-top: 2px;
    border-radius: var(--radius);
  }
  .kind {
    display: grid;
    flex: none;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 5px;
    background: var(--tone-soft);
    color: var(--tone);
  }
  .words {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  .reason::first-letter {
    text-transform: uppercase;
  }
  b {
    font-weight: 550;
  }
</style>
