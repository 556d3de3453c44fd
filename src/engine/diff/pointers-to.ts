import type { Json } from '../base/json-value';
import { take } from '../base/lazily';
import type { HomeViews } from '../capture/types';
import type { LensName } from '../formats/lens';
import { fileParts } from '../formats/tree/file-parts';
import type { Condition } from '../formats/tree/form';
import { isEntry, isWithin, type Part, type Step } from '../formats/tree/part';
import { printPointer } from '../pointer/pointer';
import { resolve } from '../pointer/resolve';
import { countMatching, namingsOf, storedList, type Trust } from './naming';
import { pairMembers, type Pairing } from './pair';

type Path = readonly Step[];

const MAX_POINTERS = 8;
const SPELLINGS_A_STEP = 4;
/** A selector that spells the value being read could only fail by not finding it. */
const READ_PENALTY = 10;

export interface Reading {
  views: HomeViews;
  /** The other recorded state. Selectors that hold there too come first. */
  other?: HomeViews;
  file: string;
  lens?: LensName;
}

// The page asks again and again about the same two documents.
const trees = new WeakMap<object, Part>();

function treeOf(views: HomeViews | undefined, { file, lens }: Reading): Part | undefined {
  const opened = views?.open(file, lens);
  if (opened?.kind !== 'view' || typeof opened.value !== 'object' || opened.value === null) return undefined;
  return trees.get(opened.value) ?? trees.set(opened.value, fileParts(views!, file, lens)!).get(opened.value);
}

/** Pointers to the place at a path of keys and positions, best first. A step is a position only where nothing names it. */
export function pointersTo(reading: Reading, path: Path): string[] {
  const opened = reading.views.open(reading.file, reading.lens);
  if (opened.kind !== 'view' || !resolve(opened.value, path.map(String)).found) return [];
  const way = partsAlong(treeOf(reading.views, reading), path);
  const steps = path.map((step) => [String(step)]);
  let partner = treeOf(reading.other, reading);
  for (const part of way.slice(1)) {
    const holder = partner;
    partner = holder && partnerIn(holder, part);
    const spellings = part.isMember ? selectorsOf(part, way.at(-1)!, holder, partner) : [];
    if (spellings.length > 0) steps[part.path.length - 1] = spellings;
  }
  const best = steps.map((spellings) => spellings[0]!);
  const others = steps.map((spellings, i) => spellings.slice(1).map((it) => best.with(i, it))).reverse();
  return [best, ...others.flat()].slice(0, MAX_POINTERS).map(printPointer);
}

function partsAlong(part: Part | undefined, path: Path, from = 0): Part[] {
  const leadsOn = (it: Part, at: number): boolean =>
    it.steps.every((step, i) => String(step) === String(path[at + i]));
  if (!part || !leadsOn(part, from)) return [];
  const at = from + part.steps.length;
  return [
    part,
    ...partsAlong(
      part.children.find((it) => it.steps.length > 0 && leadsOn(it, at)),
      path,
      at,
    ),
  ];
}

const pairings = new WeakMap<Part, WeakMap<Part, Pairing>>();

function partnerIn(holder: Part, part: Part): Part | undefined {
  if (!part.isMember) return holder.isLeaf ? undefined : holder.field(part.name);
  // Entries go by name alone, so that no other entry is unpacked.
  if (isEntry(part)) return holder.members.find((it) => it.entryName === part.entryName);
  const list = part.parent!;
  const known = pairings.get(list) ?? pairings.set(list, new WeakMap()).get(list)!;
  if (!known.has(holder)) known.set(holder, pairMembers(list.members, holder.members));
  return holder.members[known.get(holder)!.partners[list.members.indexOf(part)]!];
}

function selectorsOf(
  member: Part,
  read: Part,
  holder: Part | undefined,
  partner: Part | undefined,
): string[] {
  const trust: Trust = (leaf) => (isWithin(leaf, read) && read !== member ? READ_PENALTY : 0);
  const otherList = holder && storedList({ parent: holder });
  const holdsThere = (conditions: Condition[]): boolean =>
    countMatching(otherList!, conditions, member) === Number(!!partner) &&
    (!partner || countMatching([(partner.raw ?? partner.value) as Json], conditions, member) === 1);
  const namings = [
    ...(otherList ? take(namingsOf(member, trust, holdsThere), SPELLINGS_A_STEP) : []),
    ...take(namingsOf(member, trust), SPELLINGS_A_STEP),
  ];
  return [...new Set(namings.map((it) => it.selector))].slice(0, SPELLINGS_A_STEP);
}
