import { isObject, type Json } from '../base/json-value';
import { isDecimal, isToken } from '../base/value-shapes';
import { isStatePath } from '../capture/roles/places';
import { hintFor } from '../diff/hints/hint';
import { isStamp } from '../diff/hints/stamps';
import { referencesOf } from '../diff/references';
import { geometryOf } from '../formats/tree/geometry';
import { isLine, leavesOf, lineage, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import type { XmlElement } from '../formats/types';
import { isRun } from '../formats/xml/tags';
import { holdsWords } from '../task/prompt/spelling';
import { freshId } from './near-miss';
import { isWritable, type Rewrite } from './rewrite';
import type { Subject } from './subject';
import type { Trial } from './types';
import { placeWords, sentence, valueWords } from './wording';

const LEAVES_READ = 2000;
const SECONDS = /(?<=\d:\d\d:)\d\d|(?<=\d{8}T\d{4})\d\d|(?<=^1\d{7})\d\d/;

type Vary = (
  subject: Subject,
  written: Part[],
) => { clause: string; rewrite: Rewrite; part?: Part } | undefined;

/** Ways in which the same work can be stored. `written` holds the values that the recording changed or added. */
const HARMLESS: Record<string, Vary> = {
  fresh_ids(subject, written) {
    const { prompt } = subject.setting.task;
    const ids = written.filter(
      (it) => isOwnId(it) && subject.editedParts.isNew(it) && !holdsWords(prompt, it.text),
    );
    if (ids.length === 0) return undefined;
    const references = referencesOf(subject.root);
    const rewrite = subject.rewrite();
    const tokens = ids.filter((id) => isToken(id.text));
    for (const leaf of written) {
      if (ids.includes(leaf) || ids.includes(references.referent(leaf)!))
        rewrite.set(leaf, freshId(leaf.value!));
      else if (tokens.some((id) => leaf.text.includes(id.text))) {
        rewrite.set(
          leaf,
          tokens.reduce((text, id) => text.replaceAll(id.text, String(freshId(id.text))), leaf.text),
        );
      }
    }
    return { clause: 'what is new gets other ids', rewrite, part: ids[0] };
  },

  fresh_times(subject, written) {
    const stamps = written.filter((it) => isStamp(it) && SECONDS.test(it.text));
    const later = (stamp: Part): Json => {
      const text = stamp.text.replace(SECONDS, (seconds) =>
        String((Number(seconds) + 7) % 60).padStart(2, '0'),
      );
      return typeof stamp.value === 'number' ? Number(text) : text;
    };
    const rewrite = stamps.reduce((it, stamp) => it.set(stamp, later(stamp)), subject.rewrite());
    return stamps[0] && { clause: 'the work is saved at another time', rewrite, part: stamps[0] };
  },

  other_view(subject) {
    const moved = subject.edits
      .slice(0, LEAVES_READ)
      .filter(
        ({ kind, end }) =>
          kind === 'changed' &&
          hintFor(end, isStatePath(subject.file))?.kind === 'view state' &&
          !holdsWords(subject.setting.task.prompt, end.text),
      );
    return (
      moved[0] && {
        clause: 'the cursor and the view are left as they were',
        rewrite: subject.undoing(...moved),
        part: moved[0].end,
      }
    );
  },

  reordered_keys(subject, written) {
    const holders = written.flatMap((it) =>
      it.parent && !isLine(it) && it.parent.fields.length > 1 ? [it.parent] : [],
    );
    const stored = [...new Set(holders)].filter((it) => it.form.selectors && !it.isShown && it.parent);
    const rewrite = subject.rewrite();
    const innermostFirst = stored.toSorted((a, b) => lineage(b).length - lineage(a).length);
    for (const holder of innermostFirst) rewrite.set(holder, reversed(rewrite.built(holder)!, holder));
    return (
      stored[0] && { clause: 'attributes and keys are written in another order', rewrite, part: stored[0] }
    );
  },

  split_runs(subject, written) {
    const leaf = written.find((it) => it.form.hasFixedNames === true && /\S\S/.test(it.text) && runOf(it));
    const run = leaf && runOf(leaf);
    if (!leaf || !run) return undefined;
    // Between two letters, so that no space is left at a run's edge.
    const cut = leaf.text.search(/\S\S/) + 1;
    const [first, second] = [leaf.text.slice(0, cut), leaf.text.slice(cut)].map((text) =>
      subject.rewrite().set(leaf, text).built(run)!,
    );
    const rewrite = subject.rewrite().set(run, second).add(run.parent!, run, first!);
    return { clause: `${valueWords(leaf.value)} is stored as two runs`, rewrite, part: leaf };
  },

  respelled_number(subject, written) {
    const isStoredNumber = (it: Part): boolean =>
      typeof it.value === 'string' && isDecimal(it.text) && !isLine(it);
    const leaf = written.find(
      (it) =>
        isStoredNumber(it) &&
        it.form.storesNumbersAsText &&
        it.parent?.role !== 'row' &&
        (!it.isShown || subject.lens === 'table'),
    );
    if (!leaf) return undefined;
    const shortest = String(Number(leaf.text));
    const spelled = shortest === leaf.text ? `${leaf.text}0` : shortest;
    return {
      clause: `${placeWords(leaf)} is written ${spelled}`,
      rewrite: subject.rewrite().set(leaf, spelled),
      part: leaf,
    };
  },

  drifted_length(subject, written) {
    const leaf = written.find(
      (it) => typeof it.value === 'number' && geometryOf(it) && (it.form.driftOf?.(it) ?? 0) > 0.01,
    );
    return (
      leaf && {
        clause: `${placeWords(leaf)} is rounded the other way by one more save`,
        rewrite: subject.rewrite().set(leaf, Number((Number(leaf.value) - 0.01).toFixed(2))),
        part: leaf,
      }
    );
  },
};

function reversed(value: Json, holder: Part): Json {
  if (typeof value === 'string')
    return holder.fields
      .map((it) => `${it.label}:${it.text}`)
      .reverse()
      .join(';');
  if (!isObject(value)) return value;
  const flip = (record: object): Json => Object.fromEntries(Object.entries(record).reverse());
  return holder.form.hasFixedNames === true
    ? { ...value, attributes: flip((value as XmlElement).attributes) }
    : flip(value);
}

/** The run whose only text the leaf is. In OOXML that is the `r` around a `t`. */
function runOf(leaf: Part): Part | undefined {
  const holder = leaf.parent!;
  if (leaf.name === '@CH') return holder;
  if (!leaf.isMember || holder.members.length > 1) return undefined;
  if (holder.label === 't' && holder.parent?.label === 'r') return holder.parent;
  // In SVG and Gnumeric, elements of the same names are lines and cells.
  return isRun(holder.name) && !('x' in (holder.raw as XmlElement).attributes) ? holder : undefined;
}

export function harmlessVariations(subject: Subject): Trial[] {
  const written = subject.editedParts.differences
    .filter(({ kind }) => kind === 'changed' || kind === 'added')
    .slice(0, LEAVES_READ)
    .reduce<Part[]>(
      (leaves, { end }) => (leaves.length < LEAVES_READ ? leavesOf(end, LEAVES_READ, leaves) : leaves),
      [],
    )
    .filter((it) => it.isLeaf && isWritable(it));
  return Object.entries(HARMLESS).flatMap(([code, vary]): Trial[] => {
    const varied = vary(subject, written);
    const input = varied && subject.inputWith(varied.rewrite.result(), 'harmless');
    if (!input) return [];
    return [
      {
        code,
        title: sentence(varied.clause),
        label: 'harmless',
        input,
        file: subject.file,
        at: varied.part && { subject, part: varied.part },
      },
    ];
  });
}
