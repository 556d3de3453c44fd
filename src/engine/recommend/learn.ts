import { baseName } from '../base/home';
import { listSome } from '../base/shown';
import type { Attempt } from '../capture/types';
import {
  counterpartsOf,
  forgiving,
  recordedChange,
  recordedLens,
  sameFile,
} from '../checks/recorded/recorded-files';
import { strayFiles } from '../checks/recorded/rest-unchanged';
import type { FreePlace } from '../checks/schemas';
import { compare, subjectOf, type Difference } from '../diff/differences';
import { noiseOf } from '../diff/noise';
import { Places } from '../diff/places';
import { isExcepted, outOfOrder } from '../diff/recorded-change';
import { describeDifference, labelWords } from '../diff/words';
import { demanded } from '../edits/file-edits';
import { copiesOf, distinctPlaces, freePlaceFor, placeOf } from '../edits/free-places';
import { fileParts } from '../formats/tree/file-parts';
import { isLine, leavesOf, type Part } from '../formats/tree/part';
import { isRecord } from '../formats/tree/records';
import { gradeCheck } from '../grade/grade';
import type { Check } from '../task/schema';
import { describeCheck } from '../task/words';
import type { Taught } from './classify';
import type { Plan, Planner } from './planner';

const MAX_LEARNED = 200;
const SUSPECTS_TRIED = 12;
/** The kinds of noise that are likeliest to have hidden a fault come first. */
const SUSPICION = [undefined, 'layout', 'view state', 'upkeep', 'renumbered', 'timestamp', 'volatile'];

/** Adapts the plan to the labelled attempts, and says what each one taught. */
export function learn(planner: Planner): { plan: Plan; lessons: string[] } {
  const learner = new Learner(planner);
  const { attempts } = planner.recording;
  for (const attempt of attempts.filter((it) => /(^|-)noop$/.test(it.name))) learner.fromIdleSave(attempt);
  for (const attempt of attempts.filter((it) => it.label === 'right')) learner.fromRight(attempt);
  for (const attempt of attempts.filter((it) => it.label === 'wrong')) learner.fromWrong(attempt);
  return { plan: learner.plan, lessons: learner.lessons };
}

type Found = { path: string; difference: Difference };

class Learner {
  plan: Plan;
  readonly lessons: string[] = [];
  private taught: Taught = { free: [], fixed: [] };

  constructor(private readonly planner: Planner) {
    this.plan = planner.plan(this.taught);
  }

  private failing(attempt: Attempt, { checks }: Plan = this.plan): Check[] {
    return checks.filter((check) => !gradeCheck(check, this.planner.inputFor(attempt)).passed);
  }

  /** Takes up what was taught only if the task still asks for something and the new plan is `better`. */
  private adopt(more: Partial<Taught>, better: (plan: Plan) => boolean = () => true): boolean {
    const taught = {
      free: distinctPlaces([...this.taught.free, ...(more.free ?? [])]),
      fixed: distinctPlaces([...this.taught.fixed, ...(more.fixed ?? [])]),
      comparesWhole: this.taught.comparesWhole ?? more.comparesWhole,
    };
    const plan = this.planner.plan(taught);
    if (plan.checks.length < 2 || !better(plan)) return false;
    [this.taught, this.plan] = [taught, plan];
    return true;
  }

  /** The documents that the attempt holds readably, and not byte for byte as the given state does. */
  private comparable(attempt: Attempt, state: 'seed' | 'end'): { path: string; parts: Part }[] {
    const { reference } = this.planner;
    const { views } = this.planner.inputFor(attempt);
    return reference.documents.flatMap((path) => {
      const [found] = counterpartsOf(path, views, reference) as [string];
      const lens = recordedLens(reference, path);
      const isThere = [views.home.file(found), reference[state].home.file(path)].every(
        (it) => it.kind === 'file',
      );
      if (!isThere || (found === path && sameFile(views, reference[state], path))) return [];
      const parts = fileParts(views, found, lens)!;
      return parts.name === fileParts(reference[state], path, lens)!.name && parts.parent === undefined
        ? [{ path, parts }]
        : [];
    });
  }

  /** Whether a place would free an edit that the prompt gives. */
  private hidesTheEdit(place: FreePlace): boolean {
    return this.plan.files.some(({ file }) => {
      const places = new Places([place], file.path);
      return demanded(file).some((difference) =>
        (difference.kind === 'order' || difference.kind === 'removed'
          ? []
          : leavesOf(difference.end, 500)
        ).some((leaf) => places.around(leaf) && this.planner.prompt.givesClearly(leaf)),
      );
    });
  }

  /** As wide a place as leaves the edit demanded. */
  private placesFor(found: readonly Found[], reason: string, isInEdit = false): FreePlace[] {
    const places = found.slice(0, MAX_LEARNED).flatMap(({ path, difference }) => {
      const subject = subjectOf(difference);
      if (difference.kind === 'order' && difference.end.members.some(isLine)) {
        return outOfOrder(difference.pairs).map((it): FreePlace => ({
          ...placeOf(path, it),
          only: 'order',
          reason,
        }));
      }
      const isMember = isRecord(subject) && (difference.kind === 'added' || difference.kind === 'removed');
      const isPerson = subject.isShown && difference.kind !== 'order';
      const wide = isMember
        ? { ...copiesOf(path, subject), reason }
        : freePlaceFor(path, difference, { reach: 'kind', reason });
      // Both say what the prompt says, each in its own way.
      const given = difference.kind === 'changed' && this.planner.prompt.valueOf(difference.end);
      const isRespelling =
        !!given && given.kind !== 'text' && given === this.planner.prompt.valueOf(difference.other);
      const options = [
        ...(isPerson || isRespelling || isInEdit ? [] : [wide]),
        freePlaceFor(path, difference, { reason }),
      ];
      return (
        options.find((it) => (it.pointer !== '' || it.only) && (isRespelling || !this.hidesTheEdit(it))) ?? []
      );
    });
    return distinctPlaces(places);
  }

  private tell(attempt: Attempt, found: readonly Found[], what: string): void {
    const names = [
      ...new Set(
        found.map(({ path, difference }) => `${labelWords(subjectOf(difference))} in ${baseName(path)}`),
      ),
    ];
    this.lessons.push(`${attempt.name} ${what}: ${listSome(names, 4)}.`);
  }

  /** What a save with no edit changes is noise by proof. */
  fromIdleSave(attempt: Attempt): void {
    const { reference, homes } = this.planner;
    const found = this.comparable(attempt, 'seed').flatMap(({ path, parts }) => {
      if (reference.end.home.file(path).kind !== 'file') return [];
      const seed = fileParts(reference.seed, path, recordedLens(reference, path))!;
      const { differences } = compare(parts, seed, {
        canonical: recordedChange(reference, path, homes).canonical,
      });
      return differences
        .filter((it) => !noiseOf(it, forgiving(path, {})))
        .map((difference) => ({ path, difference }));
    });
    const free = this.placesFor(found, `a save with no edit changes it (${attempt.name})`);
    if (free.length > 0 && this.adopt({ free }, (plan) => this.failing(attempt, plan).length > 0)) {
      this.tell(attempt, found, 'shows what any save changes, which is now free');
    }
  }

  fromRight(attempt: Attempt): void {
    if (this.failing(attempt).length === 0) return;
    for (const side of ['damage', 'undone'] as const) {
      const failing = this.failing(attempt);
      if (!failing.some((check) => (check.kind === 'rest_unchanged') === (side === 'damage'))) continue;
      const guard = this.plan.checks.at(-1) as Check & { kind: 'rest_unchanged' };
      const found = this.comparable(attempt, 'end').flatMap(({ path, parts }) => {
        const change = recordedChange(this.planner.reference, path, this.planner.homes);
        return change.judge(parts, forgiving(path, guard))[side].map((difference) => ({ path, difference }));
      });
      const free = this.placesFor(found, `right solutions differ in it (${attempt.name})`, side === 'undone');
      const strays = side === 'damage' ? this.strayPlaces(attempt) : [];
      if (free.length + strays.length > 0 && this.adopt({ free: [...free, ...strays] })) {
        if (found.length > 0)
          this.tell(attempt, found, 'shows that right solutions differ, so these are now free');
        if (strays.length > 0) this.lessons.push(`${attempt.name} has files of its own, which are now free.`);
      }
    }
    const remedies: [Partial<Taught>, string][] = [
      [{ free: this.unsharedFiles(attempt) }, 'some of the changed files are no part of the task'],
      [
        { comparesWhole: true },
        'no pointer finds the edit in every right solution, so the file is compared with the recording',
      ],
    ];
    for (const [remedy, lesson] of remedies) {
      const before = this.failing(attempt).length;
      if (
        before > 0 &&
        this.adopt(remedy, (plan) => this.failing(attempt, plan).length < (remedy.comparesWhole ? 1 : before))
      ) {
        this.lessons.push(`${attempt.name} shows that ${lesson}.`);
      }
    }
    for (const check of this.failing(attempt)) {
      const { reason } = gradeCheck(check, this.planner.inputFor(attempt));
      this.lessons.push(
        `${attempt.name} is labelled right, but no task that asks for the edit accepts it. ${describeCheck(check)}: ${reason}.`,
      );
    }
  }

  /** The documents on which the attempt fails, and which the prompt does not name. */
  private unsharedFiles(attempt: Attempt): FreePlace[] {
    const { reference, prompt } = this.planner;
    const input = this.planner.inputFor(attempt);
    const failing = this.failing(attempt);
    const failsOn = (file: string): boolean =>
      failing.some((check) =>
        'file' in check
          ? check.file === file
          : !gradeCheck({ ...check, files: [file] } as Check, input).passed,
      );
    const holdsTheEdit = (file: string): boolean =>
      prompt.text.includes(baseName(file)) || this.hidesTheEdit({ file });
    return reference.documents
      .filter((file) => !sameFile(input.views, reference.end, file) && failsOn(file) && !holdsTheEdit(file))
      .map((file) => ({ file, reason: `right solutions differ in it (${attempt.name})` }));
  }

  private strayPlaces(attempt: Attempt): FreePlace[] {
    const { reference } = this.planner;
    const strays = strayFiles(reference.documents, attempt.views, reference);
    return strays.map((file) => ({
      file,
      only: 'additions',
      reason: `a right solution leaves it (${attempt.name})`,
    }));
  }

  /** A wrong attempt that passes differs from the end only in what was taken for noise. One of those is not. */
  fromWrong(attempt: Attempt): void {
    if (this.failing(attempt).length > 0) return;
    const { reference, homes, recording } = this.planner;
    const accepted = recording.attempts.filter((it) => it.label === 'right' && this.failing(it).length === 0);
    const suspects = this.comparable(attempt, 'end').flatMap(({ path, parts }) =>
      recordedChange(reference, path, homes)
        .differencesOf(parts)
        .map((difference) => ({ path, difference, kind: noiseOf(difference, forgiving(path, {}))?.kind }))
        .filter(({ difference }) => !isExcepted(difference, new Places(this.taught.free, path))),
    );
    suspects.sort((a, b) => SUSPICION.indexOf(a.kind) - SUSPICION.indexOf(b.kind));
    for (const { path, difference } of suspects.slice(0, SUSPECTS_TRIED)) {
      const fixed = [
        freePlaceFor(path, difference, { reason: `a wrong attempt differs in it (${attempt.name})` }),
      ];
      const separates = (plan: Plan): boolean =>
        this.failing(attempt, plan).length > 0 && accepted.every((it) => this.failing(it, plan).length === 0);
      if (!this.adopt({ fixed }, separates)) continue;
      this.lessons.push(
        `${attempt.name} shows that this counts: in ${baseName(path)}, ${describeDifference(difference)}.`,
      );
      return;
    }
    this.lessons.push(
      `${attempt.name} is labelled wrong, but its documents differ from the end in nothing that right solutions share.`,
    );
  }
}
