import type { Recording } from '../../../engine/capture/types';
import { pointersTo } from '../../../engine/diff/pointers-to';
import type { LensName } from '../../../engine/formats/lens';
import { printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import type { SqliteView } from '../../../engine/formats/types';
import { resultsOf } from '../outcomes';
import { linesOf } from './lines';
import { sidesOf, viewOf } from './source';
import type { Choices, Path, Source, Spot } from './types';
import {
  answerChoices,
  countChoice,
  into,
  rowChoices,
  spanChoices,
  valueChoices,
  type At,
  type Choice,
} from './value-choices';

const MAX_CHOICES = 24;

/**
 * The checks that a click can stand for. Those that the end passes come first, since any other is refused;
 * those that the seed passes too are guards.
 */
export function choicesAt(recording: Recording, source: Source, spot: Spot): Choices {
  const choices = 'line' in spot ? atLine(recording, source, spot.line) : atPath(recording, source, spot);
  const ranked = choices.slice(0, MAX_CHOICES).map(({ label, check }) => {
    const { seed, end } = resultsOf({ name: '', prompt: '', checks: [check] }, recording)[0]!;
    const [onSeed, onEnd] = [seed.passed, end.passed];
    return {
      label,
      check: onSeed && onEnd ? { ...check, guard: true } : check,
      rank: !onEnd ? 2 : onSeed ? 1 : 0,
    };
  });
  const usable = ranked.some(({ rank }) => rank < 2) ? ranked.filter(({ rank }) => rank < 2) : ranked;
  return {
    checks: usable.sort((a, b) => a.rank - b.rank).map(({ label, check }) => ({ label, check })),
  };
}

function atLine(recording: Recording, { file }: Source, line: string): Choice[] {
  const equals = linesOf(recording.end.views, file).filter((it) => it === line).length;
  const choices: Choice[] = [
    { label: 'The line is there', check: { kind: 'lines_present', file, lines: [line] } },
    { label: 'The line is gone', check: { kind: 'lines_absent', file, lines: [line] } },
    { label: 'How often it occurs', check: { kind: 'line_count', file, exact: line, equals } },
  ];
  if (line === '') choices.splice(0, 2);
  return choices;
}

function atPath(
  recording: Recording,
  { file, state }: Source,
  { lens, path }: { lens?: LensName; path: Path },
): Choice[] {
  const { shown, other } = sidesOf(recording, state);
  const view = viewOf(shown, file, lens) ?? null;
  const otherView = viewOf(other, file, lens);
  const pointerTo = (steps: Path): string =>
    pointersTo({ views: shown, other, file, lens }, steps)[0] ?? printPointer(steps);
  const found = resolve(view, path);
  // An empty cell has no place of its own in the view.
  const pointer = found.found ? pointerTo(path) : pointerTo(path.slice(0, -1)) + printPointer(path.slice(-1));
  const at: At = lens ? { file, lens, pointer } : { file, pointer };
  if (!found.found) return [{ label: 'It is empty', check: { kind: 'value_absent', ...into(at, 'value') } }];
  if (shown.parsed(file)?.format === 'sqlite')
    return rowChoices(file, view as SqliteView, viewOf(recording.seed.views, file), path);

  const choices = valueChoices(at, found.value, path, Boolean(lens) || path.includes('root'));
  if (recording.end === recording.seed) choices.unshift(...answerChoices(at, found.value));
  // A value clicked in the seed stands for what became of it.
  const later =
    state === 'seed' && recording.end !== recording.seed && otherView !== undefined
      ? resolve(otherView, pointer)
      : undefined;
  if (later?.found) return valueChoices(at, later.value, path, Boolean(lens));
  if (lens)
    choices.push(
      ...spanChoices(found.value, (steps) => ({ ...at, pointer: pointerTo([...path, ...steps]) })),
    );
  const list = resolve(view, path.slice(0, -1));
  if (list.found && Array.isArray(list.value)) {
    choices.push(countChoice({ ...at, pointer: pointerTo(path.slice(0, -1)) }, list.value, found.value));
  }
  return [...choices, { label: 'It is gone', check: { kind: 'value_absent', ...at } }];
}
