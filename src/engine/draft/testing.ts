// For tests alone: a draft from two versions of one file.
import { recordingOf, type TestStates } from '../testing-captures';
import type { TestFile } from '../testing';
import { draft } from './draft';
import type { Draft, DraftValue } from './types';

export async function draftOf(states: TestStates, options?: { prompt: string }): Promise<Draft> {
  return draft(await recordingOf(states, options));
}

export interface Drafted {
  draft: Draft;
  /** Each check on one line, such as `value_equals a[@id=1]/@x 5`. */
  checks: string[];
  guards: string[];
  values: DraftValue[];
  /** The note of each value that has one, by its short pointer. */
  noted: Record<string, string>;
  codes: string[];
}

/** `end` is the whole file, or pairs of a text of the seed and what replaces it. */
export async function drafted(
  seed: TestFile,
  end: TestFile | [string, string][],
  file = 'Documents/file',
): Promise<Drafted> {
  const edited = Array.isArray(end) ? end.reduce(replaced, seed as string) : end;
  const made = await draftOf({ seed: { [file]: seed }, end: { [file]: edited } });
  const values = made.files.flatMap((it) => it.values);
  return {
    draft: made,
    checks: made.task.checks.map(inShort),
    guards: made.guards.map(inShort),
    values,
    noted: Object.fromEntries(
      values.flatMap(({ pointer, note }) => (note ? [[shortPointer(pointer), note]] : [])),
    ),
    codes: made.notes.map(({ code }) => code),
  };
}

/** The seed and the end of a text in which `{was|is}` marks each difference. */
export function versionsOf(marked: string): [seed: string, end: string] {
  const difference = /\{([^{|}]*)\|([^{|}]*)\}/g;
  return [marked.replace(difference, '$1'), marked.replace(difference, '$2')];
}

function replaced(text: string, [from, to]: [string, string]): string {
  if (!text.includes(from)) throw new Error(`The seed does not hold ${from}`);
  return text.replace(from, () => to);
}

export function shortPointer(pointer: string): string {
  return pointer
    .replace(/^\/entries\/\[name=([^\]]*)\](?:\/view)?/, '$1:')
    .replace(/\/children\/\[name=([^\]]*)\]/g, '/$1')
    .replace('/attributes/', '/@')
    .replace(/\/root(?:\/(?!children))?/, '');
}

export function inShort(check: object): string {
  const fields = Object.entries(check).filter(([name]) => !['id', 'file', 'guard'].includes(name));
  const words = fields.map(([name, value]) => {
    if (name === 'pointer') return shortPointer(value as string) || '.';
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    return ['kind', 'value', 'lines', 'matching', 'equals', 'table', 'where'].includes(name)
      ? text
      : `${name}=${text}`;
  });
  return words.join(' ');
}
