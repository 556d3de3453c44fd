import type { Lens, LensName, Toolkit } from '../formats/lens';
import { messageOf } from '../base/errors';
import { baseName, type Home } from '../base/home';
import { parseFile } from '../formats/parse-file';
import { isSqlite } from '../formats/sqlite/kind';
import type { ParsedFile } from '../formats/types';
import type { HomeViews, Opened } from './types';

// States that share a file's bytes share its parse.
const parses = new WeakMap<Toolkit, WeakMap<Uint8Array, ParsedFile>>();
const lensViews = new WeakMap<ParsedFile, Partial<Record<LensName, Opened>>>();

export function viewHome(home: Home, toolkit: Toolkit): HomeViews {
  const byPath = new Map<string, ParsedFile | undefined>();
  const parsed = (path: string): ParsedFile | undefined => {
    if (!byPath.has(path)) byPath.set(path, parseInHome(home, path, toolkit));
    return byPath.get(path);
  };
  return {
    home,
    toolkit,
    edits: [],
    parsed,
    lensFor(path) {
      const file = parsed(path);
      return file && toolkit.lenses.find((lens) => lens.accepts(file) && !lens.isOptional?.(file))?.name;
    },
    open(path, lensName) {
      const state = home.file(path);
      if (state.kind === 'absent') return state;
      if (state.kind === 'unreadable') return unread(state.reason);
      const file = parsed(path)!;
      if (!lensName) return openView(file);
      const lens = toolkit.lenses.find((it) => it.name === lensName);
      // A lens is loaded once a file needs it, so one that is not loaded does not read this file.
      if (!lens) return notRead(file, lensName);
      if (!lensViews.has(file)) lensViews.set(file, {});
      const opened = lensViews.get(file)![lensName] ?? openLens(file, lens);
      // A costly file may yet be read ahead.
      if (opened.kind === 'view' || !lens.isCostly) lensViews.get(file)![lensName] = opened;
      return opened;
    },
  };
}

function parseInHome(home: Home, path: string, toolkit: Toolkit): ParsedFile | undefined {
  const state = home.file(path);
  if (state.kind !== 'file') return undefined;
  const name = baseName(path);
  if (isSqlite(state.bytes)) {
    const sides = { wal: home.file(`${path}-wal`), journal: home.file(`${path}-journal`) };
    return parseFile(name, state.bytes, toolkit, sides);
  }
  if (!parses.has(toolkit)) parses.set(toolkit, new WeakMap());
  const shared = parses.get(toolkit)!;
  if (shared.get(state.bytes)?.name !== name) shared.set(state.bytes, parseFile(name, state.bytes, toolkit));
  return shared.get(state.bytes);
}

function unread(reason: string): Opened {
  return { kind: 'unviewable', format: null, reason, undecided: true };
}

function openView({ format, view, viewError }: ParsedFile): Opened {
  if (format && view !== undefined) return { kind: 'view', format, value: view };
  const reason = viewError ?? (format === 'dconf' ? 'it is a dconf database' : 'it is binary');
  return { kind: 'unviewable', format, reason, undecided: viewError !== null };
}

function openLens(file: ParsedFile, lens: Lens): Opened {
  try {
    if (lens.accepts(file)) return { kind: 'view', format: 'lens', value: lens.read(file) };
  } catch (error) {
    return unread(messageOf(error));
  }
  return notRead(file, lens.name);
}

function notRead(file: ParsedFile, lens: LensName): Opened {
  if (file.viewError) return unread(file.viewError);
  const reason = `the ${lens} lens does not read this kind of file`;
  return { kind: 'unviewable', format: file.format, reason, undecided: false };
}
