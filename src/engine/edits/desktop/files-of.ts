import { baseName, folderOf, kindOfFile } from '../../base/home';
import type { LensName } from '../../formats/lens';
import type { Rule } from '../../task/policy';
import { isEnglish } from '../../task/prompt/clauses';
import { holdsWords } from '../../task/prompt/spelling';
import type { SingleCheck } from '../../task/schema';
import type { FileEdits } from '../file-edits';
import type { EditContext, NamedEdit } from '../types';

const SOURCES_TRIED = 40;

/** The files that the edit made or changed, and that this lens reads. */
export function madeFiles({ files, reference }: EditContext, lens: LensName): FileEdits[] {
  const { end } = reference;
  return files.filter(({ path }) => end.lensFor(path) === lens && end.open(path, lens).kind === 'view');
}

/** The seed's files that `made` may have been made from, the likeliest first. Each is opened only when its turn comes. */
export function* sourcesFor(
  made: string,
  lenses: readonly LensName[],
  { reference, prompt }: EditContext,
): Generator<string> {
  const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');
  const rank = (path: string): number =>
    8 * Number(path === made) +
    4 * Number(prompt.namesFile(path)) +
    2 * Number(stemOf(made).includes(stemOf(path))) +
    Number(stemOf(made) === stemOf(path)) +
    0.5 * Number(folderOf(path) === folderOf(made));
  const { seed } = reference;
  const ranked = seed.home.paths
    .filter((path) => lenses.some((lens) => seed.lensFor(path) === lens))
    .map((path) => ({ path, rank: rank(path) }))
    .sort((a, b) => b.rank - a.rank);
  for (const { path } of ranked.slice(0, SOURCES_TRIED))
    if (seed.open(path, seed.lensFor(path)).kind === 'view') yield path;
}

/** Leaves a whole file to the edit's own checks. */
export function similarTo(file: string, reason: string, ...heldBy: SingleCheck['kind'][]): Rule {
  return { place: { file }, expect: 'similar to', basis: 'format', reason, heldBy };
}

/** The numbers that the prompt gives, with both sides of "800x600". */
export function numbersIn({ prompt }: EditContext): number[] {
  return (
    prompt.instruction.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/(?<![a-wyz\d.])\d+(\.\d+)?/g) ?? []
  ).map(Number);
}

const SPEAKS_OF_NAME = /name|call|title|label/;
const LEAVES_NAME_OPEN = /whatever you|any name|you like|you want|your choice|up to you/;

/** Whether an agent may choose this new file's or folder's name. Nobody could guess one that the prompt and the seed do not give. */
export function isNameFree(path: string, sources: readonly string[], { prompt, ask }: EditContext): boolean {
  const stemOf = (it: string): string =>
    baseName(it)
      .replace(/(\.tar)?\.[^.]*$/, '')
      .toLowerCase();
  const words = stemOf(path).match(/\p{L}+|\p{N}+/gu) ?? [];
  if (words.length === 0 || prompt.text.toLowerCase().includes(stemOf(path))) return false;
  const isDerived =
    sources.some((it) => stemOf(path).includes(stemOf(it)) || stemOf(it).includes(stemOf(path))) ||
    words.every((word) => holdsWords(prompt.text, word));
  const isUnguessable =
    !isDerived &&
    isEnglish(prompt.text) &&
    !SPEAKS_OF_NAME.test(prompt.instruction) &&
    !/\d/.test(stemOf(path));
  const saysAny = LEAVES_NAME_OPEN.test(prompt.instruction.match(/[^.;]*(name|call)[^.;]*/g)?.join() ?? '');
  const chosen = ask({
    id: `name:${path}`,
    text: `Must it be called ${baseName(path)}?`,
    chosen: saysAny || isUnguessable ? 'any' : 'same',
    options: [
      { id: 'same', text: 'Yes', add_to_prompt: `Call it ${baseName(path)}.` },
      { id: 'any', text: 'No, any name' },
    ],
    weight: 0.9,
  });
  return chosen === 'any';
}

/** The edit of one made file, whose name the agent may be free to choose. */
export function madeFileEdit(
  sentence: string,
  check: SingleCheck & { file: string },
  sources: readonly string[],
  reason: string,
  context: EditContext,
): NamedEdit {
  const { file, kind } = check;
  const isOnlyOne =
    context.files.filter((it) => it.kind === 'created' && kindOfFile(it.path) === kindOfFile(file)).length ===
    1;
  const isFree =
    isOnlyOne &&
    context.reference.seed.home.file(file).kind === 'absent' &&
    isNameFree(file, sources, context);
  const others: Rule = {
    place: { file: kindOfFile(file), only: 'additions' },
    expect: 'any',
    basis: 'prompt',
    reason: 'the prompt gives no name',
    heldBy: [kind],
  };
  return {
    sentence,
    file,
    files: [file],
    checks: [isFree ? ({ ...check, any_name: true } as SingleCheck) : check],
    rules: [similarTo(file, reason, kind), ...(isFree ? [others] : [])],
  };
}
