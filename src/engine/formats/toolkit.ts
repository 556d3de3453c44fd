import type { SqlJsStatic } from 'sql.js';
import { LENS_NAMES, LENSES, LIBRARIES } from './all';
import type { Lens, Library, Toolkit } from './lens';
import { isSqlite } from './sqlite/kind';
import { sqliteLibrary } from './sqlite/read';
import type { Wrapper } from './types';
import { WRAPPERS } from './wrappers/all';

export interface LoadingToolkit extends Toolkit {
  /** For work that cannot wait for `loadFormats`, as a test's cannot. */
  loadAll(): Promise<void>;
}

/** Starts empty, and gains a format when a file needs it. Each host has its own way to SQLite's WebAssembly. */
export function createToolkit(startSqlite: () => Promise<SqlJsStatic>): LoadingToolkit {
  const lenses: Lens[] = [];
  const wrappers: Wrapper[] = [];
  const libraries = new Map<string, unknown>();
  const sqlite = once(async () => void libraries.set('sqlite', sqliteLibrary(await startSqlite())));
  const byBytes = [
    { needs: isSqlite, load: sqlite },
    ...Object.values(WRAPPERS).map(({ matches, load }) => ({
      needs: matches,
      load: once(async () => void wrappers.push((await load()).wrapper)),
    })),
  ];
  const byFile = [
    ...LENS_NAMES.map((name) => ({
      needs: LENSES[name],
      load: once(async () => {
        lenses.push((await importFormat(name)).lens);
        lenses.sort((a, b) => LENS_NAMES.indexOf(a.name) - LENS_NAMES.indexOf(b.name));
      }),
    })),
    ...Object.entries(LIBRARIES).map(([name, { serves }]) => ({
      needs: serves,
      load: once(async () => void libraries.set(name, await (await importFormat(name)).library.start())),
    })),
  ];
  return {
    lenses,
    wrappers,
    libraries,
    loader: {
      forBytes: (bytes) => loadEach(byBytes.filter(({ needs }) => needs(bytes))),
      forFile: (file) => loadEach(byFile.filter(({ needs }) => needs(file))),
    },
    loadAll: () => loadEach([...byBytes, ...byFile]),
  };
}

function importFormat(name: string): Promise<{ lens: Lens; library: Library }> {
  return import(`../formats/${name}/index.ts`);
}

async function loadEach(formats: readonly { load(): Promise<void> }[]): Promise<void> {
  await Promise.all(formats.map(({ load }) => load()));
}

/** A failure is not remembered, since the page may have been offline. */
function once(load: () => Promise<void>): () => Promise<void> {
  let loading: Promise<void> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
