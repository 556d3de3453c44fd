import { numberOf } from '../../base/number';
import { escapeRegExp } from '../../capture/scrub';
import type { Part } from '../../formats/tree/part';
import { titleOf } from '../../formats/tree/records';
import { speaksOfPlace } from '../../task/prompt/intent';
import type { SingleCheck } from '../../task/schema';
import type { GoalContext } from './goal-context';

const AXES = [
  { start: /^c?x$/i, extent: /^(width|w)$/i, words: /\b(left|right|east|west|corner|middle)\b/ },
  {
    start: /^c?y$/i,
    extent: /^(height|h)$/i,
    words: /\b(above|below|top|bottom|north|south|corner|middle)\b/,
  },
];
const SIBLINGS_READ = 500;

function measure(record: Part, name: RegExp): { leaf: Part; value: number } | undefined {
  const leaf = record.fields.find((it) => it.isLeaf && name.test(it.label));
  const value = numberOf(leaf?.value);
  return leaf && value !== undefined ? { leaf, value } : undefined;
}

function isNamedAsRegion(shape: Part, { prompt }: GoalContext): boolean {
  const title = titleOf(shape)?.text;
  const inside = String.raw`\b(?:on|in|inside|within)\b(?: \w+){0,4}? ["“']?`;
  return !!title && new RegExp(String.raw`${inside}${escapeRegExp(title)}\b`, 'i').test(prompt.text);
}

/** A new shape that goes "anywhere on the lawn" must lie within the older shape of that name. */
export function regionChecks(added: Part, context: GoalContext): SingleCheck[] {
  const point = AXES.map(({ start }) => measure(added, start));
  if (!point.every((it) => it && context.freedomAt(it.leaf))) return [];
  for (const region of added.parent!.members.slice(0, SIBLINGS_READ)) {
    if (context.editedParts.isNew(region) || !isNamedAsRegion(region, context)) continue;
    const checks = AXES.flatMap(({ start, extent }, axis): SingleCheck[] => {
      const [from, length] = [measure(region, start)?.value, measure(region, extent)?.value];
      const { leaf, value } = point[axis]!;
      const pointer = context.pointerTo(leaf);
      if (!pointer || from === undefined || length === undefined || value < from || value > from + length)
        return [];
      return [{ kind: 'value_compare', ...context.source, pointer, at_least: from, at_most: from + length }];
    });
    if (checks.length === AXES.length) return checks;
  }
  return speaksOfPlace(context.prompt.instruction) ? sideChecks(added, context) : [];
}

/** One that goes "left of the lamp" must stay on its side of that shape; one "in a corner", near where it was put. */
function sideChecks(added: Part, context: GoalContext): SingleCheck[] {
  const others = added.parent!.members.slice(0, SIBLINGS_READ).filter((it) => !context.editedParts.isNew(it));
  const neighbour = others.find((it) => context.prompt.says(titleOf(it)?.text ?? ''));
  const axes = AXES.flatMap(({ start, words }) => {
    const { leaf, value } = measure(added, start)!;
    const pointer = context.pointerTo(leaf);
    const values = (neighbour ? [neighbour] : others).flatMap((it) => measure(it, start)?.value ?? []);
    const reach = Math.max(...values.map((it) => Math.abs(value - it)));
    return pointer && reach > 0
      ? [{ pointer, value, from: values[0]!, reach, isSaid: words.test(context.prompt.instruction) }]
      : [];
  });
  const within = (pointer: string, bounds: { at_least?: number; at_most?: number }): SingleCheck => ({
    kind: 'value_compare',
    ...context.source,
    pointer,
    ...bounds,
  });
  const said = axes.filter((it) => it.isSaid);
  if (!neighbour)
    return said.map(({ pointer, value, reach }) =>
      within(pointer, { at_least: value - reach / 2, at_most: value + reach / 2 }),
    );
  return said.map(({ pointer, value, from }) =>
    within(pointer, value < from ? { at_most: from } : { at_least: from }),
  );
}
