import type { Rule } from '../../diff/rule';
import { FreePlaces } from '../../diff/free-places';
import type { LensName } from '../../formats/lens';
import { subjectOf, type Difference } from '../../formats/tree/difference';
import { upkeepOf } from '../../formats/tree/upkeep';
import { printPointer } from '../../pointer/pointer';
import { canPrint, printSelector } from '../../pointer/selector';
import type { QuestionOption } from '../../task/policy';
import type { SingleCheck } from '../../task/schema';
import type { FileEdits } from '../file-edits';
import type { EditContext, NamedEdit } from '../types';
import { OfficePrompt } from './topics';

export type Answer = Omit<QuestionOption, 'id'>;

/** One changed workbook, document or presentation, and the edits that have been named in it so far. */
export class OfficeFile<View> {
  readonly seed: View;
  readonly end: View;
  readonly prompt: OfficePrompt;
  readonly edits: NamedEdit[] = [];
  private readonly claimed = new Set<Difference>();
  /** Set by an edit that makes or moves something, whose look is then free. */
  makesSomething = false;

  private constructor(
    readonly context: EditContext,
    private readonly file: FileEdits,
    views: View[],
  ) {
    [this.seed, this.end] = views as [View, View];
    this.prompt = new OfficePrompt(context.prompt);
  }

  /** With no prompt, nothing is known to be free. */
  static allIn<View>(context: EditContext, lenses: readonly LensName[]): OfficeFile<View>[] {
    const { reference, prompt, files } = context;
    return files.flatMap((file) => {
      if (prompt.isEmpty || file.kind !== 'modified' || !lenses.includes(file.lens!)) return [];
      const views = [reference.seed, reference.end]
        .map((it) => it.open(file.path, file.lens))
        .flatMap((it) => (it.kind === 'view' ? (it.value as View) : []));
      return views.length === 2 ? new OfficeFile(context, file, views) : [];
    });
  }

  get path(): string {
    return this.file.path;
  }

  get lens(): LensName {
    return this.file.lens!;
  }

  rule(
    steps: readonly (string | number)[],
    expect: Rule['expect'],
    reason: string,
    only?: Rule['place']['only'],
  ): Rule {
    const pointer = steps.length > 0 ? printPointer(steps.map(String)) : undefined;
    return {
      place: { file: this.path, ...(pointer && { pointer }), ...(only && { only }) },
      expect,
      basis: 'prompt',
      reason,
    };
  }

  /** Whether the comparison has this very part as one that the edit added. */
  hasAdded(path: readonly (string | number)[]): boolean {
    return this.file.edits.some(
      ({ difference: { kind, end } }) => kind === 'added' && end.path.join('/') === path.join('/'),
    );
  }

  /** Joins the goal of the last edit, for a check that might pass before that edit is made. */
  addToLast(check: SingleCheck): boolean {
    const last = this.edits.findLast((it) => it.checks.length > 0);
    last?.checks.push(JSON.parse(JSON.stringify(check)) as SingleCheck);
    return !!last;
  }

  /** Names an edit, if its checks pass on the recording. It accounts for the differences that its rules free. */
  add(sentence: string, checks: SingleCheck[], rules: Rule[]): boolean {
    const clean = checks.map((it) => JSON.parse(JSON.stringify(it)) as SingleCheck);
    const heldBy = [...new Set(clean.map((it) => it.kind))];
    if (!clean.every(this.context.holds)) return false;
    this.edits.push({
      sentence,
      file: this.path,
      differences: this.differencesAt(rules),
      checks: clean.filter((it) => !it.guard),
      rules: rules.map((it) => ({ ...it, heldBy })),
    });
    for (const check of clean) if (check.guard) this.context.guard(check);
    return true;
  }

  /** Names an edit that is demanded just as it was recorded. */
  tell(sentence: string, places: readonly (readonly (string | number)[])[]): void {
    const differences = this.differencesAt(places.map((it) => this.rule(it, 'any', '')));
    if (differences.length > 0)
      this.edits.push({ sentence, file: this.path, differences, checks: [], rules: [] });
  }

  /** Where nothing else was named, one comparison with the recording says the whole edit better than a check of each part. */
  demandWhole(sentence: string): boolean {
    const check = { kind: 'as_recorded', file: this.path } as const;
    if (this.edits.length > 0) return false;
    this.edits.push({
      sentence,
      file: this.path,
      differences: this.differencesAt([this.rule([], 'any', '')]),
      checks: [check],
      rules: [],
    });
    return true;
  }

  /** As `tell`, for members of a list at the top that came, went or moved. */
  tellMembers(sentence: string, list: string): void {
    const isOfList = (it: Difference): boolean =>
      subjectOf(it).path[0] === list && subjectOf(it).path.length <= 2;
    const differences = this.file.edits
      .map((it) => it.difference)
      .filter((it) => isOfList(it) && !this.claimed.has(it));
    if (differences.length > 0)
      this.edits.push({ sentence, file: this.path, differences, checks: [], rules: [] });
  }

  /** Leaves the look of the whole file to a guard that knows what shows. Every change of look must have its check. */
  freeLook(guard: SingleCheck): void {
    const rule = this.rule(
      [],
      'similar to',
      'the look of what is new is free, and a check holds that of the rest',
      'look',
    );
    const last = this.edits.at(-1);
    if (!last) return;
    // A last rule for the whole file makes those for its parts needless.
    for (const edit of this.edits)
      edit.rules = edit.rules
        .filter((it) => it.place.only !== 'look')
        .map((it) => ({ ...it, heldBy: [...(it.heldBy ?? []), guard.kind] }));
    last.rules.push({ ...rule, heldBy: [guard.kind] });
    last.differences = [...last.differences!, ...this.differencesAt([rule])];
    this.context.guard(guard);
  }

  differencesAt(rules: readonly Rule[]): NonNullable<NamedEdit['differences']> {
    const free = new FreePlaces(this.path, {}, rules);
    const editedParts = (): NonNullable<FileEdits['editedParts']> => this.file.editedParts!;
    const found = this.file.edits
      .map((it) => it.difference)
      .filter((it) => !this.claimed.has(it) && !upkeepOf(it) && free.ruleFor(it, editedParts));
    for (const it of found) this.claimed.add(it);
    return found;
  }

  /** Asks whether something is demanded. `fallback` is the answer until the author gives one. */
  isDemanded(id: string, text: string, fallback: boolean, yes: Answer, no: Answer, weight = 0.5): boolean {
    const options = [
      { id: 'yes', ...yes },
      { id: 'no', ...no },
    ];
    return this.context.ask({ id, text, chosen: fallback ? 'yes' : 'no', options, weight }) === 'yes';
  }
}

/** The steps to a sheet. */
export function sheetSteps(name: string): string[] {
  const condition = { key: 'name', value: name };
  return ['sheets', canPrint(condition) ? printSelector([condition]) : '*'];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
