import { InputError } from '../base/errors';
import { isObject } from '../base/json-value';
import { findFile, readJsonFile, subTree, topFolders } from './tree';
import type { Capture, CapturedState, FileTree, TreeFile } from './types';

export function isSeedName(name: string): boolean {
  return /^(seed|before)$/i.test(name);
}

function isEndName(name: string): boolean {
  return /^(end|after)$/i.test(name);
}

export function labelOf(name: string): 'right' | 'wrong' | undefined {
  if (/^right(-|$)/i.test(name)) return 'right';
  return /^(wrong(-|$)|near-)/i.test(name) ? 'wrong' : undefined;
}

/** Whether a folder of this name, in a capture, holds a state of the home. */
export function isStateName(name: string): boolean {
  const stem = name.split('-')[0]!;
  return isSeedName(stem) || isEndName(stem) || labelOf(name) !== undefined;
}

export function screenshotOf(tree: FileTree, names: readonly string[]): TreeFile | undefined {
  const wanted = new Set(names.flatMap((name) => [name, `screens/${name}`]));
  return tree.files.find(
    ({ path }) => /\.(png|jpe?g)$/i.test(path) && wanted.has(path.replace(/\.\w+$/, '')),
  );
}

/** The state that one folder of the capture holds. */
export function folderState(tree: FileTree, name: string): CapturedState {
  const { files, folders, mayHide } = subTree(tree, name, name);
  const synonym = isSeedName(name) ? 'seed' : isEndName(name) ? 'end' : name;
  return {
    name,
    files: new Map(files.map((file) => [file.path, file])),
    folders,
    label: labelOf(name),
    screenshot: screenshotOf(tree, [name, synonym]),
    mayHide,
  };
}

export async function openPlain(tree: FileTree): Promise<Capture> {
  const folders = topFolders(tree).filter((name) => name !== 'screens' && !name.startsWith('.'));
  const seed = onlyOne(tree, folders.filter(isSeedName)) ?? 'seed';
  const end = onlyOne(tree, folders.filter(isEndName)) ?? otherCopy(tree, folders, seed) ?? seed;
  const timeline = [...new Set([seed, end])];
  const names = [...timeline, ...folders.filter((name) => !timeline.includes(name))];
  const { title, prompt } = await readCaseFile(tree);
  return {
    name: tree.name,
    tree,
    states: names.map((name) => folderState(tree, name)),
    seed,
    end,
    timeline,
    prompt,
    application: { title },
    identity: {},
  };
}

/** Beside `before/`, one more folder with some of the same files is the end under any name, such as `edited/`. */
function otherCopy(tree: FileTree, folders: string[], seed: string): string | undefined {
  const seeded = new Set(subTree(tree, seed, seed).files.map(({ path }) => path));
  const copies = folders.filter(
    (name) => !isStateName(name) && subTree(tree, name, name).files.some(({ path }) => seeded.has(path)),
  );
  return copies.length === 1 ? copies[0] : undefined;
}

function onlyOne(tree: FileTree, synonyms: string[]): string | undefined {
  if (synonyms.length < 2) return synonyms[0];
  throw new InputError(
    `${tree.name} has both ${synonyms.join('/ and ')}/, which mean the same state. Keep one of them.`,
  );
}

async function readCaseFile(tree: FileTree): Promise<{ title: string | null; prompt: string | null }> {
  const file = findFile(tree, 'case.json');
  const advice = 'It is optional: correct it or remove it.';
  const fields = file ? await readJsonFile(tree, file, advice) : {};
  if (!isObject(fields)) throw new InputError(`${tree.name}: case.json must hold an object. ${advice}`);
  const text = (key: string): string | null => {
    const value = fields[key] ?? '';
    if (typeof value !== 'string')
      throw new InputError(`${tree.name}: "${key}" in case.json must be text. ${advice}`);
    return value.trim() || null;
  };
  return { title: text('application'), prompt: text('prompt') };
}
