// The recorded states never change, so a verifier need not parse a large file's two versions on every run. It carries
// an excerpt of each, made at export. The excerpt can only accept: any doubt goes to the full comparison.

import { own, type Json } from '../../base/json-value';
import { isStatePath } from '../../capture/roles/places';
import type { HomeViews } from '../../capture/types';
import { FreePlaces } from '../../diff/free-places';
import { RecordedChange } from '../../diff/recorded-change';
import type { Place } from '../../diff/rule';
import type { Lens, LensName } from '../../formats/lens';
import { storageOf } from '../../formats/named-kind';
import { hasTextFacts, textFacts, viewParts, type View } from '../../formats/tree/file-parts';
import type { Part } from '../../formats/tree/part';
import { parsePointer, positionOf } from '../../pointer/pointer';
import { sameFile } from '../covered-files';
import { canonicalFor } from '../match';
import type { GradeInput, Reference } from '../types';
import { cutsOf, MARGIN, withoutCuts, type Cuts } from './cuts';
import { policyFor } from './recorded-files';
import type { RecordedCheck } from './schema';

const SMALLEST_BYTES = 50_000;
const LARGEST_EXCERPT = 400_000;

export type Excerpt = {
  lens: LensName | null;
  format: View['format'];
  cuts: Cuts;
  seed: Json;
  end: Json;
  /** How the end is stored, and what its view leaves out. */
  facts: string;
};

function factsOf(views: HomeViews, path: string, view: View, lens: Lens | undefined): string {
  const file = views.parsed(path)!;
  const { fields = [], members = [] } = hasTextFacts(file, view.format, lens?.name)
    ? textFacts(viewParts(view, lens), file, view.format)
    : {};
  return JSON.stringify([
    view.format,
    views.lensFor(path),
    storageOf(file, lens),
    [...fields, ...members].map((it) => it.text),
  ]);
}

/** Undefined for a file that is small, or of which the edit leaves too little alone. */
export function excerptOf(
  reference: Reference,
  path: string,
  lens: LensName | undefined,
): Excerpt | undefined {
  const { seed, end } = reference;
  if ((end.parsed(path)?.bytes.length ?? 0) < SMALLEST_BYTES || sameFile(seed, end, path)) return undefined;
  const [before, after] = [seed.open(path, lens), end.open(path, lens)];
  if (before.kind !== 'view' || after.kind !== 'view' || after.format === 'zip') return undefined;
  const used = end.toolkit.lenses.find(({ name }) => name === lens);
  const facts = factsOf(end, path, after, used);
  const cuts = factsOf(seed, path, before, used) === facts && cutsOf(before.value, after.value);
  if (!cuts) return undefined;
  const excerpt = {
    lens: lens ?? null,
    format: after.format,
    cuts,
    seed: withoutCuts(before.value, cuts)!,
    end: withoutCuts(after.value, cuts)!,
    facts,
  };
  return JSON.stringify(excerpt).length <= LARGEST_EXCERPT ? excerpt : undefined;
}

/** Whether the excerpt shows that the graded file is stored as recorded and has no findings on this side. */
export function passesByExcerpt(
  path: string,
  side: 'undone' | 'damage',
  check: RecordedCheck,
  input: GradeInput,
): boolean {
  const { views, reference } = input;
  const excerpt = own(reference?.excerpts ?? {}, path);
  const policy = policyFor(check, input);
  if (
    !excerpt ||
    [...(check.except ?? []), ...(check.watch ?? []), ...policy.map((it) => it.place)].some(countsPastMargin)
  )
    return false;
  const lens = views.toolkit.lenses.find(({ name }) => name === excerpt.lens);
  const opened = views.open(path, excerpt.lens ?? undefined);
  if (opened.kind !== 'view' || factsOf(views, path, opened, lens) !== excerpt.facts) return false;
  const graded = withoutCuts(opened.value, excerpt.cuts);
  if (graded === undefined) return false;
  const treeOf = (value: Json): Part => viewParts({ format: excerpt.format, value }, lens);
  const change = new RecordedChange(treeOf(excerpt.end), () => treeOf(excerpt.seed), canonicalFor(input));
  // What refers to an id may lie in a stretch that was cut.
  if (change.comparisonWith(treeOf(graded)).renumbered.size > 0) return false;
  return (
    change.judge(treeOf(graded), new FreePlaces(path, check, policy), isStatePath(path))[side].length === 0
  );
}

/** A position past the margin is another one in the excerpt. */
function countsPastMargin({ pointer = '' }: Place): boolean {
  return parsePointer(pointer).some((step) => (positionOf(step) ?? 0) >= MARGIN);
}
