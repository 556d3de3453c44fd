// The one place that decides what is free. In order of strength: the lessons of labelled attempts, the format, the
// prompt, and hints from names and structure. What none of them frees is demanded.

import { isTruthValue } from '../base/value-shapes';
import { isStatePath } from '../capture/roles/places';
import type { FreePlace } from '../checks/recorded/schema';
import { FreePlaces } from '../diff/free-places';
import { hintFor } from '../diff/hints/hint';
import { Places } from '../diff/places';
import { isOpaque, type FileEdits, type Freedom } from '../edits/file-edits';
import type { PromptEvidence } from '../edits/prompt-evidence';
import type { NamedEdit, OpenQuestion } from '../edits/types';
import { subjectOf, type Difference } from '../formats/tree/difference';
import { isLine, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';
import { asksForBlanks, givenIds, isAskedFor } from './asked-for';
import { holdsRecords } from './hinted-places';
import { placementOf } from './placement';
import { fileQuestion, placeQuestion, questionId, signQuestion } from './question-words';
import { Requests, type PlainEdit } from './requests';
import { whySideFile } from './side-files';
import { ROUTE, SIGNS, UNASKED_RECORD, UNASKED_VALUE } from './signs/all';
import type { Sign, SignContext } from './signs/sign';

/** What labelled attempts proved. */
export interface Lessons {
  free: FreePlace[];
  fixed: FreePlace[];
}

export interface Evidence {
  prompt: PromptEvidence;
  /** The day of the recording, as YYYY-MM-DD. */
  today: string | undefined;
  lessons: Lessons;
  /** With the differences that each accounts for. */
  named: readonly NamedEdit[];
  ask(question: OpenQuestion): string;
}

const LESSON: Freedom = {
  kind: 'learned',
  basis: 'attempt',
  reason: 'the labelled attempts differ in it',
  needsNoRule: true,
};

/** Among more edits than this, one that the prompt does not point at is not worth a question. */
const FEW_EDITS = 30;

type Doubt = Omit<Sign, 'holds'>;

/** Tells, for one recording, which differences are demanded. It sets the `freedom` of each file and edit. */
export class Policy {
  readonly requests: Requests;
  private readonly lessons = new Map<FileEdits, { free: FreePlaces; fixed: Places }>();
  private readonly answers = new Map<string, boolean>();

  constructor(
    files: readonly FileEdits[],
    readonly evidence: Evidence,
  ) {
    const { prompt, named } = evidence;
    for (const file of files) file.edits.push(...givenIds(file, prompt));
    const doubts = new Map(
      files.flatMap((file) => file.edits.map((edit) => [edit, this.doubtOf(file, edit.difference)] as const)),
    );
    const plainOf = (file: FileEdits): PlainEdit[] =>
      file.edits.flatMap((edit) =>
        doubts.get(edit) ? [] : { difference: edit.difference, editedParts: file.editedParts! },
      );
    const isWhole = (file: FileEdits): boolean => file.kind !== 'modified' || isOpaque(file);
    const wholeFiles = [
      ...files.filter(isWhole).map((it) => it.path),
      ...named.flatMap((it) => it.files ?? []),
    ];
    this.requests = new Requests(prompt, files.flatMap(plainOf), named, wholeFiles);
    for (const file of files) {
      for (const edit of file.edits)
        edit.freedom = this.weigh(
          file,
          edit.difference,
          doubts.get(edit) ?? this.routeOf(file, edit.difference),
        );
    }
    const edited = files.filter(isDemanded);
    const sides = new Map(edited.map((file) => [file, whySideFile(file, edited, prompt, this.requests)]));
    const hasOtherGoal = named.length > 0 || [...sides.values()].includes(undefined);
    for (const file of files)
      file.freedom = this.freedomOfFile(file, hasOtherGoal ? sides.get(file) : undefined);
  }

  /** Also of one leaf of a new record, given as `added`. */
  freedomOf(file: FileEdits, difference: Difference): Freedom | undefined {
    return this.weigh(file, difference, this.doubtOf(file, difference));
  }

  /** Whether a wrong attempt showed that the part counts as it was recorded. */
  isFixed(file: FileEdits, part: Part, only?: 'order'): boolean {
    return this.lessonsOf(file).fixed.around(part, only) !== undefined;
  }

  hasFreeOrder(file: FileEdits, member: Part): boolean {
    return this.lessonsOf(file).free.ruleForPlace(member, () => file.editedParts!) !== undefined;
  }

  /** Whether it is demanded where in its list a new member goes. */
  hasFixedPlace(file: FileEdits, member: Part): boolean {
    if (!member.ordered || this.hasFreeOrder(file, member)) return false;
    if (this.isFixed(file, member, 'order')) return true;
    if (shuffledLists(file).has(member.parent!.name)) return false;
    const placement = placementOf(member, file.editedParts!, this.evidence.prompt, this.requests);
    if (typeof placement === 'string') return placement === 'fixed';
    const isGiven = this.requests.giving({ kind: 'added', end: member, other: member }).length > 0;
    const question = isGiven ? placeQuestion(file.path, member, placement.byDefault === 'free') : undefined;
    return question ? this.evidence.ask(question) !== 'anywhere' : placement.byDefault === 'fixed';
  }

  private lessonsOf(file: FileEdits): { free: FreePlaces; fixed: Places } {
    const { free, fixed } = this.evidence.lessons;
    if (!this.lessons.has(file))
      this.lessons.set(file, {
        free: new FreePlaces(file.path, { except: free }),
        fixed: Places.of(fixed, file.path),
      });
    return this.lessons.get(file)!;
  }

  private contextOf({ path, editedParts }: FileEdits): SignContext {
    const { prompt, today } = this.evidence;
    return { prompt, today, editedParts: editedParts!, isSettings: isStatePath(path) };
  }

  /** The strongest evidence that the difference is not the user's, before the prompt's requests are weighed. */
  private doubtOf(file: FileEdits, difference: Difference): Doubt | undefined {
    const part = subjectOf(difference);
    const context = this.contextOf(file);
    if (this.isFixed(file, part, difference.kind === 'order' ? 'order' : undefined)) return undefined;
    const rule = this.lessonsOf(file).free.ruleFor(difference, () => file.editedParts!);
    if (rule && rule.basis !== 'format') return { ...LESSON, basis: rule.basis, reason: rule.reason };
    if (rule && !(isLine(part) && asksForBlanks(context.prompt)))
      return { kind: 'layout', basis: 'format', reason: rule.reason, needsNoRule: true };
    const hint = hintFor(part, context.isSettings);
    const doubt: Doubt | undefined =
      hint && !holdsRecords(part) && !isOwnId(part)
        ? { ...hint, reach: 'kind', isSure: true }
        : SIGNS.find((it) => it.holds(part, difference, context));
    const goesByName = doubt && (hint || doubt.reach === 'area' || isOwnId(part));
    return goesByName && isAskedFor(difference, doubt, context) ? undefined : doubt;
  }

  /** A plain edit that nothing in the prompt points at, while other edits answer it. */
  private routeOf(file: FileEdits, difference: Difference): Doubt | undefined {
    const { all, open } = this.requests;
    const part = subjectOf(difference);
    if (file.kind !== 'modified' || open.length === all.length || this.isFixed(file, part)) return undefined;
    const signs =
      open.length > 0 || file.edits.length > FEW_EDITS ? [ROUTE] : [ROUTE, UNASKED_RECORD, UNASKED_VALUE];
    const sign = signs.find((it) => it.holds(part, difference, this.contextOf(file)));
    return sign && !this.requests.isTied({ difference, editedParts: file.editedParts! }) ? sign : undefined;
  }

  private weigh(file: FileEdits, difference: Difference, doubt: Doubt | undefined): Freedom | undefined {
    if (!doubt) return undefined;
    const { kind, basis = 'hint', reason, reach, needsNoRule, isSure, needsAnswer, question } = doubt;
    const freedom: Freedom = { kind, basis, reason, reach, needsNoRule };
    if (kind === 'learned' || basis === 'format') return freedom;
    // An application sets these in whatever record is edited, so naming the record does not ask for them.
    const isAutomatic =
      isSure && (kind !== 'view state' || file.editedParts!.isNew(difference.end.parent ?? difference.end));
    if (!isAutomatic && this.requests.claims(difference, file.editedParts!)) return undefined;
    // A switch that flipped is most often a person's doing.
    const isFlip = difference.kind === 'changed' && isTruthValue(difference.end.text);
    const isFree =
      !needsAnswer && (!!isSure || (isFlip ? this.requests.areFullyExplained : this.requests.areAnswered));
    // With no request left open, what the application does to bystanders is not worth the author's time.
    const isWorthAsking = question === 'detail' || needsAnswer || isSure || this.requests.open.length > 0;
    if (!question || !isWorthAsking || this.evidence.prompt.isEmpty) return isFree ? freedom : undefined;
    const id = questionId(
      question,
      file.path,
      question === 'detail' || question === 'list' ? subjectOf(difference).label : isSure ? 'new' : '',
    );
    if (!this.answers.has(id))
      this.answers.set(
        id,
        this.evidence.ask(signQuestion(id, question, difference, !!isSure, isFree)) === 'any',
      );
    return this.answers.get(id) ? { ...freedom, ...(!isFree && { basis: 'author' }) } : undefined;
  }

  private freedomOfFile({ path }: FileEdits, whySide: string | undefined): Freedom | undefined {
    if (this.evidence.lessons.free.some((it) => it.file === path && !it.pointer && !it.line && !it.only))
      return LESSON;
    const isFree = whySide !== undefined && this.evidence.ask(fileQuestion(path)) === 'any';
    return isFree ? { kind: 'upkeep', basis: 'prompt', reason: whySide } : undefined;
  }
}

const shuffled = new WeakMap<FileEdits, Set<string>>();

/** The names of the lists that the application reorders by itself. */
function shuffledLists(file: FileEdits): Set<string> {
  const lists = (): string[] =>
    file.edits.flatMap(({ freedom, difference }) =>
      freedom?.reach && difference.kind === 'order' ? difference.end.name : [],
    );
  return shuffled.get(file) ?? shuffled.set(file, new Set(lists())).get(file)!;
}

export function isDemanded(file: FileEdits): boolean {
  return !file.freedom && (file.kind !== 'modified' || file.edits.some((edit) => !edit.freedom));
}
