import { isGuard } from '../../../engine/task/checks';
import type { Check } from '../../../engine/task/schema';
import type { MenuItem } from '../../ui/types';
import type { Bench } from '../bench.svelte';
import { moved, withFreeId } from '../cards';
import { asKind } from '../forms/new-check';

/** What can be done to the card at `index`. A hint is the key that does it while the card has the focus. */
export function cardActions(bench: Bench, index: number): MenuItem[] {
  const { editor } = bench;
  const { cards } = editor;
  const { check, on } = cards[index]!;

  function moveTo(to: number): void {
    editor.setCards(moved(cards, index, to));
    void bench.showCard(check, 'focus');
  }

  function duplicate(): void {
    const copy = withFreeId(check, cards);
    editor.setCards(cards.toSpliced(index + 1, 0, { check: copy, on }));
    void bench.showCard(copy, 'open');
  }

  function replace(next: Check, how: 'focus' | 'open'): void {
    editor.replace(check, next);
    void bench.showCard(next, how);
  }

  function remove(): void {
    editor.setCards(cards.toSpliced(index, 1));
    void bench.showCard((cards[index + 1] ?? cards[index - 1])?.check, 'focus');
  }

  return [
    { label: 'Show in the document', disabled: !('file' in check), onselect: () => bench.showPlaceOf(check) },
    {
      label: 'Accept another result too',
      disabled: check.kind === 'any_of' || check.kind === 'rest_unchanged',
      onselect: () => replace(asKind(check, 'any_of', {}), 'open'),
    },
    {
      label: isGuard(check) ? 'Make it a goal' : 'Make it a guard',
      onselect: () => replace({ ...check, guard: !isGuard(check) }, 'focus'),
    },
    {
      heading: '',
      label: 'Move up',
      hint: 'Alt+↑',
      disabled: index === 0,
      onselect: () => moveTo(index - 1),
    },
    {
      label: 'Move down',
      hint: 'Alt+↓',
      disabled: index === cards.length - 1,
      onselect: () => moveTo(index + 1),
    },
    { label: 'Duplicate', hint: 'D', onselect: duplicate },
    { label: 'Delete', hint: 'Del', onselect: remove },
  ];
}

const HINTS: Record<string, string> = {
  'Alt+ArrowUp': 'Alt+↑',
  'Alt+ArrowDown': 'Alt+↓',
  d: 'D',
  Delete: 'Del',
  Backspace: 'Del',
};

export function runCardKey(event: KeyboardEvent, actions: MenuItem[]): void {
  const hint = event.ctrlKey || event.metaKey ? undefined : HINTS[(event.altKey ? 'Alt+' : '') + event.key];
  const action = actions.find((it) => hint && it.hint === hint);
  if (!action) return;
  event.preventDefault();
  if (!action.disabled) action.onselect();
}
