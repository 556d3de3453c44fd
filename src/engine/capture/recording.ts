import type { Toolkit } from '../formats/lens';
import { messageOf } from '../base/errors';
import { decodeText } from '../formats/text/decode';
import { folderOf, type FileState } from '../base/home';
import { chooseStates, type ChosenStates } from './choose-states';
import { filesWorthReading } from './costly-files';
import { DCONF_FILE, withDconfKeys } from './dconf';
import { FileStore } from './file-store';
import { viewHome } from './home-views';
import { inferAuthors, inferIdentity, type Clue } from './identity';
import { layoutEdit, seedLayout } from './layout';
import { isReadAhead, loadFormats, loadWrappers } from './load-formats';
import { parseReaderAnswers, READER_ANSWERS_FILE } from './reader-answers';
import { knownEdits } from './roles/known-edits';
import { databaseOf } from './roles/by-products';
import { isConfigPath, isStatePath } from './roles/places';
import { reaches } from './roles/reach';
import { escapeRegExp, scrubText } from './scrub';
import { screenshotFrom } from './screenshot';
import { scrubbedViews, shippedHome, withoutFiles } from './ship';
import { libraryOf, sourcesOf } from './sources';
import { survey, type Survey } from './survey';
import { findFile, readText, readWithinLimit } from './tree';
import type {
  Capture,
  CapturedState,
  HomeViews,
  Picture,
  Recording,
  RecordingOptions,
  State,
  Watch,
} from './types';
import { refuseTooHeavyToDraft } from './weight';
import { copiesOfResult, handleSecrets } from './withhold';

/** Not owned, but read: they tell whose machine it was, and what the application keeps in dconf. */
const TELLING_FILES = ['.local/share/recently-used.xbel', DCONF_FILE];
/** How much is searched for a name or a value. */
const SEARCHED = { files: 200, bytes: 1024 * 1024 };

/** Compares the seed with the end, decides what the task owns, and reads that much of every state. */
export async function loadRecording(
  capture: Capture,
  toolkit: Toolkit,
  options: RecordingOptions = {},
  watch: Watch = {},
): Promise<Recording> {
  const chosen = chooseStates(capture, options);
  const { seed, end, attempts, variants } = chosen;
  const states = [seed, end, ...attempts, ...variants.flatMap((variant) => [variant.seed, variant.end])];
  const paths = new Set(states.flatMap((state) => [...state.files.keys()]));
  const prompt = options.prompt?.trim() || (capture.prompt ?? '');

  const store = new FileStore(watch);
  const inBytes = await store.differing(seed, end);
  const rearranged = layoutEdit(seed, end, inBytes, prompt);
  const differing = [...new Set([...inBytes, ...rearranged.remoded])].sort();
  const changed = changedFiles(differing, paths);
  const compared = [
    ...new Set([
      ...differing,
      ...changed.flatMap((path) => [path, `${path}-wal`, `${path}-journal`].filter((it) => paths.has(it))),
      ...TELLING_FILES,
    ]),
  ];
  await store.load(seed, compared);
  await store.load(end, compared, seed);
  const inState = changed.filter(isStatePath);
  const [before, after] = [seed, end].map((state) => viewHome(store.home(state, inState), toolkit)) as [
    HomeViews,
    HomeViews,
  ];
  for (const views of [before, after]) await loadFormats(views, undefined, () => false);
  const made = viewHome(
    store.home(
      end,
      changed.filter((path) => !seed.files.has(path) && !isStatePath(path)),
    ),
    toolkit,
  );
  await loadFormats(made, undefined, () => false);
  const known = knownEdits(before, after, inState, prompt);
  const found = survey(capture, options, {
    known,
    sources: [...(await sourcesOf(made, seed, store, prompt)), ...libraryOf(seed, changed)],
    editedFolders: [...rearranged.madeFolders, ...rearranged.removedFolders],
    paths,
    changed,
    prompt,
    seeded: [...seed.files.keys()],
    moved: (path, values) => valuesMoved(values, store.stateOf(seed, path), store.stateOf(end, path)),
    mentions: (path, text) => searchableText(store.stateOf(end, path)).includes(text),
  });

  const dconfBranches = found.documents.includes(DCONF_FILE) ? known.branches : [];
  const loaded = new Map<CapturedState, HomeViews>();
  for (const state of new Set(states)) {
    await store.load(state, found.owned, seed);
    store.reportWithheld(state, found.owned);
    const listed = state === seed || state === end ? new Set([...found.owned, ...differing]) : found.owned;
    loaded.set(state, viewHome(withDconfKeys(store.home(state, [...listed]), dconfBranches), toolkit));
    await loadWrappers(loaded.get(state)!, found.owned);
  }
  const isChanged = new Set(changed);
  const edited = found.documents.filter((path) => isChanged.has(path));
  refuseTooHeavyToDraft(loaded.get(seed)!, loaded.get(end)!, edited);
  for (const views of loaded.values()) await loadFormats(views, undefined, () => false);
  const worthReading = filesWorthReading(loaded.get(seed)!, [...loaded.values()], prompt, options.needed);
  const willOpen = (path: string): boolean => worthReading.has(path);
  for (const views of loaded.values()) await loadFormats(views, [...worthReading]);
  const pairs = [chosen, ...variants].map((it) => ({ seed: loaded.get(it.seed)!, end: loaded.get(it.end)! }));
  const leftovers = new Set([...found.leftovers, ...copiesOfResult(pairs[0]!, found, changed, prompt)]);
  const leaving = found.owned.filter((path) => !leftovers.has(path));

  const telling = [
    ...new Set([...compared, ...found.owned.filter(isStatePath), ...found.leftovers, ...found.owned]),
  ].slice(0, SEARCHED.files);
  const clues = gatherClues(store, chosen, pairs[0]!.seed, telling, new Set(found.documents));
  // "Who wrote this report?" is answered by the very name.
  const asksAuthor = changed.length === 0 && /\b(who|author|creator)\b/i.test(prompt);
  const recorder = {
    ...inferIdentity(clues, telling, prompt, { ...capture.identity, ...options.identity }),
    authors: asksAuthor ? [] : inferAuthors(pairs.flatMap(Object.values), leaving, prompt),
  };
  const needed = new Set([...found.places.whole, ...edited]);
  const mainFile = (path: string): string => databaseOf(path, (it) => paths.has(it)) ?? path;
  const isNeeded = (path: string): boolean => needed.has(mainFile(path));
  const { identity, files: secrets } = await handleSecrets(pairs, leaving, isNeeded, recorder, {
    ...options,
    prompt,
  });
  const leftOut = new Set(secrets.flatMap(({ file, fate }) => (fate === 'left out' ? mainFile(file) : [])));
  const withheld = new Set(leaving.filter((path) => leftOut.has(mainFile(path))));

  const answersFile = findFile(capture.tree, READER_ANSWERS_FILE);
  const readerAnswers = answersFile && parseReaderAnswers(await readText(capture.tree, answersFile));
  const scrubbed = new Set<string>();
  async function stateOf(captured: CapturedState): Promise<State> {
    const views = withoutFiles(loaded.get(captured)!, withheld);
    await loadFormats(
      scrubbedViews(views, identity),
      views.home.paths.filter((path) => isReadAhead(views, path)),
      willOpen,
    );
    return { name: captured.name, views, screenshot: await readScreenshot(captured, store), readerAnswers };
  }
  async function startOf(
    from: CapturedState,
    to: CapturedState,
  ): Promise<{ seed: State; shippedSeed: State; end: State }> {
    const start = await stateOf(from);
    const shipping = leaving.filter(
      (path) => from.files.has(path) && !from.files.get(path)?.withheld && !withheld.has(path),
    );
    const shipped = shippedHome(start.views, shipping, identity);
    for (const path of shipped.scrubbed) scrubbed.add(path);
    return {
      seed: start,
      shippedSeed: { ...start, views: viewHome(shipped.home, toolkit) },
      end: to === from ? start : await stateOf(to),
    };
  }

  const recorded = (path: string): boolean => seed.files.has(path) || end.files.has(path);
  const launch = found.application.launch?.map((argument) => scrubText(argument, identity)) ?? null;
  return {
    name: capture.name,
    application: { ...found.application, launch },
    prompt: capture.prompt,
    checkpoints: capture.states.map((state) => state.name),
    ...(await startOf(seed, end)),
    attempts: await Promise.all(
      attempts.map(async (it) => ({ ...(await stateOf(it)), label: it.label ?? 'wrong' })),
    ),
    variants: await Promise.all(
      variants.map(async (it) => ({ name: it.name, ...(await startOf(it.seed, it.end)) })),
    ),
    roles: found.roles,
    changed: changed.filter((path) => !withheld.has(path)),
    documents: found.documents.filter((it) => recorded(it) && !withheld.has(it) && !leftovers.has(it)),
    ownedPaths: found.ownedPaths,
    dconfBranches,
    layout: { ...seedLayout(seed, end, reaches(found.places, recorded)), ...rearranged },
    reach: { ...found.places, spared: [...neighboursOf(found, paths), ...withheld].filter(recorded).sort() },
    leftovers: [...leftovers].filter(recorded).sort(),
    secrets,
    scrubbed: [...scrubbed].sort(),
    identity,
    problems: [...store.problems].sort().map(([path, message]) => ({ path, message })),
  };
}

/** Files beside a document that are not the task's, as in the home itself. They must not count as strays. */
function neighboursOf({ owned, documents }: Survey, paths: ReadonlySet<string>): string[] {
  const [isOwned, folders] = [new Set(owned), new Set(documents.map(folderOf))];
  return [...paths].filter((path) => folders.has(folderOf(path)) && !isOwned.has(path));
}

/** A `-shm` file is only an index that any reader rewrites, so its change is none. */
function changedFiles(differing: readonly string[], paths: ReadonlySet<string>): string[] {
  const files = differing.flatMap((path) => {
    const database = databaseOf(path, (other) => paths.has(other));
    if (database === undefined) return [path];
    return path.endsWith('-shm') ? [] : [database];
  });
  return [...new Set(files)].sort();
}

/** Also of a binary file, such as a database, whose text lies among other bytes. */
function searchableText(file: FileState): string {
  if (file.kind !== 'file') return '';
  const whole = file.bytes.length <= SEARCHED.bytes ? decodeText(file.bytes) : undefined;
  return whole?.content ?? new TextDecoder().decode(file.bytes.subarray(0, SEARCHED.bytes));
}

function valuesMoved(values: readonly string[], before: FileState, after: FileState): boolean {
  const texts = [before, after].map(searchableText);
  return values.some((value) => {
    const pattern = new RegExp(String.raw`(?<![\d.])${escapeRegExp(value)}(?!\d)`);
    const [was, is] = texts.map((text) => text.split(pattern).length);
    return was !== is;
  });
}

/** What the user typed into a document during the edit is no clue, so documents are read at the seed only. */
function gatherClues(
  store: FileStore,
  { seed, end }: ChosenStates,
  seedViews: HomeViews,
  paths: readonly string[],
  documents: ReadonlySet<string>,
): Clue[] {
  return paths.flatMap((path) => {
    const byApplication =
      (isStatePath(path) && !documents.has(path)) || /lock/i.test(path) || isConfigPath(path);
    const packed = documents.has(path) ? seedViews.parsed(path) : undefined;
    if (packed?.entries || packed?.compression) {
      const parts = [...(packed.entries?.values() ?? [packed])];
      return parts.map(({ text }) => ({ text: text?.content.slice(0, SEARCHED.bytes) ?? '', byApplication }));
    }
    const versions = new Set(
      (byApplication && !documents.has(path) ? [seed, end] : [seed]).map((state) =>
        store.stateOf(state, path),
      ),
    );
    return [...versions].map((file) => ({ text: searchableText(file), byApplication }));
  });
}

async function readScreenshot({ screenshot }: CapturedState, store: FileStore): Promise<Picture | undefined> {
  if (!screenshot) return undefined;
  try {
    return screenshotFrom(await readWithinLimit(screenshot));
  } catch (error) {
    store.problems.set(screenshot.path, messageOf(error));
    return undefined;
  }
}
