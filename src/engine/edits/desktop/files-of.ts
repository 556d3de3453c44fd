import { baseName, folderOf } from '../../base/home';
import type { LensName } from '../../formats/lens';
import type { Rule } from '../../task/policy';
import type { FileEdits } from '../file-edits';
import type { EditContext } from '../types';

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
export function similarTo(file: string, reason: string): Rule {
  return { place: { file }, expect: 'similar to', basis: 'format', reason };
}

/** The numbers that the prompt gives, with both sides of "800x600". */
export function numbersIn({ prompt }: EditContext): number[] {
  return (
    prompt.instruction.replace(/(?<=\d),(?=\d{3}\b)/g, '').match(/(?<![a-wyz\d.])\d+(\.\d+)?/g) ?? []
  ).map(Number);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
