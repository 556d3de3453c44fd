import type { Json } from '../base/json-value';
import { escapeRegExp } from '../capture/scrub';
import { isEntry, isLine, lineage, type Part } from '../formats/tree/part';
import { parsePointer } from '../pointer/pointer';
import { parseSelector, selectorTest } from '../pointer/selector';

/** An entry of `except` or `watch`. */
export interface Place {
  file: string;
  pointer?: string;
  line?: string;
  only?: 'order' | 'additions' | 'layout';
  reason?: string;
}

/** One step of a pointer to a part, with what is found there. */
type Stop = { key: string; part: Part | undefined };

function glob(pattern: string, anyRun: string, tail = ''): RegExp {
  return new RegExp(`^${pattern.split('*').map(escapeRegExp).join(anyRun)}${tail}$`, 's');
}

export function namesFile(pattern: string, path: string): boolean {
  return glob(pattern, '[^/]*', '(/.*)?').test(path);
}

/** A property of a style, and a fact such as the encoding, are one step further, under their own name. */
function stopsTo(part: Part): Stop[] {
  return lineage(part)
    .reverse()
    .flatMap((at) => {
      const steps = at.steps.length === 0 && at.parent && at.inner !== 'line' ? [at.label] : at.steps;
      return steps.map((key, i) => ({ key: String(key), part: i === steps.length - 1 ? at : undefined }));
    });
}

type StepTest = (stop: Stop) => boolean;

function stepTest(segment: string): StepTest {
  const conditions = parseSelector(segment);
  if (!conditions) {
    const pattern = segment.includes('*') ? glob(segment, '.*') : undefined;
    return ({ key }) => pattern?.test(key) ?? key === segment;
  }
  const test = selectorTest(conditions, { lens: true });
  const entryName = conditions.length === 1 && glob(conditions[0]!.value, '.*');
  return ({ key, part }) => {
    if (!part?.isMember) return key === segment;
    if (isEntry(part)) return entryName !== false && entryName.test(part.entryName!);
    if (part.role === 'row') return test(Object.fromEntries(part.fields.map((it) => [it.name, it.text])));
    return test((part.raw ?? part.value) as Json);
  };
}

/** The places of one file, ready to be tried on many parts. */
export class Places {
  private readonly entries: { place: Place; steps: (StepTest | '**')[] }[];

  constructor(places: readonly Place[] | undefined, path: string) {
    this.entries = (places ?? [])
      .filter((place) => namesFile(place.file, path))
      .map((place) => ({
        place,
        steps: parsePointer(place.pointer ?? '').map((it) => (it === '**' ? it : stepTest(it))),
      }));
  }

  /** The first place, of those with this `only` or none, that the part lies at or under. */
  around(part: Part, only?: Place['only']): Place | undefined {
    return this.find(part, (place) => place.only === undefined || place.only === only, false);
  }

  /** Whether a place names this very part. */
  names(part: Part): boolean {
    return this.find(part, () => true, true) !== undefined;
  }

  /** Whether a place lies inside the part. */
  liesUnder(part: Part): boolean {
    const stops = stopsTo(part);
    return this.entries.some(({ steps }) => {
      const wildcard = steps.indexOf('**');
      return stops.every(
        (stop, i) => (wildcard >= 0 && i >= wildcard) || (steps[i] as StepTest | undefined)?.(stop),
      );
    });
  }

  private find(part: Part, applies: (place: Place) => boolean, exactly: boolean): Place | undefined {
    if (this.entries.length === 0) return undefined;
    const stops = stopsTo(part);
    return this.entries.find(({ place, steps }) => {
      if (!applies(place)) return false;
      const isText = isLine(part) || part.inner === 'comment';
      const holds = (line: string): boolean =>
        line.trim() ? part.text.includes(line) : part.text.trim() === '';
      if (place.line !== undefined && !(isText && holds(place.line))) return false;
      const reaches = (step: number, stop: number): boolean => {
        const test = steps[step];
        if (test === undefined) return !exactly || stop === stops.length || place.line !== undefined;
        if (test === '**') return reaches(step + 1, stop) || (stop < stops.length && reaches(step, stop + 1));
        // A pointer to an element's children names the element as a list.
        if (stop === stops.length)
          return step === steps.length - 1 && /\/(children|lines|rows)$/.test(place.pointer!);
        return test(stops[stop]!) && reaches(step + 1, stop + 1);
      };
      return reaches(0, 0);
    })?.place;
  }
}
