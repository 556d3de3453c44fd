import { asksForSetting } from '../capture/roles/edited-state';
import { SHIPPED_HOME } from '../capture/scrub';
import type { Recording, State } from '../capture/types';
import { sameFile } from '../checks/recorded/recorded-files';
import { noiseAt } from '../diff/noise';
import { fileEditsOf, type Edit, type FileEdits } from '../edits/file-edits';
import { PromptEvidence } from '../edits/prompt-evidence';
import { recognise } from '../edits/recognise';
import type { NamedEdit } from '../edits/types';
import { gradeCheck } from '../grade/grade';
import { referenceOf } from '../grade/reference';
import type { GradeInput, Reference } from '../grade/types';
import { Questions } from '../policy/questions';
import type { Choices, Question } from '../task/policy';
import type { Check } from '../task/schema';
import { assemble, type PlannedFile } from './assemble';
import { checkRefusals } from './check-refusals';
import { Classifier, isDemanded, type Taught } from './classify';
import { goalsOf, type Trial } from './goals/file-goals';
import { gradeInputFor } from './grade-state';
import { dayOfRecording } from './signs/moments';

const SETTINGS_FILES_READ = 20;

export interface Plan {
  files: PlannedFile[];
  named: NamedEdit[];
  questions: Question[];
  checks: Check[];
  classifier: Classifier;
}

/** Makes the checks for one recording and prompt, anew for each thing that the attempts teach. */
export class Planner {
  readonly reference: Reference;
  readonly prompt: PromptEvidence;
  readonly homes: readonly string[];
  private readonly today: string | undefined;
  private readonly trials = new Map<string, ReturnType<Trial>>();

  constructor(
    readonly recording: Recording,
    prompt: string,
    private readonly choices: Choices,
  ) {
    this.reference = referenceOf(recording);
    this.prompt = new PromptEvidence(prompt);
    this.homes = this.inputFor(recording.end).homeSpellings ?? [SHIPPED_HOME];
    this.today = dayOfRecording(recording);
  }

  inputFor(state: State): GradeInput {
    return gradeInputFor({ name: 'task', prompt: '', checks: [] }, this.recording, state);
  }

  readonly trial: Trial = (check) => {
    const key = JSON.stringify(check);
    if (!this.trials.has(key)) {
      const passesOn = (state: State): boolean => gradeCheck(check, this.inputFor(state)).passed;
      const isSound = checkRefusals(check, this.recording).length === 0 && passesOn(this.recording.end);
      this.trials.set(key, { isSound, failsOnSeed: isSound && !passesOn(this.recording.shippedSeed) });
    }
    return this.trials.get(key)!;
  };

  editsOf(path: string, asStored = false): FileEdits {
    return fileEditsOf(this.reference, path, this.homes, asStored);
  }

  /** A preference that the prompt asks for beside its edit of a document. */
  private settingsAskedFor(): FileEdits[] {
    const { prompt, recording, reference } = this;
    if (!asksForSetting(prompt.instruction)) return [];
    const isAskedFor = ({ difference: { kind, end } }: Edit): boolean =>
      (kind === 'changed' || kind === 'added') &&
      end.isLeaf &&
      prompt.namesField(end.label) &&
      !noiseAt(end, { isSettings: true, isWatched: () => false });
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

  plan(lessons: Taught): Plan {
    const { documents, seed, end } = this.reference;
    const changed = new Set(this.recording.changed);
    const paths = documents.filter((path) => changed.has(path) && !sameFile(seed, end, path));
    const questions = new Questions(this.choices);
    const { named, rest } = recognise({
      recording: this.recording,
      reference: this.reference,
      files: paths.map((path) => this.editsOf(path)),
      prompt: this.prompt,
      ask: questions.ask,
      holds: (check) => this.trial(check).isSound,
    });
    const checked = named.filter((it) => it.checks.length > 0);
    const left = named.flatMap((it) => it.rules).map(({ place, reason }) => ({ ...place, reason }));
    const taught = { ...lessons, free: [...lessons.free, ...left] };
    let classifier = new Classifier(this.prompt, this.today, taught);
    let files = rest;
    classifier.classify(files, checked.length > 0);
    const looksPastLens = checked.length === 0 && !files.some(isDemanded) && files.some((file) => file.lens);
    if (looksPastLens) {
      // Such as the zoom, which a file stores and no lens shows.
      classifier = new Classifier(this.prompt, this.today, taught);
      files = paths.map((path) => this.editsOf(path, true));
      classifier.classify(files);
    }
    const settings = files.some(isDemanded) ? this.settingsAskedFor() : [];
    const planned = [...files, ...settings].map((file) => ({
      file,
      planned: isDemanded(file) ? goalsOf(file, classifier, this.trial) : undefined,
    }));
    // A comparison would demand the rest of those files' changes too.
    const plainOnly = planned.filter(({ file }) => looksPastLens || settings.includes(file));
    for (const goal of plainOnly.flatMap((it) => it.planned?.goals ?? [])) {
      goal.checks = goal.checks.filter((check) => check.kind !== 'as_recorded');
    }
    return {
      files: planned,
      named,
      questions: questions.all,
      checks: assemble(checked, planned, taught),
      classifier,
    };
  }
}
