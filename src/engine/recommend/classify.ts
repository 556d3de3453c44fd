import { subjectOf, type Difference } from '../change/compare/differences';
import { noiseOf } from '../change/compare/noise';
import { leavesOf, lineage, type Part } from '../change/compare/part';
import { Places } from '../change/compare/places';
import { isExcepted, type Forgiving } from '../change/compare/recorded-change';
import { namesSettingsStateArea, namesStateArea } from '../change/compare/state-names';
import { hasGeneratedName } from '../change/compare/tokens';
import { forgiving } from '../grade/recorded-files';
import type { FreePlace } from '../task/file-checks';
import { baseName } from '../views/home';
import { demanded, isOpaque, type Edit, type FileEdits, type Freedom } from './file-edits';
import { freedomOf } from './freedoms';
import { placeOf } from './free-places';
import type { PromptEvidence } from './prompt-evidence';

/** What labelled attempts proved. */
export interface Taught {
  free: FreePlace[];
  fixed: FreePlace[];
  /** The plain checks turn a right attempt down. */
  comparesWhole?: boolean;
}

/** Ways in which a prompt asks for what is otherwise view state. */
const ASKS_FOR_STATE: readonly [prompt: RegExp, label: RegExp][] = [
  [/\bzoom/, /zoom/i],
  [/\b(collapse|fold|unfold|expand)\b/, /collapse|fold|expand|scrolled/i],
  [/\b(recent|history)\b/, /recent|history/i],
  [/\bcamera\b/, /camera/i],
  [/\b(freeze|frozen)\b/, /pane|split|frozen/i],
];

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

  classify(files: readonly FileEdits[]): void {
    const run = (): void => {
      for (const file of files)
        for (const edit of file.edits) edit.freedom = this.freedomIn(file, edit.difference);
    };
    run();
    if (!files.some(isDemanded)) {
      this.freesByKind = false;
      run();
    }
    if (!files.some(isDemanded)) this.demandLikeliestNoise(files);
    for (const file of files) {
      if (this.isSideEffect(file) && files.some((it) => isDemanded(it) && !this.isSideEffect(it))) {
        file.freedom = { kind: 'upkeep', reason: 'the prompt names neither the file nor anything in it' };
      }
      if (this.taught.free.some((it) => it.file === file.path && !it.pointer && !it.line && !it.only)) {
        file.freedom = { kind: 'learned', reason: 'right solutions differ in it' };
      }
      this.watchOverruled(file);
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
    if (noise) return this.isAskedFor(difference, noise.kind) ? undefined : { ...noise, builtIn: true };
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

  /** The prompt overrules a rule of noise by giving the new value, or by asking for that kind of state. */
  private isAskedFor(difference: Difference, kind: Freedom['kind']): boolean {
    const { prompt } = this;
    const part = subjectOf(difference);
    if (difference.kind === 'order' || part.dialect === 'seen') return false;
    const labels = lineage(part).map((it) => it.label);
    if (
      ASKS_FOR_STATE.some(
        ([asks, label]) => asks.test(prompt.instruction) && labels.some((it) => label.test(it)),
      )
    ) {
      return kind === 'view state' && (!/zoom/i.test(labels.join()) || /zoom/i.test(part.label));
    }
    if (difference.kind === 'extra') return false;
    return leavesOf(part, 50).some((leaf) => {
      if (!prompt.givesClearly(leaf)) return false;
      const given = prompt.valueOf(leaf);
      if (given?.kind === 'day' || given?.kind === 'time')
        return prompt.mentions(leaf.label) > 0 && kind === 'timestamp';
      if (given?.kind === 'number')
        return prompt.mentions(leaf.label) > 0 && (given.text.length > 1 || kind !== 'view state');
      // State often repeats a name that the prompt gives: the selected item, the last search.
      return (
        !/select|current|active|expand|recent|last|focus|history|search|find|view|state|path|session|undo/i.test(
          lineage(leaf)
            .map((it) => it.label)
            .join(),
        ) && kind === 'view state'
      );
    });
  }

  /** When noise is all there is, the edit is the noise whose name and value are nearest to the prompt. */
  private demandLikeliestNoise(files: readonly FileEdits[]): void {
    const scoreOf = ({ difference, freedom }: Edit): number => {
      const part = subjectOf(difference);
      if (freedom?.kind === 'learned' || freedom?.reason.includes('picture')) return 0;
      if (difference.kind === 'order') return this.prompt.intent.order ? 2 : 0;
      const named = lineage(part)
        .slice(0, 3)
        .reduce((sum, it, i) => sum + this.prompt.mentions(it.label) / (i + 1), 0);
      const isBlank = part.isLeaf && part.text.trim() === '' && /blank|empty/.test(this.prompt.instruction);
      return named + (this.prompt.gives(part) || isBlank ? 1.5 : 0);
    };
    const scored = files.flatMap((file) => file.edits.map((edit) => ({ edit, score: scoreOf(edit) })));
    const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
    for (const { edit, score } of scored) if (score > 0 && score === best) edit.freedom = undefined;
  }

  /** A file that the application made for itself beside the document. */
  private isSideEffect(file: FileEdits): boolean {
    const { prompt } = this;
    if (prompt.isEmpty || prompt.text.includes(baseName(file.path))) return false;
    // Such as the compiled catalogue beside a translation.
    if (file.kind === 'modified') return isOpaque(file);
    if (file.kind === 'deleted')
      return hasGeneratedName(file.path) && !/\b(delete|remove)/.test(prompt.instruction);
    if (
      /\b(export|render|print|extract|convert|save (it |a copy )?as|new (file|page|note|document))/.test(
        prompt.instruction,
      )
    )
      return false;
    return (
      !file.edits.some(({ difference }) => prompt.givesTextIn(subjectOf(difference))) &&
      !prompt.values.some((it) => it.kind === 'text' && file.path.includes(it.text.replaceAll(' ', '_')))
    );
  }

  /** The comparison must not forgive what is demanded, nor damage beside it under a name that sounds like state. */
  private watchOverruled(file: FileEdits): void {
    const { forgiving } = this.contextOf(file);
    const watched = new Set<Part>();
    for (const difference of demanded(file).slice(0, 50)) {
      if (!noiseOf(difference, forgiving)) continue;
      const part = subjectOf(difference);
      const isArea = (it: Part): boolean => namesStateArea(it.label) || namesSettingsStateArea(it.label);
      const holdsText = this.prompt.givesTextIn(part);
      for (const it of [part, ...lineage(part).filter((above) => holdsText && isArea(above))])
        watched.add(it);
    }
    file.watch = [...watched].map((part) => placeOf(file.path, part));
  }
}

export function isDemanded(file: FileEdits): boolean {
  return !file.freedom && (file.kind !== 'modified' || file.edits.some((edit) => !edit.freedom));
}
