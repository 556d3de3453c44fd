import { singular } from '../base/names';
import { cut } from '../base/shown';
import { parsePointer, positionOf } from './pointer';
import { parseSelector, type Condition } from './selector';

/** Steps of a view's own shape, which say nothing about the document. */
const STRUCTURE = new Set(['root', 'children', 'attributes', 'entries', 'view', 'groups', 'tables', 'cells']);
const TYPE_TAG = /(^|:)(string|number|bool|integer|float|real|enum)$/i;
const PARTS_SHOWN = 3;

export const WHOLE_FILE = 'the whole file';

/** A pointer as a person would say it: `amount of ope “Greenleaf Market”`. */
export function describePlace(pointer: string): string {
  const segments = parsePointer(pointer);
  const parts: string[] = [];
  segments.forEach((segment, i) => {
    const conditions = parseSelector(segment);
    const position = positionOf(segment);
    const list = segments[i - 1] ?? '';
    if (!conditions && position === undefined) {
      if (!STRUCTURE.has(segment) || list === 'attributes') parts.push(segment.replaceAll('_', ' '));
      return;
    }
    const isUnnamed = STRUCTURE.has(list) || positionOf(list) !== undefined || parts.length === 0;
    const kind = isUnnamed ? '' : singular(parts.pop()!);
    const tag = list === 'children' ? conditions?.find(({ key }) => key === 'name')?.value : undefined;
    // `<property name="label">` is the label, and the `<string>` inside it is nothing more.
    if (tag && conditions!.length === 2 && /(property|attribute)$/i.test(tag))
      parts.push(conditions![1]!.value);
    else if (tag && conditions!.length === 1 && parts.length > 0 && TYPE_TAG.test(tag)) return;
    else if (conditions) parts.push(describeMember(conditions, kind, list === 'children'));
    else
      parts.push(list === 'children' && position === 0 ? 'first part' : `${kind || 'item'} ${position! + 1}`);
  });
  const [last, owner, ...outer] = mostTelling(parts).reverse();
  if (last === undefined) return WHOLE_FILE;
  const link = last.includes('“') ? 'in' : 'of';
  return [owner === undefined ? last : `${last} ${link} ${owner}`, ...outer].join(' in ');
}

/** The last two steps, then the nearest ones that have a name. */
function mostTelling(parts: string[]): string[] {
  const outer = parts.slice(0, -2).filter((part) => /“(?!.*\.xml”)/.test(part));
  return parts.length <= 2 ? parts : [...outer.slice(2 - PARTS_SHOWN), ...parts.slice(-2)];
}

/** `inXml`: the condition on `name` is then the member's tag. */
export function describeMember(conditions: readonly Condition[], kind: string, inXml: boolean): string {
  const tag = inXml ? conditions.find(({ key }) => key === 'name') : undefined;
  const names = conditions
    .filter((condition) => condition !== tag)
    .map(({ key, value }) =>
      /^-?[\d.]+$/.test(value) ? `${key.replace(/^[@>]/, '')} ${value}` : quoted(value, 48),
    );
  return [tag?.value.replace(/^.*:/, '') ?? kind, names.join(', ')].filter(Boolean).join(' ');
}

export function quoted(text: string, length = 80): string {
  return `“${cut(text.replace(/\r?\n/g, '⏎'), length)}”`;
}
