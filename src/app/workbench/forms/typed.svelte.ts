import { untrack } from 'svelte';
import { jsonEqual, type Json } from '../../../engine/base/json-value';

export type Reading = { value: Json | undefined } | { error: string };

/** Text that stands for a value. It stays as typed, even while it reads as none, until the value changes elsewhere. */
export class Typed {
  text = $state('');
  error = $state<string>();
  #own: { value: Json | undefined } | undefined;

  constructor(value: () => Json | undefined, print: (value: Json | undefined) => string) {
    $effect.pre(() => {
      const now = value();
      if (this.#own && jsonEqual(this.#own.value, now)) return;
      this.set(
        untrack(() => print(now)),
        { value: now },
      );
    });
  }

  set(text: string, reading: Reading): void {
    this.text = text;
    this.error = 'error' in reading ? reading.error : undefined;
    if ('value' in reading) this.#own = reading;
  }
}

export function readNumber(text: string): Reading {
  // A parameter may stand in for the number.
  if (/^\{[\w.]+\}$/.test(text)) return { value: text };
  const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) && Number.isFinite(Number(text));
  return isNumber ? { value: Number(text) } : { error: 'Enter a number, such as 12 or -0.5.' };
}
