import type { Tone } from '../ui/types';
import { Cancelled } from './engine.svelte';
import { plainMessageOf } from './plain-errors';

interface Message {
  /** A new message replaces the one on the same topic. */
  topic: string;
  tone: Tone;
  text: string;
  action?: { label: string; run(): void };
}

const GOOD_NEWS_MS = 5000;

class Notices {
  shown = $state.raw<Message[]>([]);

  show(message: Message): void {
    this.shown = [...this.shown.filter(({ topic }) => topic !== message.topic), message];
    if (message.tone !== 'good') return;
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== message)), GOOD_NEWS_MS);
  }

  dismiss(topic: string): void {
    this.shown = this.shown.filter((message) => message.topic !== topic);
  }
}

export const notices = new Notices();

/** Closing a picker rejects with an AbortError. */
function isCancellation(error: unknown): boolean {
  return error instanceof Cancelled || (error instanceof DOMException && error.name === 'AbortError');
}

/** Runs what the author asked for, and shows why if it fails. */
export async function reporting(action: () => Promise<unknown>): Promise<void> {
  notices.dismiss('error');
  try {
    await action();
  } catch (error) {
    if (!isCancellation(error)) notices.show({ topic: 'error', tone: 'bad', text: plainMessageOf(error) });
  }
}
