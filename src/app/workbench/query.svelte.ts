import { untrack } from 'svelte';
import { plainMessageOf } from '../platform/plain-errors';

/**
 * Keeps the worker's answer to a question that changes. One call runs at a time and only the latest question
 * waits, so fast typing builds no queue. The last answer stays until the next arrives, even through an error.
 */
export class Query<Question, Answer> {
  #settled = $state.raw<{ question: Question; answer: Answer }>();
  #error = $state<string>();
  #latest: () => Question | undefined;
  #ask: (question: Question) => Promise<Answer>;
  #waiting: Question | undefined;
  #running = false;

  /** Make it while a component starts. An undefined question is not asked. */
  constructor(
    question: () => Question | undefined,
    ask: (question: Question) => Promise<Answer>,
    delayMs = 0,
  ) {
    const latest = $derived(question());
    this.#latest = () => latest;
    this.#ask = ask;
    $effect(() => {
      const next = latest;
      if (next === undefined) return;
      if (delayMs === 0 || untrack(() => !this.#settled)) return untrack(() => void this.#run(next));
      const timer = setTimeout(() => this.#run(next), delayMs);
      return () => clearTimeout(timer);
    });
  }

  get answer(): Answer | undefined {
    return this.#settled?.answer;
  }

  /** The question that `answer` answers. */
  get question(): Question | undefined {
    return this.#settled?.question;
  }

  get error(): string | undefined {
    return this.#error;
  }

  get isCurrent(): boolean {
    return this.#settled !== undefined && this.#settled.question === this.#latest();
  }

  retry(): void {
    const question = this.#latest();
    this.#error = undefined;
    if (question !== undefined) void this.#run(question);
  }

  async #run(latest: Question): Promise<void> {
    this.#waiting = latest;
    if (this.#running) return;
    this.#running = true;
    while (this.#waiting !== undefined) {
      const question: Question = this.#waiting;
      this.#waiting = undefined;
      try {
        this.#settled = { question, answer: await this.#ask(question) };
        this.#error = undefined;
      } catch (error) {
        this.#error = plainMessageOf(error);
      }
    }
    this.#running = false;
  }
}
