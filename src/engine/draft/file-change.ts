import type { HomeViews, Role } from '../capture/types';
import { differencesOf, hasPlaces } from './places/differences';
import { lineChange, type LineChange } from './line-change';
import { Classifier } from './noise/classify';
import { tableChanges, type TableChange } from './table-change';
import type { DraftDifference } from './places/types';
import type { Format, ParsedFile, SqliteView, TextView } from '../formats/types';

export interface Version {
  present: boolean;
  /** Undefined when the file is absent, or its bytes are not known. */
  parsed: ParsedFile | undefined;
  error: string | null;
}

export interface PlacesChange {
  by: 'places';
  format: Format;
  differences: DraftDifference[];
  classifier: Classifier;
}

type Comparison =
  | PlacesChange
  | { by: 'lines'; lines: LineChange }
  | { by: 'rows'; tables: TableChange[] }
  | { by: 'nothing' };

export interface FileChange {
  file: string;
  role: Role;
  seed: Version;
  end: Version;
  comparison: Comparison;
}

export function fileChange(file: string, role: Role, seedViews: HomeViews, endViews: HomeViews): FileChange {
  const [seed, end] = [versionOf(seedViews, file), versionOf(endViews, file)];
  const unread = seed.error !== null || end.error !== null;
  // A file that took another format is read as a new one.
  const before = end.parsed && end.parsed.format !== seed.parsed?.format ? undefined : seed.parsed;
  return { file, role, seed, end, comparison: unread ? { by: 'nothing' } : compare(before, end.parsed) };
}

function versionOf(views: HomeViews, file: string): Version {
  const state = views.home.file(file);
  const parsed = views.parsed(file);
  const error = state.kind === 'unreadable' ? state.reason : (parsed?.viewError ?? null);
  return { present: state.kind !== 'absent', parsed, error };
}

function compare(seed: ParsedFile | undefined, end: ParsedFile | undefined): Comparison {
  const format = (end ?? seed)?.format;
  if (format === 'text') {
    const [before, after] = [seed, end].map((it) => (it?.view as TextView | undefined)?.lines ?? []);
    return { by: 'lines', lines: lineChange(before!, after!) };
  }
  if (format === 'sqlite') {
    return { by: 'rows', tables: tableChanges(seed?.view as SqliteView, end?.view as SqliteView) };
  }
  if (!format || !hasPlaces(format)) return { by: 'nothing' };
  const differences = differencesOf(seed, end);
  return { by: 'places', format, differences, classifier: new Classifier(differences) };
}

/** The tables and entries of either version that could not be read. Only changed entries are opened. */
export function unreadParts({ seed, end, comparison }: FileChange): string[] {
  const versions = [seed.parsed, end.parsed];
  if (comparison.by === 'rows') {
    const tables = versions.flatMap((it) =>
      Object.entries((it?.view as SqliteView | undefined)?.tables ?? {}),
    );
    return [
      ...new Set(tables.flatMap(([name, table]) => ('error' in table ? `${name}: ${table.error}` : []))),
    ];
  }
  if (comparison.by !== 'places') return [];
  return comparison.differences.flatMap(({ part, key }) => {
    const error = part === 'entry' && versions.map((it) => it?.entries?.get(key)?.viewError).find(Boolean);
    return error ? `${key}: ${error}` : [];
  });
}

/** A database's bytes change with no change of its rows, and then it has not changed. */
export function isReal(change: FileChange): boolean {
  const { seed, end, comparison } = change;
  const sameRows = comparison.by === 'rows' && comparison.tables.length === 0;
  return !sameRows || seed.parsed?.format !== end.parsed?.format || unreadParts(change).length > 0;
}
