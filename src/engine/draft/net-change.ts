import { isObject, type Json } from '../base/json-value';
import { flatMapped, take } from '../base/lazily';
import type { XmlNode } from '../formats/types';
import { escapeSegment, printPointer } from '../pointer/pointer';
import { unreadParts, type FileChange } from './file-change';
import type { ValuePair } from './json/value-pair';
import type { LineChange } from './line-change';
import type { DraftDifference } from './places/types';
import type { TableChange } from './table-change';
import type { ListedChange, NetChange } from './types';
import { segmentsOf } from './values/pointer';
import type { ElementPair } from './xml/element-pair';

const LISTED = 100;
const LONGEST_POINTER = 4096;

type Kind = DraftDifference['kind'];
type Listing = (kind: Kind) => { listed: Iterable<string>; count: number };

export function netChange(change: FileChange): NetChange {
  const { seed, end, comparison } = change;
  if (!seed.present) return { kind: 'created' };
  if (!end.present) return { kind: 'deleted' };
  if (seed.error !== null || end.error !== null) return { kind: 'unreadable' };
  if (seed.parsed?.format !== end.parsed?.format) return { kind: 'format' };
  if (comparison.by === 'nothing') return { kind: 'content' };
  if (comparison.by === 'lines') return ofLines(comparison.lines);
  const complete = unreadParts(change).length === 0;
  if (comparison.by === 'rows') {
    if (comparison.tables.length === 0) return { kind: 'content' };
    return listed('rows', complete, rowListing(comparison.tables));
  }
  const { format, differences } = comparison;
  return format === 'keyfile'
    ? listed('keys', complete, keyListing(differences))
    : listed('values', complete, placeListing(differences));
}

function listed(kind: ListedChange['kind'], complete: boolean, listing: Listing): ListedChange {
  const [added, removed, changed] = [listing('added'), listing('removed'), listing('changed')];
  return {
    kind,
    added: take(added.listed, LISTED),
    removed: take(removed.listed, LISTED),
    changed: take(changed.listed, LISTED),
    added_count: added.count,
    removed_count: removed.count,
    changed_count: changed.count,
    complete,
  };
}

function whole(items: string[]): ReturnType<Listing> {
  return { listed: items, count: items.length };
}

function ofLines({ atSeed, atEnd, added, removed, recounted }: LineChange): ListedChange {
  const counts = recounted.map((line) => ({ line, baseline: atSeed.get(line)!, final: atEnd.get(line)! }));
  const lines = {
    added: [...added, ...counts.filter((it) => it.final > it.baseline).map((it) => it.line)],
    removed: [...removed, ...counts.filter((it) => it.final < it.baseline).map((it) => it.line)],
    changed: [],
  };
  return { ...listed('lines', true, (kind) => whole(lines[kind])), line_counts: counts.slice(0, LISTED) };
}

function rowListing(tables: readonly TableChange[]): Listing {
  return (kind) =>
    whole(
      tables.flatMap(({ table, rows }) =>
        rows.flatMap((row) => (row.kind === kind ? `${table}:${row.label}` : [])),
      ),
    );
}

function keyListing(differences: readonly DraftDifference[]): Listing {
  return (kind) =>
    whole(
      differences.flatMap(({ kind: its, place, key }) =>
        its === kind ? `${place.parent?.label}/${escapeSegment(key)}` : [],
      ),
    );
}

function placeListing(differences: readonly DraftDifference[]): Listing {
  return (kind) => {
    const ofKind = differences.filter((it) => it.kind === kind);
    const printed = (segments: readonly string[]): string[] =>
      [printPointer(segments)].filter((it) => it.length <= LONGEST_POINTER);
    return {
      listed: flatMapped(flatMapped(ofKind, placesOf), printed),
      count: ofKind.reduce((sum, it) => sum + sizeOf(it), 0),
    };
  };
}

/** What came or went is listed with everything in it. */
function placesOf(difference: DraftDifference): Iterable<readonly string[]> {
  if (difference.kind !== 'changed' && difference.part === 'element') return inElement(difference.place);
  if (difference.kind !== 'changed' && difference.part === 'value') return inValue(difference.place);
  return [segmentsOf(difference)];
}

function* inElement(pair: ElementPair): Generator<readonly string[]> {
  const { segments, element } = pair;
  yield segments;
  for (const key of Object.keys(element.attributes)) yield [...segments, 'attributes', key];
  for (const [at, child] of element.children.entries())
    if (typeof child === 'string') yield [...segments, 'children', `${at}`];
  yield* flatMapped(pair.children, inElement);
}

function* inValue(pair: ValuePair): Generator<readonly string[]> {
  yield pair.segments;
  yield* flatMapped(pair.children(), inValue);
}

function sizeOf({ kind, part, place }: DraftDifference): number {
  if (kind === 'changed') return 1;
  return part === 'element' ? nodesIn(place.element) : part === 'value' ? valuesIn(place.value) : 1;
}

function nodesIn(node: XmlNode): number {
  if (typeof node === 'string') return 1;
  return node.children.reduce((sum, child) => sum + nodesIn(child), 1 + Object.keys(node.attributes).length);
}

function valuesIn(value: Json): number {
  const members = Array.isArray(value) ? value : isObject(value) ? Object.values(value) : [];
  return members.reduce<number>((sum, member) => sum + valuesIn(member), 1);
}
