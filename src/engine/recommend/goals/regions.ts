import { escapeRegExp } from '../../capture/scrub';
import type { Part } from '../../formats/tree/part';
import { titleOf } from '../../formats/tree/records';
import type { SingleCheck } from '../../task/schema';
import { numberOf } from '../../base/number';
import type { Site } from './site';

const AXES = [
  { start: /^c?x$/i, extent: /^(width|w)$/i },
  { start: /^c?y$/i, extent: /^(height|h)$/i },
];
const SIBLINGS_READ = 500;

function measure(record: Part, name: RegExp): { leaf: Part; value: number } | undefined {
  const leaf = record.fields.find((it) => it.isLeaf && name.test(it.label));
  const value = numberOf(leaf?.value);
  return leaf && value !== undefined ? { leaf, value } : undefined;
}

function isNamedAsRegion(shape: Part, { prompt }: Site): boolean {
  const title = titleOf(shape)?.text;
  const inside = String.raw`\b(?:on|in|inside|within)\b(?: \w+){0,4}? ["“']?`;
  return !!title && new RegExp(String.raw`${inside}${escapeRegExp(title)}\b`, 'i').test(prompt.text);
}

/** A new shape that goes "anywhere on the lawn" must lie within the older shape of that name. */
export function regionChecks(added: Part, site: Site): SingleCheck[] {
  const point = AXES.map(({ start }) => measure(added, start));
  if (!point.every((it) => it && site.freedomAt(it.leaf))) return [];
  for (const region of added.parent!.members.slice(0, SIBLINGS_READ)) {
    if (site.zones.isNew(region) || !isNamedAsRegion(region, site)) continue;
    const checks = AXES.flatMap(({ start, extent }, axis): SingleCheck[] => {
      const [from, length] = [measure(region, start)?.value, measure(region, extent)?.value];
      const { leaf, value } = point[axis]!;
      const pointer = site.pointerTo(leaf);
      if (!pointer || from === undefined || length === undefined || value < from || value > from + length)
        return [];
      return [{ kind: 'value_compare', ...site.source, pointer, at_least: from, at_most: from + length }];
    });
    if (checks.length === AXES.length) return checks;
  }
  return [];
}
