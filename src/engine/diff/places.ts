import { parseAddress } from '../base/cell-range';
import type { Json } from '../base/json-value';
import { escapeRegExp } from '../capture/scrub';
import { isEntry, isLine, type Part } from '../formats/tree/part';
import { parsePointer } from '../pointer/pointer';
import { parseSelector, selectorTest } from '../pointer/selector';
import type { Place, Rule } from './rule';

/** One step of a pointer to a part. The last of a part's steps comes with the part. */
type StepTest = (key: string, part: Part | undefined) => boolean;

interface Entry {
  rule: Rule;
  steps: (StepTest | '**')[];
  /** A pointer to an element's children names the element as a list. */
  endsInList: boolean;
}

/** How far the places have been followed on the way down to one part. */
interface Progress {
  open: [entry: Entry, step: number][];
  /** The places that name this part or one around it, each with that part. The nearest come first. */
  reached: Match[];
}

export interface Match {
  rule: Rule;
  at: Part;
}

const NOWHERE: Progress = { open: [], reached: [] };

function glob(pattern: string, anyRun: string, tail = ''): RegExp {
  return new RegExp(`^${pattern.split('*').map(escapeRegExp).join(anyRun)}${tail}$`, 's');
}

export function namesFile(pattern: string, path: string): boolean {
  return pattern === path || glob(pattern, '[^/]*', '(/.*)?').test(path);
}

/** `B2:C9`, `B:C` or `2:9`, as a step among a sheet's cells. */
function rangeTest(segment: string): StepTest | undefined {
  const [, left, top, right, bottom] = /^([A-Z]{0,3})(\d*):([A-Z]{0,3})(\d*)$/.exec(segment) ?? [];
  const from = parseAddress(`${left || 'A'}${top || 1}`);
  const to = parseAddress(`${right || 'ZZZ'}${bottom || 9_999_999}`);
  if (!(left || top) || !from || !to) return undefined;
  return (key) => {
    const cell = parseAddress(key);
    if (!cell) return key === segment;
    return (
      cell.column >= from.column && cell.column <= to.column && cell.row >= from.row && cell.row <= to.row
    );
  };
}

function stepTest(segment: string): StepTest {
  const conditions = parseSelector(segment);
  if (!conditions) {
    const pattern = segment.includes('*') ? glob(segment, '.*') : undefined;
    return rangeTest(segment) ?? ((key) => pattern?.test(key) ?? key === segment);
  }
  const test = selectorTest(conditions, { lens: true });
  const entryName = conditions.length === 1 && glob(conditions[0]!.value, '.*');
  return (key, part) => {
    if (!part?.isMember) return key === segment;
    if (isEntry(part)) return entryName !== false && entryName.test(part.entryName!);
    if (part.role === 'row') return test(Object.fromEntries(part.fields.map((it) => [it.name, it.text])));
    return test((part.raw ?? part.value) as Json);
  };
}

/** `**` may stand for no step at all. */
function withSkips(open: Progress['open']): Progress['open'] {
  return open.flatMap((it): Progress['open'] =>
    it[0].steps[it[1]] === '**' ? [it, ...withSkips([[it[0], it[1] + 1]])] : [it],
  );
}

/** The rules of one file, ready to be tried on many parts. */
export class Places {
  private readonly entries: Entry[];
  private readonly known = new WeakMap<Part, Progress>();

  constructor(rules: readonly Rule[], path: string) {
    this.entries = rules
      .filter(({ place }) => namesFile(place.file, path))
      .map((rule) => ({
        rule,
        steps: parsePointer(rule.place.pointer ?? '').map((it) => (it === '**' ? it : stepTest(it))),
        endsInList: /\/(children|lines|rows)$/.test(rule.place.pointer ?? ''),
      }));
  }

  static of(places: readonly Place[], path: string): Places {
    return new Places(
      places.map((place) => ({ place, expect: 'any', basis: 'author', reason: '' })),
      path,
    );
  }

  /** The rules whose place the part lies at or under. */
  matches(part: Part): Match[] {
    const isText = isLine(part) || part.inner === 'comment';
    const holds = (line: string): boolean =>
      isText && (line.trim() ? part.text.includes(line) : part.text.trim() === '');
    return this.progressAt(part).reached.flatMap(({ rule, at }) => {
      const { line } = rule.place;
      return line === undefined ? { rule, at } : holds(line) ? { rule, at: part } : [];
    });
  }

  /** The first rule, of those with this `only` or none, that the part lies at or under. */
  around(part: Part, only?: Place['only']): Rule | undefined {
    return this.matches(part).find(({ rule: { place } }) => place.only === undefined || place.only === only)
      ?.rule;
  }

  /** Whether a place names this very part. */
  names(part: Part): boolean {
    return this.matches(part).some(({ at }) => at === part);
  }

  /** Whether a place is this part, or may lie inside it. */
  liesUnder(part: Part): boolean {
    return this.progressAt(part).open.length > 0;
  }

  private progressAt(part: Part): Progress {
    if (this.entries.length === 0) return NOWHERE;
    const known = this.known.get(part);
    if (known) return known;
    const above: Progress = part.parent
      ? this.progressAt(part.parent)
      : { open: withSkips(this.entries.map((entry) => [entry, 0])), reached: [] };
    if (above.open.length === 0) return above;
    // A property of a style, and a fact such as the encoding, are one step further, under their own name.
    const keys = part.steps.length === 0 && part.parent && part.inner !== 'line' ? [part.label] : part.steps;
    const open = keys.reduce<Progress['open']>(
      (before, key, i) =>
        withSkips(
          before.flatMap(([entry, step]): Progress['open'] => {
            const test = entry.steps[step];
            if (test === '**') return [[entry, step]];
            return test?.(String(key), i === keys.length - 1 ? part : undefined) ? [[entry, step + 1]] : [];
          }),
        ),
      above.open,
    );
    const here = open.filter(([{ steps, endsInList }, step]) => step >= steps.length - Number(endsInList));
    const whole = part.parent
      ? []
      : this.entries.filter(
          ({ steps }) =>
            steps.length <= keys.length &&
            steps.every((test, i) => test === '**' || test(String(keys[i]), undefined)),
        );
    const reached = [...here.map(([entry]) => entry), ...whole].map(({ rule }) => ({ rule, at: part }));
    const progress = { open, reached: reached.length > 0 ? [...reached, ...above.reached] : above.reached };
    if (!part.isLeaf) this.known.set(part, progress);
    return progress;
  }
}
