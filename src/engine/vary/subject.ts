import { jsonEqual, type Json } from '../base/json-value';
import type { HomeViews } from '../capture/types';
import { canonicalFor } from '../checks/match';
import { recordedLens } from '../checks/recorded/recorded-files';
import { compare, subjectOf, type Difference } from '../diff/differences';
import { EditedParts } from '../diff/edited-parts';
import type { LensName } from '../formats/lens';
import { textView } from '../formats/text/decode';
import { fileParts } from '../formats/tree/file-parts';
import { lineage, type Part } from '../formats/tree/part';
import { upkeepOf } from '../formats/tree/upkeep';
import type { GradeInput, Reference } from '../grade/types';
import { editViews } from '../pointer/edit';
import { singleChecks } from '../task/checks';
import type { SingleCheck, Task } from '../task/schema';
import { isWritable, jsonOf, Rewrite } from './rewrite';
import { bytesOfLines, bytesOfView, withFile } from './varied-home';

const [FEWEST_PLACES, MOST_PLACES] = [3, 40];
const BYTES_GRADED = 400_000;

/** What every variation is made from. */
export interface Setting {
  task: Task;
  reference: Reference;
  end: GradeInput;
}

/** How the task's checks read a file, and so how it must be varied for them to see it. */
interface Reading {
  lens?: LensName;
  asLines: boolean;
}

function readsLines(check: SingleCheck): boolean {
  return check.kind.startsWith('line') || (check.kind === 'order' && check.lines !== undefined);
}

function readingOf(file: string, { task, reference }: Setting): Reading {
  const checks = singleChecks(task.checks).filter((check) => 'file' in check && check.file === file);
  const readsStored = checks.some(
    (check) => check.kind !== 'as_recorded' && 'pointer' in check && !check.lens,
  );
  const parsed = reference.end.parsed(file);
  if (parsed?.readsAsLines && checks.some(readsLines)) return { asLines: true };
  const lens = readsStored ? undefined : recordedLens(reference, file);
  return { lens, asLines: !lens && parsed?.format === 'text' };
}

function open(
  views: HomeViews,
  file: string,
  { lens, asLines }: Reading,
): { root: Part; view: Json } | undefined {
  const text = asLines ? views.parsed(file)?.text : undefined;
  const opened = text
    ? ({ kind: 'view', format: 'text', value: textView(text.content) } as const)
    : views.open(file, lens);
  if (opened.kind !== 'view') return undefined;
  return { root: fileParts({ ...views, open: () => opened }, file, lens)!, view: opened.value };
}

/** One file of the recorded end, with what the recording did to it. */
export class Subject {
  readonly lens: LensName | undefined;
  readonly seed: Json;
  readonly editedParts: EditedParts;
  /** Every difference from the seed, whoever made it, less the format's upkeep. */
  readonly edits: Difference[];
  private readonly differing = new Map<HomeViews, Set<Part>>();

  /** Undefined when the file has no view. */
  static of(file: string, setting: Setting): Subject | undefined {
    const reading = readingOf(file, setting);
    const end = open(setting.reference.end, file, reading);
    return end && new Subject(file, end.root, end.view, reading, setting);
  }

  private constructor(
    readonly file: string,
    readonly root: Part,
    readonly view: Json,
    private readonly reading: Reading,
    readonly setting: Setting,
  ) {
    const canonical = canonicalFor(setting.end);
    const seed = open(setting.reference.seed, file, reading);
    const whole = root.children.map((end): Difference => ({ kind: 'added', end, other: root }));
    this.lens = reading.lens;
    this.seed = seed?.view ?? null;
    this.editedParts = new EditedParts(
      seed
        ? compare(root, seed.root, { canonical })
        : { differences: whole, partners: new Map(), renumbered: new Map() },
    );
    this.edits = this.editedParts.differences.filter((it) => isWritable(subjectOf(it)) && !upkeepOf(it));
  }

  /** Whether the part belongs to the recorded end, not to the seed. */
  has(part: Part): boolean {
    return lineage(part).at(-1) === this.root;
  }

  valueOf(part: Part): Json {
    return jsonOf(part, this.has(part) ? this.view : this.seed);
  }

  /** Grading a variation reads the whole file, so a large one gets fewer. */
  get budget(): number {
    const bytes = this.setting.reference.end.parsed(this.file)?.bytes.length ?? 0;
    return Math.round(Math.min(MOST_PLACES, Math.max(FEWEST_PLACES, BYTES_GRADED / bytes)));
  }

  /** Whether another state of the file has something else at the part. */
  differsIn(views: HomeViews, part: Part): boolean {
    if (!this.differing.has(views)) {
      const other = open(views, this.file, this.reading)?.root;
      const differences = other
        ? compare(this.root, other, { canonical: canonicalFor(this.setting.end) }).differences
        : [];
      this.differing.set(
        views,
        new Set(differences.flatMap(({ kind, end }) => (kind === 'changed' || kind === 'added' ? end : []))),
      );
    }
    return lineage(part).some((it) => this.differing.get(views)!.has(it));
  }

  rewrite(): Rewrite {
    return new Rewrite(this.root, this.view);
  }

  undoing(...differences: Difference[]): Rewrite {
    return differences.reduce((rewrite, it) => rewrite.undo(it, this.seed), this.rewrite());
  }

  /**
   * The end with this view of the file. Undefined when the file cannot be written so, or when its lens
   * says that the change is not of the kind that was meant.
   */
  inputWith(view: Json, label: 'wrong' | 'harmless'): GradeInput | undefined {
    const { file, lens, reading } = this;
    const { end, reference } = this.setting;
    const seenThrough = lens ? undefined : recordedLens(reference, file);
    if (!reading.asLines && !seenThrough) {
      return {
        ...end,
        views: editViews(end.views, [{ file, lens, pointer: '', action: 'set', value: view }]),
      };
    }
    let input: GradeInput;
    try {
      input = withFile(
        end,
        file,
        (reading.asLines ? bytesOfLines : bytesOfView)(end.views.parsed(file)!, view),
      );
    } catch {
      return undefined;
    }
    if (!seenThrough) return input;
    const [before, after] = [end, input].map(({ views }) => views.open(file, seenThrough) as Json);
    return jsonEqual(before, after) === (label === 'harmless') ? input : undefined;
  }
}
