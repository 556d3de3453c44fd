import { jsonEqual, own } from '../../base/json-value';
import { shown } from '../../base/shown';
import { contentDigest, type Media } from '../../formats/audio/model';
import { requireMade, requireReference, requireView } from '../open-file';
import { failed, PASSED } from '../outcome';
import type { GradeInput, Outcome } from '../types';
import type { TaggedCheck } from './schema';
import { soundAt, soundFault } from './sound';

/** Some taggers fill these in by themselves. */
export const COUNTS = ['tracks', 'discs'];

export function gradeTagged(check: TaggedCheck, input: GradeInput): Outcome {
  const { seed } = requireReference(input);
  const from = check.from ?? check.file;
  const source = requireView<Media>(seed, from, 'audio');
  const found = requireMade<Media>(input.views, check.file, 'audio');
  const unasked = Object.keys(found.tags).flatMap((name) => (COUNTS.includes(name) ? [] : [[name, '']]));
  const wrongTag = tagFault({ ...Object.fromEntries(unasked), ...source.tags, ...check.tags }, found);
  if (wrongTag) return failed(wrongTag);
  const cover = check.cover ? seed.parsed(check.cover)?.bytes : undefined;
  const covers = check.cover === undefined ? source.covers : cover && [contentDigest([cover])];
  if (!jsonEqual(covers ?? [], found.covers ?? []))
    return failed(found.covers ? 'it has another cover' : 'it has no cover');
  const wrongSound =
    source.content === found.content
      ? undefined
      : soundFault({}, soundAt(seed, from), soundAt(input.views, check.file));
  return wrongSound ? failed(wrongSound) : PASSED;
}

export function tagFault(wanted: Media['tags'], found: Media): string | undefined {
  const valueIn = (tags: Media['tags'], name: string): string => String(own(tags, name) ?? '').trim();
  const name = Object.keys(wanted).find((it) => valueIn(wanted, it) !== valueIn(found.tags, it));
  return (
    name &&
    `its ${name.replace('_', ' ')} is ${shown(own(found.tags, name))}, not ${shown(wanted[name] || undefined)}`
  );
}
