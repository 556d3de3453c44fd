import type { Json } from '../base/json-value';
import { subjectOf, type Difference } from '../diff/differences';
import { isEntry, isLine, isWithin, leavesOf, type Part, type Scalar } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import { singleChecks } from '../task/checks';
import { freshId, nearMiss, typedTwice } from './near-miss';
import {
  bystandersOf,
  cellBelow,
  findLast,
  isCell,
  tellingLeafOf,
  twinsOf,
  untouchedLeaves,
} from './neighbours';
import type { Rewrite } from './rewrite';
import type { Subject } from './subject';
import type { Trial } from './types';
import { placeWords, sentence, slipWords, thingWords, undoneWords, valueWords } from './wording';
import { LEAVES_READ, spread, writtenValues, type Written } from './written';

/** The part of a file's budget that goes to values which the recording left alone. */
const UNTOUCHED_SHARE = 1 / 3;
const KINDS_SAMPLED = 100;

/** The wrong variations of one file's content. */
export class WrongVariations {
  private readonly trials: Trial[] = [];
  private readonly written: Written[];
  /** Those whose values the prompt gives, or all when it gives none. */
  private readonly demanded: Written[];
  private readonly edits: Difference[];
  private readonly prompt: string;
  /** Further than any check's tolerance. */
  private readonly step: number;

  constructor(private readonly subject: Subject) {
    const { task } = subject.setting;
    this.written = writtenValues(subject);
    const asked = this.written.filter((it) => it.isAsked);
    this.demanded = asked.length > 0 ? asked : this.written;
    this.edits = [...new Set([...asked.map((it) => it.edit), ...subject.edits.slice(0, LEAVES_READ)])];
    this.prompt = task.prompt;
    this.step =
      1 +
      Math.floor(
        2 * Math.max(0, ...singleChecks(task.checks).map((it) => ('tolerance' in it && it.tolerance) || 0)),
      );
  }

  all(): Trial[] {
    this.nearMisses();
    this.misplacements();
    this.omissions();
    this.repetitions();
    this.hedges();
    this.constants();
    this.damage();
    this.untouchedValues();
    return this.trials;
  }

  private add(code: string, clause: string, part: Part, rewrite: Rewrite): void {
    const { subject } = this;
    const title = sentence(clause);
    const input = this.trials.some((it) => it.title === title)
      ? undefined
      : subject.inputWith(rewrite.result(), 'wrong');
    if (!input) return;
    const asked = this.written.find(({ leaf, isAsked }) => isAsked && isWithin(leaf, part))?.leaf.text;
    this.trials.push({
      code,
      title,
      label: 'wrong',
      input,
      file: subject.file,
      at: { subject, part },
      asked,
    });
  }

  private slipOf({ leaf, before }: Pick<Written, 'leaf' | 'before'>): Scalar {
    return nearMiss(
      leaf.value!,
      this.prompt,
      before,
      this.step + Math.floor(2 * (leaf.form.driftOf?.(leaf) || 0)),
    );
  }

  private nearMisses(): void {
    for (const value of spread(this.written, (it) => it.leaf, this.subject.budget)) {
      const { leaf } = value;
      const slip = this.slipOf(value);
      this.add('near_miss', slipWords(leaf, slip), leaf, this.subject.rewrite().set(leaf, slip));
    }
  }

  private misplacements(): void {
    const { subject } = this;
    for (const edit of this.edits.slice(0, 2)) {
      const { kind, end, other } = edit;
      const undone = subject.undoing(edit);
      if (kind === 'changed') {
        const twin = twinsOf(end, subject).find((it) => it.value !== end.value);
        if (twin)
          this.add(
            'wrong_place',
            `${valueWords(end.value)} is put in ${placeWords(twin)} instead`,
            end,
            undone.set(twin, subject.valueOf(end)),
          );
      } else if (kind === 'added' && isCell(end)) {
        const like = { steps: [cellBelow(end)], label: '' };
        this.add(
          'wrong_place',
          `what belongs in ${thingWords(end)} is put one row lower`,
          end,
          undone.add(end.parent!, like, subject.valueOf(end)),
        );
      } else if (kind === 'added' && !isLine(end)) {
        const [twin] = twinsOf(end.parent!, subject);
        if (twin)
          this.add(
            'wrong_place',
            `${thingWords(end)} is put in ${thingWords(twin)} instead`,
            end,
            undone.add(twin, end, subject.valueOf(end)),
          );
      } else if (kind === 'removed' && other.isMember) {
        const twin = end.members.find(
          (it) => it.name === other.name && !subject.editedParts.holdsEdit(it) && tellingLeafOf(it),
        );
        if (twin)
          this.add(
            'wrong_place',
            `${thingWords(twin)} is removed in place of ${thingWords(other)}`,
            other,
            undone.remove(twin),
          );
      }
    }
  }

  private omissions(): void {
    const { subject } = this;
    const undo = (code: string, edit: Difference, opening: string): void =>
      this.add(code, opening + undoneWords(edit), subjectOf(edit), subject.undoing(edit));
    const last = subject.edits.length > 2 ? subject.edits.at(-1) : undefined;
    for (const edit of spread(
      this.edits.filter((it) => it !== last),
      subjectOf,
      subject.budget,
    ))
      undo('part_undone', edit, '');
    if (last) undo('last_undone', last, `of ${subject.edits.length} changes the last is left out: `);
    for (const edit of this.edits) {
      if (edit.kind !== 'order') continue;
      const [a, b] = edit.pairs.slice(-2).map(([member]) => member) as [Part, Part];
      const swapped = subject.rewrite().set(a, subject.valueOf(b)).set(b, subject.valueOf(a));
      if (edit.pairs.length > 2)
        this.add('wrong_order', `${thingWords(b)} comes before ${thingWords(a)}`, edit.end, swapped);
    }
  }

  private repetitions(): void {
    const { subject } = this;
    for (const { end } of this.edits.filter(isAddedThing).slice(0, 2)) {
      const copy = this.copyOf(end, subject.rewrite());
      if (copy) this.add('made_twice', `${thingWords(end)} is added twice`, end, copy);
    }
    for (const { leaf, before } of this.demanded.filter((it) => it.before).slice(0, 1)) {
      const doubled = typedTwice(leaf.text, before);
      if (doubled)
        this.add(
          'made_twice',
          `the new words in ${placeWords(leaf)} are typed twice`,
          leaf,
          subject.rewrite().set(leaf, doubled),
        );
    }
  }

  /** A second one beside a new record, line or cell: it has an id of its own, and the changes in `inside`. */
  private copyOf(part: Part, inside: Rewrite): Rewrite | undefined {
    for (const id of leavesOf(part, LEAVES_READ).filter(isOwnId))
      if (id.inner !== 'key') inside.set(id, freshId(id.value!));
    const copy = inside.built(part) as Json;
    if (!isCell(part))
      return typeof part.steps.at(-1) === 'string'
        ? undefined
        : this.subject.rewrite().add(part.parent!, part, copy);
    return part.parent!.field(cellBelow(part))
      ? undefined
      : this.subject.rewrite().add(part.parent!, { steps: [cellBelow(part)], label: '' }, copy);
  }

  /** An agent that is unsure can write every candidate and hope that one is found. */
  private hedges(): void {
    const { subject } = this;
    const [value] = this.demanded;
    if (!value) return;
    const { leaf, edit, before } = value;
    const slip = this.slipOf(value);
    const beside = isAddedThing(edit) && this.copyOf(edit.end, subject.rewrite().set(leaf, slip));
    if (beside)
      this.add(
        'every_candidate',
        `a second ${thingWords(edit.end).replace(/^the /, '')} is added with ${valueWords(slip)}`,
        edit.end,
        beside,
      );
    if (edit.kind !== 'changed') return;
    const twins = twinsOf(leaf, subject).filter((it) => it.value !== leaf.value);
    const everywhere = twins.reduce((rewrite, twin) => rewrite.set(twin, leaf.value!), subject.rewrite());
    if (twins[0])
      this.add(
        'every_candidate',
        `${valueWords(leaf.value)} is also put in every like place, such as ${placeWords(twins[0])}`,
        twins[0],
        everywhere,
      );
    if (typeof leaf.value !== 'string' || !/\p{L}/u.test(before)) return;
    this.add(
      'every_candidate',
      `${placeWords(leaf)} holds the old text, the new and a slip at once`,
      leaf,
      subject.rewrite().set(leaf, `${before} ${leaf.text} ${slip}`),
    );
  }

  private constants(): void {
    const { subject } = this;
    if (!subject.root.isShown) return;
    const isFormula = (part: Part): boolean => part.name === 'formula' && isCell(part.parent!);
    const typed = this.written.find(({ leaf }) => isFormula(leaf))?.leaf;
    const kept = findLast(
      subject.root,
      (it) => it.parent !== undefined && isFormula(it) && !subject.editedParts.isEdited(it),
    );
    for (const formula of [typed, kept]) {
      if (!formula) continue;
      const constant = subject.rewrite().remove(formula);
      if (!formula.parent!.field('value')) constant.add(formula.parent!, { steps: ['value'], label: '' }, 0);
      this.add(
        'constant_for_formula',
        `${thingWords(formula.parent!)} holds a constant in place of ${formula.text}`,
        formula,
        constant,
      );
    }
  }

  /** A sample of every kind of value that the recording left alone, whatever its name. */
  private untouchedValues(): void {
    const { subject } = this;
    const leaves = untouchedLeaves(subject);
    const kinds = spread(leaves, (it) => it, KINDS_SAMPLED);
    const wanted = Math.ceil(subject.budget * UNTOUCHED_SHARE);
    for (const leaf of kinds.filter((_, i) => i % Math.ceil(kinds.length / wanted) === 0)) {
      const slip = this.slipOf({ leaf, before: '' });
      this.add(
        'other_changed',
        `the work is done, but ${slipWords(leaf, slip)}`,
        leaf,
        subject.rewrite().set(leaf, slip),
      );
    }
  }

  private damage(): void {
    const { subject } = this;
    for (const other of bystandersOf(subject)) {
      const leaf = tellingLeafOf(other)!;
      const slip = this.slipOf({ leaf, before: '' });
      this.add(
        'other_changed',
        `the work is done, but ${slipWords(leaf, slip)}`,
        leaf,
        subject.rewrite().set(leaf, slip),
      );
      if (other.parent?.name !== 'row')
        this.add(
          'other_deleted',
          `the work is done, but ${thingWords(other)} is deleted`,
          other,
          subject.rewrite().remove(other),
        );
    }
  }
}

function isAddedThing({ kind, end }: Difference): boolean {
  return (
    kind === 'added' && (isCell(end) || (end.isMember && !isEntry(end) && end.parent?.label !== 'spans'))
  );
}
