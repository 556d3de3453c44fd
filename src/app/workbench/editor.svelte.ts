import type { FreePlace } from '../../engine/checks/schemas';
import { freeTaskName } from '../../engine/suite/names';
import type { Check, CheckOf, Task } from '../../engine/task/schema';
import { project } from '../platform/project.svelte';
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

  import(task: Task): void {
    this.change(task, undefined, {});
  }

  /** For a task whose checks the author has not touched. It is no step of its own to undo. */
  followDraft(draft: Task): void {
    const task = this.hasTask
      ? { ...this.task, checks: draft.checks }
      : { ...draft, name: freeTaskName(draft.name, project.taskNames) };
    project.setTask(task, { drafted: draft.checks }, this.#id);
  }

  merged(draft: readonly Check[]): Card[] {
    return mergeDraft(this.cards, this.drafted ?? [], draft);
  }

  /** Keeps the checks as they are, and no longer offers this draft. */
  decline(draft: Check[]): void {
    project.setTask(this.task, { ...this.#notes, declined: canonical(draft) }, this.#id);
  }

  redraft(draft: Check[]): void {
    const { checks, off } = splitCards(this.merged(draft));
    this.change({ ...this.task, checks }, undefined, { drafted: draft, off });
  }

  resetTo(draft: Check[]): void {
    this.change({ ...this.task, checks: draft }, undefined, { drafted: draft });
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
    return this.cardOf(check) ?? this.cards[this.#subjects.indexOf(subjectOf(check))];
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

  /** Lets a place differ, and drops the checks that demanded something there. `standIn` demands the rest of what they did. */
  free(place: FreePlace, demands: readonly Check[] = [], standIn?: Check): void {
    const dropped = demands.map((check) => this.cardAbout(check));
    const cards = this.cards.filter((card) => !dropped.includes(card) || hasFreePlaces(card.check));
    if (standIn && cards.length < this.cards.length) insertCard(cards, withFreeId(standIn, cards));
    this.setCards(withPlaces(cards, (places) => [...places.filter((it) => !samePlace(it, place)), place]));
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
