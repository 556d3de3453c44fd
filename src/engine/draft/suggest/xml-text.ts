// Which element's whole text states each edit of text: the paragraph, rather than a run inside it.

import { changesText } from '../noise/classify';
import { nearestReachable, onTheWay, wayOut } from '../places/places';
import type { Place, XmlDifference } from '../places/types';
import { rankedAttributes } from '../xml/attribute-ranks';
import type { ElementPair } from '../xml/element-pair';
import { conditionOn } from '../xml/naming';
import { heldAtBothEnds } from '../xml/pins';
import { holdsStampedDate, holdsText, isPlaced, isRecord, isRun } from '../xml/shapes';
import { printPointer } from '../../pointer/pointer';
import { collapseWhitespace, wholeText } from '../../formats/xml/tree';
import { LONGEST_TEXT, read, suggestReading, textContains } from './readings';
import { RunFinder } from './run-attributes';
import type { Reading, Suggestion } from './suggestion';

type Obstacle = 'unchanged' | 'long' | 'noise';

interface Target extends Reading {
  /** A step by position lies between it and the edit. */
  abovePosition?: boolean;
}

export class TextEdits {
  private readonly targets = new Map<Place, Target[]>();
  /** Differences of runs that keep their text in an attribute, with that attribute. */
  readonly runs = new Map<XmlDifference, string>();
  /** Edits for which no whole text can be checked, with the nearest element that a check can name. */
  private readonly leftOver: { place: ElementPair; within: ElementPair }[] = [];
  private readonly tooLong = new Set<ElementPair>();
  private readonly obstacles = new Map<ElementPair, Obstacle | undefined>();
  private readonly fieldCounts = new Map<ElementPair, number>();
  private readonly noisy = new Set<ElementPair>();

  /** `noise` is what was set aside: no whole text that holds any of it is checked. */
  constructor(edits: readonly XmlDifference[], noise: readonly XmlDifference[]) {
    for (const it of noise) {
      if (changesText(it) && it.noise?.kind !== 'layout')
        for (const at of wayOut(it.place)) this.noisy.add(at);
    }
    const finder = new RunFinder();
    for (const edit of edits) {
      const frame = edit.noise ? undefined : finder.frameOf(edit);
      if (frame) this.addFrame(frame, edit);
      const start = frame ? undefined : startOf(edit);
      if (start) this.addText(start, edit);
    }
  }

  *suggestions(): Generator<Suggestion> {
    for (const targets of this.targets.values()) {
      for (const target of targets) {
        const isInsideAnother = !target.textAttribute && this.reads(target.place.parent);
        if (!isInsideAnother) yield suggestReading(target, segmentsOf(target));
      }
    }
    for (const { place, within } of this.leftOver) {
      const text = wholeText(place.end!);
      if (holdsText(text) && text.length <= LONGEST_TEXT) yield { claim: textContains(within, text) };
    }
  }

  /** Whether a check reads the text nodes of this element, as its own or an ancestor's whole text. */
  reads(place: ElementPair | undefined): boolean {
    return onTheWay(place, (at) => !!this.targets.get(at)?.some((it) => it.textAttribute === undefined));
  }

  /** Whether a text check says all that is to be said of the difference. */
  covers(difference: XmlDifference): boolean {
    const { part, place } = difference;
    if (part === 'text' || this.runs.has(difference)) return true;
    return holdsText(place.element) && (part === 'element' || isRun(place)) && this.reads(place.parent);
  }

  /** The elements whose text changed, and is more than a check compares. */
  get longPointers(): string[] {
    return [...this.tooLong].slice(0, 20).map(({ segments }) => printPointer(segments));
  }

  private addFrame(frame: Reading, edit: XmlDifference): void {
    const known = this.targets.get(frame.place)?.some((it) => it.textAttribute === frame.textAttribute);
    if (!known && !this.tooLong.has(frame.place)) {
      const text = read(frame.place.end, frame)!;
      if (text === read(frame.place.seed, frame)) return;
      if (text.length > LONGEST_TEXT) this.tooLong.add(frame.place);
      else this.add(frame);
    }
    this.runs.set(edit, frame.textAttribute!);
  }

  private addText(start: ElementPair, edit: XmlDifference): void {
    const nearest = nearestReachable(start);
    if (edit.noise && nearest !== start) return;
    for (const place of edit.noise ? [start] : new Set([this.paragraphOf(start) ?? nearest, nearest])) {
      if (!this.obstacles.has(place)) this.obstacles.set(place, this.obstacleTo(place));
      const obstacle = this.obstacles.get(place);
      if (!obstacle) return this.add({ place, abovePosition: place === nearest && nearest !== start });
      if (obstacle === 'unchanged') return;
    }
    if (this.obstacles.get(nearest) === 'long') this.tooLong.add(nearest);
    if (edit.place !== nearest && edit.place.end && edit.part !== 'element-order') {
      this.leftOver.push({ place: edit.place, within: nearest });
    }
  }

  private add(target: Target): void {
    const known = this.targets.get(target.place) ?? [];
    if (!known.some((it) => it.textAttribute === target.textAttribute))
      this.targets.set(target.place, [...known, target]);
  }

  /** The nearest element that a condition names and that is no run, unless a record's field comes first. */
  private paragraphOf(start: ElementPair): ElementPair | undefined {
    const way = wayOut(start).filter((at) => at.reachable && !isRun(at) && (at.lone || isNamedForGood(at)));
    const stop = way.find((at) => !at.lone || this.isField(at));
    return stop && !stop.lone ? stop : way[0];
  }

  private isField({ parent }: ElementPair): boolean {
    if (!parent || !isRecord(parent)) return false;
    if (!this.fieldCounts.has(parent))
      this.fieldCounts.set(parent, parent.element.children.filter(holdsText).length);
    return this.fieldCounts.get(parent)! > 1;
  }

  private obstacleTo(place: ElementPair): Obstacle | undefined {
    const text = wholeText(place.end!);
    if (place.seed && collapseWhitespace(wholeText(place.seed)) === collapseWhitespace(text))
      return 'unchanged';
    if (text.length > LONGEST_TEXT) return 'long';
    return this.noisy.has(place) || holdsStampedDate(place.end!) ? 'noise' : undefined;
  }
}

/** The element from which the search for a paragraph starts, if the difference is an edit of text. */
function startOf({ part, kind, place }: XmlDifference): ElementPair | undefined {
  if (part === 'text') return place;
  if (part === 'attribute' || !holdsText(place.element)) return undefined;
  if (part === 'element-order') return place.prose || movesUnnamedText(place) ? place : undefined;
  if (kind === 'removed') return place.reachable && !isRun(place) ? undefined : place.parent;
  return isRecord(place) || isPlaced(place) ? undefined : place;
}

function movesUnnamedText(place: ElementPair): boolean {
  return [...place.lists.values()].some(
    (list) =>
      list.pairing.reordered &&
      list.end.some(
        (member, at) => list.pairing.seedOf[at] !== at && holdsText(member) && !place.member(list, at).name,
      ),
  );
}

/** New text is not named by its own runs, which another save may split otherwise. */
function isNamedForGood({ name, seed, prose }: ElementPair): boolean {
  return !!name && (!!seed || !prose || name.conditions[0]!.key[0] === '@');
}

/** Above a step by position, an element that its tag names also goes by its own name. */
function segmentsOf({ place, abovePosition }: Target): readonly string[] {
  if (!abovePosition || !place.lone || place.name!.conditions.length > 0) return place.segments;
  const names = rankedAttributes(place.element).filter(
    ({ rank }) => rank === 'identifier' || rank === 'name',
  );
  return place.segmentsBy(heldAtBothEnds(place, names.map(conditionOn)));
}
