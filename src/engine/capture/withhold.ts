import { baseName, extensionOf, sameBytes } from '../base/home';
import { promptNames } from './roles/named';
import { isStatePath } from './roles/places';
import { findSecrets } from './secrets';
import { scrubbedViews } from './ship';
import type { Survey } from './survey';
import { textsOf } from './texts';
import type { HomeViews, Identity, Private, RecordingOptions, SecretFile } from './types';

/** A start and its end. */
export type Pair = { seed: HomeViews; end: HomeViews };

/** Untouched files that already hold an edited document's result, such as "todo (copy).txt". */
export function copiesOfResult(
  { seed, end }: Pair,
  found: Survey,
  changed: readonly string[],
  prompt: string,
): string[] {
  const isChanged = new Set(changed);
  const results = new Map<number, { stem: string; bytes: Uint8Array }[]>();
  for (const path of found.documents.filter((it) => isChanged.has(it))) {
    const [was, file] = [seed.home.file(path), end.home.file(path)];
    // What a new file is copied from, the agent needs.
    if (
      file.kind !== 'file' ||
      file.bytes.length === 0 ||
      was.kind !== 'file' ||
      sameBytes(was.bytes, file.bytes)
    )
      continue;
    const stem = baseName(path).slice(0, -extensionOf(path).length || undefined);
    results.set(file.bytes.length, [...(results.get(file.bytes.length) ?? []), { stem, bytes: file.bytes }]);
  }
  return found.owned.filter((path) => {
    const file = seed.home.file(path);
    if (file.kind !== 'file' || isChanged.has(path) || promptNames(prompt, path)) return false;
    return results
      .get(file.bytes.length)
      ?.some(
        ({ stem, bytes }) =>
          (isStatePath(path) || baseName(path).includes(stem)) && sameBytes(bytes, file.bytes),
      );
  });
}

/**
 * Decides for each file with a secret: it is left out if the task can do without it, and otherwise the
 * secret gives way to a dummy. It stays exposed where it cannot be rewritten, or where the edit brings it in.
 */
export async function handleSecrets(
  pairs: readonly Pair[],
  paths: readonly string[],
  isNeeded: (path: string) => boolean,
  identity: Identity & Pick<Private, 'authors'>,
  { allowSecrets = [], prompt = '' }: RecordingOptions,
): Promise<{ identity: Private; files: SecretFile[] }> {
  const states = pairs.flatMap(({ seed, end }) => [seed, end]);
  const scanned = paths.filter((path) => !allowSecrets.includes(path));
  const found = await findSecrets(states, scanned);
  const kept = found.filter(({ file }) => isNeeded(file));
  const holds = (views: HomeViews, file: string, text: string): boolean =>
    textsOf(views, file).some((it) => it.includes(text));
  // An agent can type a dummy only if it has one to copy.
  const seeded = new Set(
    kept
      .filter(({ file, text }) => !prompt.includes(text) && pairs.some(({ seed }) => holds(seed, file, text)))
      .map(({ text }) => text),
  );
  const replaced = kept.filter(({ text }) => seeded.has(text));
  const concealed = { ...identity, secrets: [...new Set(replaced.map(({ text }) => text))] };
  const shipped = states.map((views) => scrubbedViews(views, concealed));
  const files = new Map<string, SecretFile>();
  for (const secret of found) {
    const { file, what, text } = secret;
    const isGone = (): boolean => replaced.includes(secret) && !shipped.some((it) => holds(it, file, text));
    const fate = !isNeeded(file) ? 'left out' : isGone() ? 'replaced' : 'exposed';
    if (files.get(file)?.fate !== 'exposed') files.set(file, { file, what, fate });
  }
  return { identity: concealed, files: [...files.values()] };
}
