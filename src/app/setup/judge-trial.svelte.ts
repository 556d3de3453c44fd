import { wrap } from 'comlink';
import { DEFAULT_JUDGE_MODEL, type Judgement } from '../../engine/grade/judge';
import { messageOf } from '../../engine/base/errors';
import { engine } from '../platform/engine.svelte';
import type { RecordingRef } from '../platform/model';
import type { AskJudge } from '../worker/judge';
import JudgeWorker from '../worker/judge?worker';

/** In this tab's memory and nowhere else: the key is never stored or exported. */
export const endpoint = $state({ baseUrl: '', apiKey: '', model: DEFAULT_JUDGE_MODEL });

export interface Tried {
  question: string;
  seed: Judgement;
  end: Judgement;
}

/** Asks each question about the seed's screenshot and about the end's. */
export class JudgeTrial {
  results = $state.raw<Tried[]>([]);
  error = $state<string>();
  #worker = $state.raw<Worker>();

  readonly isRunning = $derived(this.#worker !== undefined);

  async run(ref: RecordingRef, questions: readonly string[]): Promise<void> {
    this.stop();
    [this.results, this.error] = [[], undefined];
    const worker = new JudgeWorker();
    this.#worker = worker;
    try {
      if (!/^https?:\/\/[^/\s]/.test(endpoint.baseUrl))
        throw new Error('Give the endpoint’s address, starting with https://.');
      const examples = await engine.screenshots(ref);
      const ask = wrap<AskJudge>(worker);
      for (const question of questions) {
        const seed = await ask(question, { ...examples, shown: examples.seed }, { ...endpoint });
        const end = await ask(question, { ...examples, shown: examples.end }, { ...endpoint });
        this.results = [...this.results, { question, seed, end }];
      }
    } catch (error) {
      const text = messageOf(error);
      this.error = text.includes('cannot be reached')
        ? `${text}. The endpoint must allow requests from ${location.origin} (CORS).`
        : text;
    }
    if (this.#worker === worker) this.stop();
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
