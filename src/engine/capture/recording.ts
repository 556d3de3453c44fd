import type { Toolkit } from '../formats/lens';
import { messageOf } from '../base/errors';
import { decodeText } from '../formats/text/decode';
import type { FileState } from '../base/home';
import { chooseStates, type ChosenStates } from './choose-states';
import { FileStore } from './file-store';
import { viewHome } from './home-views';
import { inferIdentity, type Clue } from './identity';
import { isReadAhead, loadFormats } from './load-formats';
import { parseReaderAnswers, READER_ANSWERS_FILE } from './reader-answers';
import { databaseOf } from './roles/by-products';
import { promptValues } from './roles/edited-state';
import { isOwned } from './roles/owned-paths';
import { isStatePath } from './roles/places';
import { escapeRegExp, scrubText } from './scrub';
import { scrubbedViews, shippedHome } from './ship';
import { survey } from './survey';
import { findFile, readText, readWithinLimit } from './tree';
import type { Capture, CapturedState, Picture, Recording, RecordingOptions, State, Watch } from './types';

/** Not owned, but read: they tell whose machine it was, and what the application keeps in dconf. */
const TELLING_FILES = ['.local/share/recently-used.xbel', '.config/dconf/user'];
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
  const differing = await store.differing(seed, end);
  const changed = changedFiles(differing, paths);
  const compared = [...new Set([...differing, ...changed, ...TELLING_FILES])];
  await store.load(seed, compared);
  await store.load(end, compared, seed);
  const showsPrompt = (path: string): boolean =>
    valuesMoved(promptValues(prompt), store.stateOf(seed, path), store.stateOf(end, path));
  const found = survey(capture, options, {
    paths,
    changed,
    prompt,
    seeded: [...seed.files.keys()],
    showsPrompt,
  });

  const owned = [...paths].filter((path) => isOwned(path, found.ownedPaths));
  for (const state of states) {
    await store.load(state, owned, seed);
    store.reportWithheld(state, owned);
  }
  const telling = [...new Set([...compared, ...owned.filter(isStatePath), ...found.locks, ...owned])].slice(
    0,
    SEARCHED.files,
  );
  const clues = gatherClues(store, chosen, telling, new Set(found.documents));
  const identity = inferIdentity(clues, telling, prompt, { ...capture.identity, ...options.identity });

  const answersFile = findFile(capture.tree, READER_ANSWERS_FILE);
  const readerAnswers = answersFile && parseReaderAnswers(await readText(capture.tree, answersFile));
  const locks = new Set(found.locks);
  const scrubbed = new Set<string>();
  async function stateOf(captured: CapturedState): Promise<State> {
    const listed = captured === seed || captured === end ? [...new Set([...owned, ...differing])] : owned;
    const views = viewHome(store.home(captured, listed), toolkit);
    await loadFormats(views);
    await loadFormats(
      scrubbedViews(views, identity),
      views.home.paths.filter((path) => isReadAhead(views, path)),
    );
    return {
      name: captured.name,
      views,
      screenshot: await readScreenshot(captured, store),
      readerAnswers,
    };
  }
  async function startOf(
    from: CapturedState,
    to: CapturedState,
  ): Promise<{ seed: State; shippedSeed: State; end: State }> {
    const start = await stateOf(from);
    const shipping = owned.filter(
      (path) => from.files.has(path) && !from.files.get(path)?.withheld && !locks.has(path),
    );
    const shipped = shippedHome(start.views, shipping.sort(), identity);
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
    changed,
    documents: found.documents.filter(recorded),
    ownedPaths: found.ownedPaths,
    locks: found.locks.filter(recorded),
    scrubbed: [...scrubbed].sort(),
    identity,
    problems: [...store.problems].sort().map(([path, message]) => ({ path, message })),
  };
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
  paths: readonly string[],
  documents: ReadonlySet<string>,
): Clue[] {
  return paths.flatMap((path) => {
    const byApplication =
      (isStatePath(path) && !documents.has(path)) || /lock/i.test(path) || path.startsWith('.config/');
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
    const bytes = await readWithinLimit(screenshot);
    if (bytes[0] === 0x89 && bytes[1] === 0x50) return { bytes, mediaType: 'image/png' };
    if (bytes[0] === 0xff && bytes[1] === 0xd8) return { bytes, mediaType: 'image/jpeg' };
    throw new Error('it is neither a PNG nor a JPEG picture');
  } catch (error) {
    store.problems.set(screenshot.path, messageOf(error));
    return undefined;
  }
}
