import { asksForSetting } from '../capture/roles/edited-state';
import type { Recording } from '../capture/types';
import { sameFile } from '../checks/covered-files';
import type { FreePlace } from '../checks/recorded/schema';
import type { Reference } from '../checks/types';
import { hintFor } from '../diff/hints/hint';
import type { Rule } from '../diff/rule';
import { PLACEHOLDER_PROMPT } from '../draft/draft';
import { fileEditsOf, type Edit, type FileEdits } from '../edits/file-edits';
import { PromptEvidence } from '../edits/prompt-evidence';
import { recognise } from '../edits/recognise';
import type { NamedEdit } from '../edits/types';
import { gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import { isDemanded, Policy, type Lessons } from '../policy/policy';
import { questionsWith } from '../policy/questions';
import { distinctRules, ruleOf, rulesOf, standingRules } from '../policy/rules';
import { dayOfRecording } from '../policy/signs/moments';
import { askedOfStored } from '../policy/unseen-edits';
import type { Choices, Question } from '../task/policy';
import type { Check, SingleCheck } from '../task/schema';
import { assemble, type PlannedFile } from './assemble';
import { checkRefusals } from './check-refusals';
import { goalsOf, type Trial } from './goals/file-goals';
import { stateInput } from './state-input';

const SETTINGS_FILES_READ = 20;
const FILES_TOLD = 4;
/** A larger file is searched for an edit that no lens shows only when no other edit was found. */
const STORED_BYTES_SEARCHED = 100_000;

export const NO_LESSONS: Taught = { free: [], fixed: [], choices: {} };

/** What the labelled attempts changed about the task. */
export interface Taught extends Lessons {
  /** The answers to questions that the author left open. */
  choices: Choices;
  /** The plain checks turn a right attempt down. */
  comparesWhole?: boolean;
}

export interface Plan {
  files: PlannedFile[];
  named: NamedEdit[];
  questions: Question[];
  checks: Check[];
  policy: Policy;
  /** What a verifier applies. */
  rules: Rule[];
  /** What needs no applying, since the goals do not demand it or every comparison forgives it. */
  implied: Rule[];
}

const planners = new WeakMap<Recording, Map<string, Planner>>();
const PLANNERS_KEPT = 4;

/** Drafting, proving and exporting one task share a planner, and so its work. */
export function plannerFor(recording: Recording, prompt: string): Planner {
  const known = planners.get(recording) ?? planners.set(recording, new Map()).get(recording)!;
  const planner = known.get(prompt) ?? new Planner(recording, prompt === PLACEHOLDER_PROMPT ? '' : prompt);
  known.delete(prompt);
  if (known.set(prompt, planner).size > PLANNERS_KEPT) known.delete(known.keys().next().value!);
  return planner;
}

/** Makes the policy and the checks for one recording and prompt, anew for each set of answers and lessons. */
export class Planner {
  readonly reference: Reference;
  readonly prompt: PromptEvidence;
  readonly homes: readonly string[];
  private readonly today: string | undefined;
  private readonly trials = new Map<string, { isSound: boolean; failsOnSeed?: boolean }>();
  private readonly untaught = new Map<string, Plan>();

  constructor(
    readonly recording: Recording,
    prompt: string,
  ) {
    this.reference = referenceOf(recording);
    this.prompt = new PromptEvidence(prompt);
    this.homes = stateInput(recording, recording.end).homeSpellings!;
    this.today = dayOfRecording(recording);
  }

  /** Whether the check can be shipped, and passes on the recorded end. */
  private readonly holds = (check: SingleCheck): boolean => {
    const key = JSON.stringify(check);
    const { recording } = this;
    if (!this.trials.has(key))
      this.trials.set(key, {
        isSound:
          checkRefusals(check, recording).length === 0 &&
          gradeCheck(check, stateInput(recording, recording.end)).passed,
      });
    return this.trials.get(key)!.isSound;
  };

  readonly trial: Trial = (check) => {
    const isSound = this.holds(check);
    const known = this.trials.get(JSON.stringify(check))!;
    known.failsOnSeed ??=
      isSound && !gradeCheck(check, stateInput(this.recording, this.recording.shippedSeed)).passed;
    return { isSound, failsOnSeed: known.failsOnSeed };
  };

  editsOf(path: string, asStored = false): FileEdits {
    return fileEditsOf(this.reference, path, this.homes, asStored);
  }

  /** The plan that no attempt has taught. Its rules are what a task's comparisons apply. */
  planFor(choices: Choices = {}): Plan {
    const key = JSON.stringify(Object.entries(choices).sort());
    return this.untaught.get(key) ?? this.untaught.set(key, this.plan({ ...NO_LESSONS, choices })).get(key)!;
  }

  plan(taught: Taught): Plan {
    const { recording, reference, prompt, today } = this;
    const changed = new Set(recording.changed);
    const all = reference.documents
      .filter((path) => changed.has(path) && !sameFile(reference.seed, reference.end, path))
      .map((path) => this.editsOf(path));
    const { ask, raised } = questionsWith(taught.choices);
    const {
      named,
      guards,
      rest: files,
    } = recognise({
      recording,
      reference,
      files: all,
      prompt,
      ask,
      holds: this.holds,
    });
    const checked = named.filter((it) => it.checks.length > 0);
    const ofNamed = named.flatMap((it) => it.rules).map((rule): Rule => ({ ...rule, loosensEdit: true }));
    const leftToNamed = ofNamed
      .filter((it) => it.expect !== 'same')
      .map(({ place, reason, basis }) => ({ ...place, reason, basis }) as FreePlace);
    const lessons = { fixed: taught.fixed, free: [...taught.free, ...leftToNamed] };
    const policy = new Policy(files, { prompt, today, lessons, named: checked, ask });
    const hasGoal = checked.length > 0 || files.some(isDemanded);
    const unseen = [
      ...this.storedEditsAskedFor(all, policy, hasGoal),
      ...(hasGoal ? this.settingsAskedFor() : []),
    ];
    const planned = [...files, ...unseen].map((file): PlannedFile => ({
      file,
      planned: isDemanded(file) ? goalsOf(file, policy, this.trial, taught.comparesWhole) : undefined,
    }));
    // A comparison would demand the rest of those files' changes too.
    for (const goal of planned.slice(files.length).flatMap((it) => it.planned?.goals ?? [])) {
      goal.checks = goal.checks.filter((check) => check.kind !== 'as_recorded');
      goal.isTied = true;
    }
    const ofGoals = (which: 'free' | 'unguarded'): Rule[] =>
      planned
        .flatMap((it) => it.planned?.[which] ?? [])
        .map((it) => ({
          ...ruleOf(it, { basis: it.basis ?? 'prompt', reason: it.reason! }),
          loosensEdit: true,
        }));
    return {
      files: planned,
      named,
      questions: raised(),
      checks: assemble(checked, planned, taught, guards),
      policy,
      rules: distinctRules([...ofNamed, ...ofGoals('unguarded'), ...rulesOf(files, reference, prompt)]),
      implied: distinctRules([...ofGoals('free'), ...files.slice(0, FILES_TOLD).flatMap(standingRules)]),
    };
  }

  private storedEditsAskedFor(
    files: readonly FileEdits[],
    { requests }: Policy,
    hasGoal: boolean,
  ): FileEdits[] {
    if (requests.open.length === 0) return [];
    const isSmall = ({ path }: FileEdits): boolean =>
      (this.reference.end.parsed(path)?.bytes.length ?? 0) < STORED_BYTES_SEARCHED;
    return files
      .filter((file) => file.kind === 'modified' && file.lens && (isSmall(file) || !hasGoal))
      .map((file) => askedOfStored(this.editsOf(file.path, true), requests.open, !hasGoal))
      .filter(isDemanded);
  }

  /** A preference that the prompt asks for beside its edit of a document. */
  private settingsAskedFor(): FileEdits[] {
    const { prompt, recording, reference } = this;
    if (!asksForSetting(prompt.instruction)) return [];
    const isAskedFor = ({ difference: { kind, end } }: Edit): boolean =>
      (kind === 'changed' || kind === 'added') &&
      end.isLeaf &&
      prompt.namesField(end.label) &&
      !hintFor(end, true);
    return recording.changed
      .filter(
        (path) => recording.roles.get(path) === 'application_state' && !reference.documents.includes(path),
      )
      .filter((path) => [reference.seed, reference.end].every((views) => views.open(path).kind === 'view'))
      .slice(0, SETTINGS_FILES_READ)
      .map((path) => this.editsOf(path))
      .map((file) => ({ ...file, edits: file.edits.filter(isAskedFor) }))
      .filter(isDemanded);
  }
}
