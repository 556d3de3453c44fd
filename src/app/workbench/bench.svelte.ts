import { createContext } from 'svelte';
import type { Target } from '../../engine/bundle/types';
import type { Proof, StressReport } from '../../engine/prove/types';
import { checkId } from '../../engine/task/checks';
import type { Check, Task } from '../../engine/task/schema';
import { background, engine } from '../platform/engine.svelte';
import type { ExportSettings, RecordingRef } from '../platform/model';
import { reporting } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import { downloadBundle } from '../suite/export';
import type { LiveResult } from '../worker/outcomes';
import type { Overview } from '../worker/overview';
import type { Preview } from '../worker/suite';
import type { Viewing } from '../worker/viewer/types';
import { canonical, keyOf } from './cards';
import { Drafts } from './drafts.svelte';
import type { Editor } from './editor.svelte';
import { adviceOnCheck, type Advice } from './proof/advice';
import { Query } from './query.svelte';
import { sameChecks } from './redraft';
import { focusOf } from './viewer/focus';

/** The whole proof waits for a gap in typing, so that it never delays a card's own result. */
const PROOF_PAUSE_MS = 150;
const INSTANCES_PAUSE_MS = 400;

export type TaskTab = 'checks' | 'json' | 'setup' | 'suite';

export interface TaskQuestion {
  ref: RecordingRef;
  task: Task;
  target?: Target;
}

/** What the three panels share: the editor, the worker's answers, and where the author is looking. */
export class Bench {
  readonly editor: Editor;
  readonly overview: Query<RecordingRef, Overview>;
  readonly drafts: Drafts;
  readonly results: Query<TaskQuestion, LiveResult[]>;
  readonly proof: Query<TaskQuestion, Proof>;
  readonly instances: Query<TaskQuestion & { settings: ExportSettings }, Preview>;

  tab = $state<TaskTab>('checks');
  /** The keys of the card whose form is open, and of the one last pointed out. */
  openCard = $state<number>();
  shownCard = $state<number>();
  /** The question that is unfolded: by default the first open one, and none for the empty id. */
  shownQuestion = $state<string>();
  viewing = $state.raw<Viewing>();
  /** While set, a click in the document frees the place instead of checking it. Closing the form ends that. */
  isFreeing = $derived.by(() => (void this.openCard, false));
  /** The last stress test, with the task that it tried. */
  stress = $state.raw<{ question: TaskQuestion; report: StressReport }>();
  showsShortcuts = $state(false);
  isDownloading = $state(false);

  readonly question: TaskQuestion | undefined = $derived.by(() => {
    const { ref, target } = project;
    return ref && this.editor.hasTask ? { ref, task: this.editor.task, target } : undefined;
  });

  /** Undefined once the task has changed in what the stress test saw. */
  readonly variations = $derived.by(() => {
    const [last, now] = [this.stress?.question, this.question];
    const isCurrent =
      last &&
      last.ref === now?.ref &&
      last.task.prompt === now.task.prompt &&
      canonical(last.task.choices) === canonical(now.task.choices) &&
      sameChecks(last.task.checks, now.task.checks);
    return isCurrent ? this.stress!.report.variations : undefined;
  });
  readonly #wantsInstances = $derived(Boolean(project.instances) || this.tab === 'suite');
  readonly changes = $derived.by(() => this.drafts.query.answer?.changes ?? []);
  readonly edits = $derived.by(() => this.drafts.query.answer?.edits ?? []);
  readonly fileAtHand: string | undefined = $derived.by(
    () =>
      this.viewing?.file ?? this.edits[0]?.file ?? this.changes[0]?.file ?? this.overview.answer?.files[0],
  );
  readonly spansFiles = $derived.by(() => {
    const files = this.editor.checks.flatMap((check) => ('file' in check ? check.file : []));
    return files.some((file) => file !== files[0]);
  });

  constructor(editor: Editor) {
    this.editor = editor;
    this.overview = new Query(
      () => project.ref,
      (ref) => engine.overview(ref),
    );
    this.drafts = new Drafts(editor, this.overview);
    this.results = new Query(
      () => this.question,
      ({ ref, task }) => engine.liveResults(ref, task),
    );
    this.proof = new Query(
      () => this.question,
      ({ ref, task, target }) => engine.proofOf(ref, task, target),
      PROOF_PAUSE_MS,
    );
    this.instances = new Query(
      () =>
        this.#wantsInstances && this.question ? { ...this.question, settings: project.settings } : undefined,
      ({ ref, task, settings }) => background.previewInstances(ref, task, settings),
      INSTANCES_PAUSE_MS,
    );
  }

  /** What the download would be refused for although the recorded values are proved. */
  get instanceRefusals(): string[] {
    const isProved = project.instances && this.proof.answer?.refusals.length === 0;
    return isProved && this.instances.isCurrent ? this.instances.answer!.refusals : [];
  }

  get readiness(): 'proving' | 'blocked' | 'ready' {
    if (this.proof.answer?.refusals.length || this.instanceRefusals.length > 0) return 'blocked';
    const isKnown =
      this.proof.answer && !this.proof.error && (!project.instances || this.instances.isCurrent);
    return isKnown ? 'ready' : 'proving';
  }

  async showQuestion(id: string): Promise<void> {
    this.tab = 'checks';
    this.shownQuestion = id;
    await new Promise(requestAnimationFrame);
    document.querySelector(`[data-question="${CSS.escape(id)}"]`)?.scrollIntoView({ block: 'nearest' });
  }

  get error(): string | undefined {
    return this.#queries.find(({ error }) => error)?.error;
  }

  get #queries(): Pick<Query<unknown, unknown>, 'error' | 'retry'>[] {
    return [this.overview, this.drafts.query, this.results, this.proof, this.instances];
  }

  retry(): void {
    for (const query of this.#queries) if (query.error) query.retry();
  }

  resultOf(check: Check): LiveResult | undefined {
    return this.results.answer?.[indexIn(this.results.question, check)];
  }

  adviceOn(check: Check): Advice[] {
    const index = indexIn(this.proof.question, check);
    const proved = this.proof.question?.task.checks[index];
    return proved ? adviceOnCheck(this.proof.answer!, checkId(proved, index), this.lookup) : [];
  }

  readonly lookup = (id: string): { check: Check; number: number } | undefined => {
    const check = this.provedCheck(id);
    const number = this.numberOf(check);
    return check && number ? { check, number } : undefined;
  };

  /** As on its card, where those that are switched off count too. */
  numberOf(check: Check | undefined): number | undefined {
    return (
      (check && this.editor.cards.findIndex((card) => keyOf(card.check) === keyOf(check)) + 1) || undefined
    );
  }

  /** The check that the proof knows by this id. */
  provedCheck(id: string | undefined): Check | undefined {
    return this.proof.question?.task.checks.find((check, index) => checkId(check, index) === id);
  }

  /** Brings a card into view; it may also take the focus, or open its form as well. */
  async showCard(check: Check | undefined, how: 'show' | 'focus' | 'open' = 'show'): Promise<void> {
    if (!check) return;
    this.tab = 'checks';
    this.shownCard = keyOf(check);
    if (how === 'open') this.openCard = keyOf(check);
    // A menu that was used gives the focus back to its button first.
    await new Promise(requestAnimationFrame);
    const card = document.querySelector(`[data-card="${keyOf(check)}"]`);
    card?.scrollIntoView({ block: 'nearest' });
    if (how !== 'show') card?.querySelector<HTMLElement>('[aria-expanded]')?.focus({ preventScroll: true });
  }

  showPlaceOf(check: Check, state = check.kind === 'value_absent' ? 'seed' : 'end'): void {
    if (!('file' in check) || !this.overview.answer?.files.includes(check.file)) return;
    this.viewing = {
      file: check.file,
      state,
      focus: focusOf(check, this.changes.find(({ file }) => file === check.file)?.lens),
    };
  }

  async download(): Promise<void> {
    if (this.isDownloading) return;
    this.isDownloading = true;
    await reporting(async () => {
      await this.drafts.settle();
      await downloadBundle();
    });
    this.isDownloading = false;
  }
}

function indexIn(question: TaskQuestion | undefined, check: Check): number {
  return question?.task.checks.findIndex((it) => keyOf(it) === keyOf(check)) ?? -1;
}

export const [getBench, setBench] = createContext<Bench>();
