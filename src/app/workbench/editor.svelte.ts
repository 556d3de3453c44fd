import type { FreePlace } from '../../engine/checks/schemas';
import { freeTaskName } from '../../engine/suite/names';
import type { Check, CheckOf, Task } from '../../engine/task/schema';
import { patched } from '../forms/edit';
import { project } from '../platform/project.svelte';
import type { Steering } from '../worker/draft';
import {
  canonical,
  demandOf,
  inheritKey,
  joinCards,
  keyOf,
  samePlace,
  splitCards,
  subjectOf,
  withFreeId,
  type Card,
  type SwitchedOff,
} from './cards';
import { record, redo, undo, type History, type Travel } from './history';
import { insertCard, mergeDraft, sameChecks } from './redraft';

/** Stored with the task. */
interface Notes {
  /** The checks as last drafted. An imported task has none. */
  drafted?: Check[];
  off?: SwitchedOff[];
  /** A later draft that the author turned down. */
  declined?: string;
  /** Edits that the author treats as noise, which the draft then leaves out. */
  free?: FreePlace[];
  /** The questions that an attempt answered. They are asked again when the attempt goes. */
  taught?: string[];
}

interface Snapshot {
  task: Task;
  notes: Notes;
}

const NO_TASK: Task = { name: '', prompt: '', checks: [] };

/** Every edit of one task goes through here, so that each can be undone. */
export class Editor {
  readonly #id: string;
  #history = $state.raw<History<Snapshot>>({ past: [], future: [] });
  readonly #entry = $derived.by(() => project.tasks.find(({ id }) => id === this.#id));
  readonly #notes = $derived((this.#entry?.editor ?? {}) as Notes);

  readonly hasTask = $derived(Boolean(this.#entry?.task));
  readonly task = $derived(this.#entry?.task ?? NO_TASK);
  readonly checks = $derived(this.task.checks);
  readonly #off = $derived(this.#notes.off);
  readonly cards = $derived(joinCards(this.checks, this.#off ?? []));
  readonly drafted = $derived(this.#notes.drafted);
  readonly declined = $derived(this.#notes.declined);
  readonly isAsDrafted = $derived(
    this.drafted !== undefined && !this.#off?.length && sameChecks(this.checks, this.drafted),
  );
  readonly steering: Steering = $derived.by(() => {
    const { task } = this;
    const own = Object.entries(task.choices ?? {}).filter(([id]) => !this.#notes.taught?.includes(id));
    return {
      choices: Object.fromEntries(own),
      set_aside: task.set_aside,
      free: this.#notes.free,
      varied: task.parameters && task,
    };
  });
  readonly canUndo = $derived(this.#history.past.length > 0);
  readonly canRedo = $derived(this.#history.future.length > 0);
  readonly #demands = $derived(this.cards.map(({ check }) => demandOf(check)));
  readonly #subjects = $derived(this.cards.map(({ check }) => subjectOf(check)));

  constructor(id: string) {
    this.#id = id;
  }

  /** Derived values stop with the component that made them, and an editor outlives its workbench. */
  static outsideComponents(id: string): Editor {
    let editor!: Editor;
    $effect.root(() => void (editor = new Editor(id)));
    return editor;
  }

  /** `field` names what is being typed in, so that a run of keystrokes is undone at once. */
  change(task: Task, field?: string, notes: Notes = this.#notes): void {
    const typing = field === undefined ? undefined : { field, at: Date.now() };
    this.#history = record(this.#history, this.#snapshot(), typing);
    project.setTask(task, notes, this.#id);
  }

  /** For when parameters come or go. The draft that the checks came from is spelled anew with them. */
  respell(task: Task, drafted: Check[]): void {
    this.change(task, undefined, { ...this.#notes, drafted: this.drafted && drafted });
  }

  /** Every wording gets the words. */
  addToPrompt(words: string): void {
    const extended = (prompt: string): string => `${prompt.trimEnd()} ${words}`;
    this.change(
      patched(this.task, { prompt: extended(this.task.prompt), prompts: this.task.prompts?.map(extended) }),
    );
  }

  import(task: Task): void {
    this.change(task, undefined, {});
  }

  /** For a task whose checks the author has not touched. It is no step of its own to undo. */
  followDraft(draft: Task): void {
    const task = this.hasTask
      ? patched(this.task, { checks: draft.checks, choices: draft.choices })
      : { ...draft, name: freeTaskName(draft.name, project.taskNames) };
    project.setTask(task, notesOn(draft, this.steering), this.#id);
  }

  merged(draft: readonly Check[]): Card[] {
    return mergeDraft(this.cards, this.drafted ?? [], draft);
  }

  /** Keeps the checks as they are, and no longer offers this draft. */
  decline(draft: Check[]): void {
    project.setTask(this.task, { ...this.#notes, declined: canonical(draft) }, this.#id);
  }

  /** `steering` is what the draft was made with. */
  redraft(draft: Task, steering = this.steering): void {
    const { checks, off } = this.isAsDrafted
      ? { checks: draft.checks, off: [] }
      : splitCards(this.merged(draft.checks));
    this.change(patched(this.task, { checks, choices: draft.choices }), undefined, {
      ...notesOn(draft, steering),
      off,
    });
  }

  resetTo(draft: Task, steering: Steering): void {
    this.change(
      patched(this.task, { checks: draft.checks, choices: draft.choices }),
      undefined,
      notesOn(draft, steering),
    );
  }

  setCards(cards: readonly Card[], field?: string): void {
    const { checks, off } = splitCards(cards);
    this.change({ ...this.task, checks }, field, { ...this.#notes, off });
  }

  /** A card that is switched off stays, unless one of the new checks is about the same. */
  setChecks(checks: Check[]): void {
    const subjects = checks.map(subjectOf);
    const off = this.#off?.filter(({ check }) => !subjects.includes(subjectOf(check)));
    this.change({ ...this.task, checks: checks.map((check) => ({ ...check })) }, undefined, {
      ...this.#notes,
      off,
    });
  }

  cardOf(check: Check): Card | undefined {
    return this.cards[this.#demands.indexOf(demandOf(check))];
  }

  /** The card that demands this, or else the one that the author made of it by editing. */
  cardAbout(check: Check): Card | undefined {
    return (
      this.cardOf(check) ??
      this.cards[this.#subjects.indexOf(subjectOf(check))] ??
      this.#cardWithOtherRange(check)
    );
  }

  #cardWithOtherRange(check: Check): Card | undefined {
    if (!('range' in check)) return undefined;
    const subject = subjectOf(check);
    const isDrafted = (it: Check): boolean =>
      !!this.drafted?.some((other) => demandOf(other) === demandOf(it));
    return this.cards.find(
      ({ check: it }) => !isDrafted(it) && subjectOf({ ...it, range: check.range } as Check) === subject,
    );
  }

  /** Adds those that are not there and switches on those that are. Gives the last as its card holds it. */
  add(checks: readonly Check[], replacing?: Check): Check | undefined {
    const cards = this.cards.filter(({ check }) => !replacing || keyOf(check) !== keyOf(replacing));
    let last: Check | undefined;
    for (const check of checks) {
      const at = cards.indexOf(this.cardOf(check)!);
      last = cards[at]?.check ?? withFreeId(check, cards);
      if (at < 0) insertCard(cards, last);
      else cards[at] = { check: last, on: true };
    }
    this.setCards(cards);
    return last;
  }

  replace(before: Check, after: Check, field?: string): void {
    const check = inheritKey(before, after);
    const cards = this.cards.map((card) => (card.check === before ? { ...card, check } : card));
    this.setCards(cards, field && `${keyOf(check)}/${field}`);
  }

  /** The card that demands an edit at the place through one of these checks. */
  cardDemanding(place: FreePlace, demands: readonly Check[]): Card | undefined {
    const spares = (check: Check): boolean =>
      hasFreePlaces(check) && !!check.except?.some((it) => samePlace(it, place));
    return demands.map((check) => this.cardAbout(check)).find((card) => card?.on && !spares(card.check));
  }

  /** Lets places differ, and drops the checks that demanded something there. */
  free(freed: readonly FreePlace[], demands: readonly Check[] = []): void {
    const dropped = demands.map((check) => this.cardAbout(check));
    const cards = this.cards.filter((card) => !dropped.includes(card) || hasFreePlaces(card.check));
    const others = (places: FreePlace[]): FreePlace[] =>
      places.filter((it) => !freed.some((place) => samePlace(it, place)));
    this.setCards(withPlaces(cards, (places) => [...others(places), ...freed]));
  }

  /** The reverse of `free`. */
  demand(place: FreePlace, demands: readonly Check[]): Check | undefined {
    const before = this.#history;
    const snapshot = this.#snapshot();
    this.setCards(withPlaces(this.cards, (places) => places.filter((it) => !samePlace(it, place))));
    const isThere = (check: Check): boolean => hasFreePlaces(check) && !!this.cardAbout(check)?.on;
    const added = this.add(demands.filter((check) => !isThere(check)));
    this.#history = record(before, snapshot);
    return added;
  }

  /** For when the capture changes so that the earlier states of the task no longer fit it. */
  forgetHistory(): void {
    this.#history = { past: [], future: [] };
  }

  undo(): void {
    this.#travel(undo(this.#history, this.#snapshot()));
  }

  redo(): void {
    this.#travel(redo(this.#history, this.#snapshot()));
  }

  #travel(travel: Travel<Snapshot> | undefined): void {
    if (!travel) return;
    this.#history = travel.history;
    project.setTask(travel.state.task, travel.state.notes, this.#id);
  }

  #snapshot(): Snapshot {
    return { task: this.task, notes: this.#notes };
  }
}

function notesOn({ checks, choices = {} }: Task, steering: Steering): Notes {
  const taught = Object.keys(choices).filter((id) => steering.choices?.[id] === undefined);
  return { drafted: checks, free: steering.free, taught };
}

function hasFreePlaces(check: Check): check is CheckOf<'rest_unchanged' | 'as_recorded'> {
  return check.kind === 'rest_unchanged' || check.kind === 'as_recorded';
}

function withPlaces(cards: readonly Card[], edit: (places: FreePlace[]) => FreePlace[]): Card[] {
  return cards.map((card) => {
    if (!hasFreePlaces(card.check)) return card;
    const except = edit(card.check.except ?? []);
    const check: typeof card.check = { ...card.check, except };
    if (except.length === 0) delete check.except;
    return { ...card, check: inheritKey(card.check, check) };
  });
}
