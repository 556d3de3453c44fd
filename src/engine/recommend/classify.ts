import type { Difference } from '../diff/differences';
import { noiseOf } from '../diff/noise';
import type { Part } from '../formats/tree/part';
import { Places } from '../diff/places';
import { isExcepted, type Forgiving } from '../diff/recorded-change';
import { forgiving } from '../checks/recorded/recorded-files';
import type { FreePlace } from '../checks/schemas';
import type { FileEdits, Freedom } from '../edits/file-edits';
import { freedomOf } from './freedoms';
import { givenIds, isAskedFor, likeliestNoise, placesToWatch } from './overrule';
import type { PromptEvidence } from '../edits/prompt-evidence';
import { isSideFile } from './signs/side-files';

/** What labelled attempts proved. */
export interface Taught {
  free: FreePlace[];
  fixed: FreePlace[];
  /** The plain checks turn a right attempt down. */
  comparesWhole?: boolean;
}

/** Tells, for one recording, which differences are demanded and which are free. */
export class Classifier {
  private readonly contexts = new Map<FileEdits, { forgiving: Forgiving; fixed: Places }>();
  /** False when every change is of a kind that would be free: then those changes are the task. */
  private freesByKind = true;

  constructor(
    readonly prompt: PromptEvidence,
    private readonly today: string | undefined,
    readonly taught: Taught,
  ) {}

  classify(files: readonly FileEdits[], hasGoal = false): void {
    for (const file of files) file.edits.push(...givenIds(file, this.prompt));
    const run = (): void => {
      for (const file of files)
        for (const edit of file.edits) edit.freedom = this.freedomIn(file, edit.difference);
    };
    run();
    if (!hasGoal && !files.some(isDemanded)) {
      this.freesByKind = false;
      run();
    }
    if (!hasGoal && !files.some(isDemanded))
      for (const edit of likeliestNoise(files, this.prompt)) edit.freedom = undefined;
    for (const file of files) {
      if (
        isSideFile(file, this.prompt) &&
        files.some((it) => isDemanded(it) && !isSideFile(it, this.prompt))
      ) {
        file.freedom = { kind: 'upkeep', reason: 'the prompt names neither the file nor anything in it' };
      }
      if (this.taught.free.some((it) => it.file === file.path && !it.pointer && !it.line && !it.only)) {
        file.freedom = { kind: 'learned', reason: 'right solutions differ in it' };
      }
      file.watch = placesToWatch(file, this.contextOf(file).forgiving, this.prompt);
    }
  }

  private contextOf(file: FileEdits): { forgiving: Forgiving; fixed: Places } {
    if (!this.contexts.has(file)) {
      const { free, fixed } = this.taught;
      this.contexts.set(file, {
        forgiving: forgiving(file.path, { except: free }),
        fixed: new Places(fixed, file.path),
      });
    }
    return this.contexts.get(file)!;
  }

  /** Whether a wrong attempt showed that the place of this member, or the order of this list, counts. */
  hasFixedOrder(file: FileEdits, part: Part): boolean {
    return this.contextOf(file).fixed.around(part, 'order') !== undefined;
  }

  isFixed(file: FileEdits, part: Part): boolean {
    return this.contextOf(file).fixed.around(part) !== undefined;
  }

  hasFreeOrder(file: FileEdits, part: Part): boolean {
    return this.contextOf(file).forgiving.except.around(part, 'order') !== undefined;
  }

  /** Also of one leaf of a new record, given as `missing`. */
  freedomIn(file: FileEdits, difference: Difference): Freedom | undefined {
    const { forgiving, fixed } = this.contextOf(file);
    if (isExcepted(difference, fixed)) return undefined;
    if (isExcepted(difference, forgiving.except)) {
      return { kind: 'learned', reason: 'the labelled attempts differ in it', builtIn: true };
    }
    const noise = noiseOf(difference, forgiving);
    if (noise)
      return isAskedFor(difference, noise.kind, {
        prompt: this.prompt,
        today: this.today,
        isSettings: forgiving.isSettings,
      })
        ? undefined
        : { ...noise, builtIn: true };
    const freedom = freedomOf(difference, {
      prompt: this.prompt,
      zones: file.zones!,
      today: this.today,
      context: forgiving,
    });
    return this.freesByKind || freedom?.reach === 'copies' || freedom?.kind === 'timestamp'
      ? freedom
      : undefined;
  }
}

export function isDemanded(file: FileEdits): boolean {
  return !file.freedom && (file.kind !== 'modified' || file.edits.some((edit) => !edit.freedom));
}
