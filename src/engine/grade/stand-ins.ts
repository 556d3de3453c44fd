// Holding a tree of 100,000 records costs as much as parsing it. A task of plain checks reaches few of them,
// so each of the others is parsed, and then gives its place to an earlier one that no check can tell from it.
import { parsePointer, positionOf } from '../pointer/pointer';
import { parseSelector, selectorTest } from '../pointer/selector';
import { checksOf, singleChecks } from '../task/checks';
import type { CheckOf, SingleCheck, Task } from '../task/schema';
import { baseName } from '../base/home';
import type { Codecs, StandIn, XmlElement } from '../formats/types';

/** The first members of a list stay as they are, since a pointer that misses says what is there instead. */
const ALWAYS_KEPT = 1000;
const PLAIN_KINDS = ['value_equals', 'value_absent', 'text_equals', 'text_contains', 'member_count'] as const;
const INDIRECT_FIELDS = ['lens', 'reader', 'selector_from', 'value_from'];

type PlainCheck = CheckOf<(typeof PLAIN_KINDS)[number]>;
type Test = (element: XmlElement, index: number) => boolean;

/** What one check asks of the elements at one depth. */
interface Step {
  test: Test;
  /** It only counts those that pass, where a pointer would go into them. */
  counts: boolean;
}

/** A check's steps down from the root. Below the last it may read everything. */
type Route = Step[];

/** Views read with this serve the task's own checks, and nothing else. */
export function standInsFor(task: Task): Codecs['standInFor'] {
  const checks = singleChecks(checksOf(task));
  if (checks.some(({ kind }) => kind === 'rest_unchanged' || kind === 'as_recorded')) return undefined;
  return (name) => {
    const pointing = checks.filter((it) => 'pointer' in it && baseName(it.file) === name);
    return pointing.length > 0 && pointing.every(isPlain) ? standInOf(pointing.map(routeOf)) : undefined;
  };
}

function isPlain(check: SingleCheck): check is PlainCheck {
  return PLAIN_KINDS.some((it) => it === check.kind) && !INDIRECT_FIELDS.some((field) => field in check);
}

function routeOf(check: PlainCheck): Route {
  const segments = parsePointer(check.pointer);
  const route: Route = [];
  for (let at = 1; segments[at] === 'children'; at += 2) {
    const counts = at === segments.length - 1 && check.kind === 'member_count';
    const segment = (counts ? check.matching : segments[at + 1]) ?? '';
    const position = positionOf(segment);
    const conditions = counts && segment === '' ? [] : parseSelector(segment);
    if (position !== undefined) route.push({ test: (_, index) => index <= position, counts: false });
    // A value with a slash may be a path, which matches in more spellings than one.
    else if (!conditions || conditions.some(({ value }) => value.includes('/'))) break;
    else route.push({ test: selectorTest(conditions, { xml: true }), counts });
    if (conditions?.some(({ key }) => key[0] === '>')) break;
  }
  return route;
}

function standInOf(routes: readonly Route[]): StandIn {
  const levels = Array.from({ length: Math.min(...routes.map((it) => it.length)) }, (_, depth) => ({
    steps: routes.map((route) => route[depth]!),
    byCounts: new Map<string, XmlElement>(),
  }));
  return (element, depth, index) => {
    if (index < ALWAYS_KEPT || depth > levels.length) return element;
    const { steps, byCounts } = levels[depth - 1]!;
    let counted = '';
    for (let i = 0; i < steps.length; i++) {
      if (!steps[i]!.test(element, index)) continue;
      if (!steps[i]!.counts) return element;
      counted += String.fromCharCode(i);
    }
    const earlier = byCounts.get(counted);
    if (!earlier) byCounts.set(counted, element);
    return earlier ?? element;
  };
}
