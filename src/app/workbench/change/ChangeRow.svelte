<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { parsePointer } from '../../../engine/pointer/pointer';
  import type { ChangeItem, FileChange } from '../../../engine/recommend/types';
  import type { CheckOf } from '../../../engine/task/schema';
  import { engine } from '../../platform/engine.svelte';
  import { reporting } from '../../platform/notices.svelte';
  import { project } from '../../platform/project.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { getBench } from '../bench.svelte';
  import { keyOf } from '../cards';
  import { Query } from '../query.svelte';
  import ItemRow from './ItemRow.svelte';

  let { item, change }: { item: ChangeItem; change: FileChange } = $props();
  const bench = getBench();
  const { editor } = bench;
  const state = $derived(item.kind === 'removed' ? 'seed' : 'end');
  let checks = $derived(item.checks);
  const wholeEdit: CheckOf<'as_recorded'> = $derived({ kind: 'as_recorded', file: change.file });
  const drafted = $derived(editor.cardDemanding(item.place, item.noise ? checks : [...checks, wholeEdit]));
  const isAsDrafted = $derived(
    drafted &&
      (drafted.check.kind === 'as_recorded' || checks.some((check) => editor.cardOf(check) === drafted)),
  );
  // A check that the author narrowed or wrote may or may not hold this edit, which only a trial tells.
  const isTried = $derived(
    !isAsDrafted && !editor.isAsDrafted && (item.kind === 'added' || item.kind === 'changed'),
  );
  const holders = new Query(
    () => (isTried ? bench.proof.question : undefined),
    ({ ref, task }) =>
      engine.holders(ref, task, change.file, { lens: change.lens, path: parsePointer(item.pointer) }),
  );
  const card = $derived.by(() => {
    if (!isTried || !holders.answer) return drafted;
    const keys = holders.answer.map((index) => keyOf(holders.question!.task.checks[index]!));
    // While a check is being edited it may fail on the end, and then it holds nothing that a trial could show.
    const inEdit = checks
      .map((check) => editor.cardAbout(check))
      .find((it) => it?.on && !bench.resultOf(it.check)?.end.passed);
    return editor.cards.find(({ check, on }) => on && keys.includes(keyOf(check))) ?? inEdit;
  });

  function showInDocument(): void {
    bench.viewing = { file: change.file, state, focus: { pointer: item.pointer, lens: change.lens } };
    void bench.showCard(card?.check);
  }

  /** Noise for which the draft has no check ready gets the one that a click on it would. */
  async function demand(): Promise<void> {
    if (bench.drafts.isNoiseByChoice(item.place)) return bench.drafts.treatAsNoise(item.place, false);
    if (checks.length === 0) {
      const spot = { lens: change.lens, path: parsePointer(item.pointer) };
      const choices = await engine.choicesFor(project.ref!, editor.task, { file: change.file, state }, spot);
      checks = choices.checks.slice(0, 1).map(({ check }) => check);
    }
    await bench.showCard(editor.demand(item.place, checks));
  }

  /** One check may state several edits, as a row's cells, so the draft is made again without this one. */
  async function treatAsNoise(): Promise<void> {
    if (!item.noise && editor.drafted) return bench.drafts.treatAsNoise(item.place, true);
    editor.free([item.place], item.noise ? checks : []);
    if (!item.noise) await bench.showCard(card?.check, 'open');
  }
</script>

<ItemRow {item} onshow={showInDocument}>
  {#snippet action()}
    {#if card}
      <Menu
        variant="ghost"
        size="small"
        icon={Check}
        items={[
          { label: 'Edit its check', onselect: () => bench.showCard(card.check, 'open') },
          { label: 'Treat it as noise', onselect: () => reporting(treatAsNoise) },
        ]}
      >
        Checked
      </Menu>
    {:else if item.checks.length > 0 || item.noise}
      <Button size="small" onclick={() => reporting(demand)}>Check it</Button>
    {/if}
  {/snippet}
</ItemRow>
