import { parseAddress, printAddress, type CellAddress } from '../base/cell-range';
import { isInteger } from '../base/value-shapes';
import { subjectOf, type Difference } from '../diff/differences';
import { outOfOrder } from '../diff/recorded-change';
import { contentWords, labelWords, NAMES_LOOKED_UP_BELOW, referredName, valueWords } from '../diff/words';
import type { Edit, FileEdits } from '../edits/file-edits';
import { freePlaceFor } from '../edits/free-places';
import type { PromptEvidence } from '../edits/prompt-evidence';
import type { Part } from '../formats/tree/part';
import type { Cell } from '../formats/workbook/model';
import { printPointer } from '../pointer/pointer';
import type { Policy } from '../policy/policy';
import type { Check } from '../task/schema';
import { cellOf } from './goals/cells';
import { GoalContext } from './goals/goal-context';
import { statementsOf } from './goals/statements';
import type { Plan, Planner } from './planner';
import { holderName } from './titles';
import type { ChangeItem, FileChange } from './types';

const LISTED = { edits: 200, noise: 60, otherFiles: 40 };

/** Every changed file, as the page tells it: documents with their edits, then the rest by name. */
export function changesOf({ files, policy }: Plan, planner: Planner): FileChange[] {
  const { recording } = planner;
  const roleOf = (path: string): FileChange['role'] => recording.roles.get(path) ?? 'unrelated';
  const documents = files.map(({ file, planned }): FileChange => {
    const checksBy = new Map<Difference, Check[]>();
    for (const { differences, checks } of planned?.goals ?? []) {
      for (const it of differences.slice(0, LISTED.edits))
        checksBy.set(it, [...(checksBy.get(it) ?? []), ...checks]);
    }
    return {
      ...itemsOf(file, planner, policy, checksBy),
      file: file.path,
      role: roleOf(file.path),
      kind: file.kind,
      lens: file.lens,
    };
  });
  let opened = 0;
  const others = recording.changed
    .filter((path) => !files.some(({ file }) => file.path === path))
    .map((path): FileChange => {
      const [before, after] = [recording.seed, recording.end].map(
        ({ views }) => views.home.file(path).kind !== 'absent',
      );
      const change: FileChange = {
        file: path,
        role: roleOf(path),
        kind: before ? (after ? 'modified' : 'deleted') : 'created',
        items: [],
        more: 0,
      };
      const isReadable = (): boolean =>
        (['seed', 'end'] as const).every((it) => planner.reference[it].open(path).kind === 'view');
      if (change.role !== 'application_state' || opened++ >= LISTED.otherFiles || !isReadable())
        return change;
      const file = planner.editsOf(path);
      file.freedom = {
        kind: 'view state',
        basis: 'hint',
        reason: "it is in the application's own files, not in a document",
      };
      return { ...change, ...itemsOf(file, planner, policy, new Map()), lens: file.lens };
    });
  return [...documents, ...others];
}

function itemsOf(
  file: FileEdits,
  planner: Planner,
  policy: Policy,
  checksBy: Map<Difference, Check[]>,
): Pick<FileChange, 'items' | 'more'> {
  const isFree = (edit: Edit): boolean => !!(edit.freedom ?? file.freedom);
  const listed = [
    ...file.edits.filter((it) => !isFree(it)).slice(0, LISTED.edits),
    ...file.edits.filter(isFree).slice(0, LISTED.noise),
  ];
  const isSmall = (planner.reference.end.parsed(file.path)?.bytes.length ?? 0) < NAMES_LOOKED_UP_BELOW;
  const context = file.editedParts && new GoalContext(file, policy);
  const items = listed.map(({ difference, freedom = file.freedom }): ChangeItem => {
    const overruling = (): Check[] =>
      statementsOf([difference], context!)
        .flatMap((it) => it.checks)
        .filter((check) => planner.trial(check).isSound);
    const sentence = sentenceOf(difference, isSmall, planner.prompt);
    const holder = holderName(subjectOf(difference), file.editedParts!);
    return {
      ...sentence,
      of: holder === sentence.before ? undefined : holder,
      ...cellWords(subjectOf(difference)),
      pointer: printPointer(subjectOf(difference).path),
      ...(freedom && { noise: { kind: freedom.kind, reason: freedom.reason } }),
      checks: freedom ? (isSmall ? overruling() : []) : (checksBy.get(difference) ?? []),
      place: freePlaceFor(file.path, difference, { reason: 'left free by the author' }),
    };
  });
  return { items, more: file.edits.length - listed.length };
}

function sentenceOf(
  difference: Difference,
  byName: boolean,
  prompt: PromptEvidence,
): Pick<ChangeItem, 'kind' | 'what' | 'before' | 'after'> {
  // A day number means nothing to a reader; the prompt's spelling of the same day does.
  const asDay = (leaf: Part): string | undefined =>
    isInteger(leaf.text) ? prompt.valueOf(leaf, 'day')?.text : undefined;
  const shown = (part: Part): string =>
    contentWords(
      part,
      (leaf) => asDay(leaf) ?? (byName ? referredName(leaf) : undefined) ?? valueWords(leaf),
    );
  const what = (part: Part): string => labelWords(part).replace(/^./, (first) => first.toUpperCase());
  const { end, other } = difference;
  switch (difference.kind) {
    case 'changed':
      return { kind: 'changed', what: what(end), before: shown(other), after: shown(end) };
    case 'added':
      return { kind: 'added', what: what(end), before: null, after: shown(end) };
    case 'removed':
      return { kind: 'removed', what: what(other), before: shown(other), after: null };
    case 'order': {
      const [moved] = outOfOrder(difference.pairs) as [Part];
      const inSeed = [...difference.pairs].sort((a, b) => a[1] - b[1]);
      const names = (pairs: readonly [Part, number][]): string =>
        pairs
          .filter(([it]) => it.name === moved.name)
          .slice(0, 30)
          .map(([it]) => shown(it).slice(0, 40))
          .join(', ');
      return {
        kind: 'moved',
        what: `Order of ${labelWords(moved)}s`,
        before: names(inSeed),
        after: names(difference.pairs),
      };
    }
  }
}

/** `Amount (C5)` of `Groceries`: a cell goes by its column's heading and its row's first text. */
function cellWords(part: Part): Partial<ChangeItem> {
  const cell = cellOf(part);
  if (!cell || (part !== cell && part.name !== 'value' && part.name !== 'formula')) return {};
  const { column, row } = parseAddress(cell.name)!;
  const cells = cell.parent!.raw as Record<string, Cell | undefined>;
  const textAt = (address: CellAddress): string[] => {
    const { value, type } = cells[printAddress(address)] ?? {};
    return typeof value === 'string' && !type && printAddress(address) !== cell.name ? [value] : [];
  };
  const [heading] = [1, 2, 3].filter((it) => it < row).flatMap((it) => textAt({ column, row: it }));
  const [title] = [1, 2, 3].filter((it) => it < column).flatMap((it) => textAt({ column: it, row }));
  return { ...(heading && { what: `${heading} (${cell.name})` }), ...(heading && title && { of: title }) };
}
