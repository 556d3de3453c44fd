import { describeApplication, titlesIn } from '../capture/application';
import { withoutQuotes } from '../capture/roles/named';
import { isStatePath } from '../capture/roles/places';
import { escapeRegExp } from '../capture/scrub';
import type { Application, Recording } from '../capture/types';
import { metadataOf } from '../suite/metadata';
import { PACKAGE_LIST } from '../task/packages';
import type { Step } from '../task/running';
import type { Task } from '../task/schema';
import { KNOWN_APPLICATIONS, type KnownApplication } from './known-applications';

export interface BundledApplication {
  name: string;
  /** A portable name. */
  environment: string;
  /** Debian's names, with spaces between them. */
  package: string | null;
  launch: string[] | null;
  windowClass: string | null;
  /** The fields that the author has yet to fill in. */
  missing: ('package' | 'launch' | 'window_class')[];
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

/** "Calc", "libreoffice-calc" and "LibreOffice Calc 7" all name one application. */
function knownAs(title: string): KnownApplication | undefined {
  const spellings = [title, title.replace(/[ -]*[\d.]+$/, ''), `LibreOffice ${title}`].map(plain);
  return KNOWN_APPLICATIONS.find((it) =>
    [it.name, it.package].some((name) => spellings.includes(plain(name))),
  );
}

const EVERYDAY_NAMES = [
  'Dia',
  'Draw',
  'Glade',
  'Impress',
  'Kate',
  'Osmo',
  'Parley',
  'Planner',
  'Tiled',
  'Writer',
];

/** The known applications that the prompt names, in its order. "Kate" or "Draw" counts only as in "in Kate". */
function namedInPrompt(prompt: string): string[] {
  const text = withoutQuotes(prompt);
  const found = KNOWN_APPLICATIONS.flatMap(({ name }) => {
    const short = name.replace('LibreOffice ', '');
    const isPlainWord = EVERYDAY_NAMES.includes(short);
    const marked = String.raw`\b(?:[Ii]n|into|[Uu]sing|[Oo]pen|[Ll]aunch|LibreOffice(?: \w+ (?:and|to))?) `;
    const pattern = String.raw`${isPlainWord ? marked : String.raw`(?<![\w/.-])`}${escapeRegExp(short)}(?![\w/-]|\.\w)`;
    const at = text.search(new RegExp(pattern));
    return at < 0 ? [] : { name, at };
  });
  return found.sort((a, b) => a.at - b.at).map(({ name }) => name);
}

/** The author's word comes first, then the capture's, then the table's. */
function described(written: NonNullable<Task['application']>, captured: Application): BundledApplication {
  const title = written.name ?? captured.title;
  const known = knownAs(title ?? '') ?? knownAs(written.package ?? captured.package ?? '');
  const facts = {
    package: [written.package, captured.package, known?.package].find((it) => it && PACKAGE_LIST.test(it)),
    launch: written.launch ?? captured.launch ?? known?.launch,
    window_class: written.window_class ?? captured.windowClass ?? known?.windowClass,
  };
  return {
    name: written.name ?? known?.name ?? title ?? 'the application',
    environment: written.name ? describeApplication({}, written.name).environment : captured.environment,
    package: facts.package ?? null,
    launch: facts.launch ?? null,
    windowClass: facts.window_class ?? null,
    missing: (['package', 'launch', 'window_class'] as const).filter((field) => !facts[field]),
  };
}

/** The application that the agent starts in. */
export function applicationOf(task: Task, { application }: Recording): BundledApplication {
  const [named] = application.title === null ? namedInPrompt(task.prompt) : [];
  return described(task.application ?? {}, named ? describeApplication(application, named) : application);
}

/** Those of `other_applications`, or else of the metadata, or else those that the prompt names. */
export function otherApplicationsOf(task: Task, recording: Recording): BundledApplication[] {
  const first = applicationOf(task, recording);
  const keyOf = (name: string): string => plain(knownAs(name)?.name ?? name);
  // One that the table lacks is known by its state in the capture, and the export asks how to install it.
  const withState = metadataOf(task, recording).applications.filter((it) =>
    titlesIn(task.prompt).includes(it),
  );
  const named = new Map([...withState, ...namedInPrompt(task.prompt)].map((name) => [keyOf(name), name]));
  const names = task.metadata?.applications ?? [...named.values()];
  const written = task.other_applications ?? names.map((name) => ({ name }));
  return written
    .map((it) => described(it, describeApplication({}, it.name)))
    .filter((it) => keyOf(it.name) !== keyOf(first.name) && (!it.package || it.package !== first.package));
}

/**
 * A task that lists no start steps starts each of its applications, the first one last so that it is in front.
 * A lone application opens the edited document, when there is just one.
 */
export function startStepsOf(task: Task, recording: Recording): Step[] {
  if (task.start) return task.start;
  const others = otherApplicationsOf(task, recording).flatMap(({ name, launch }): Step[] =>
    launch ? [{ kind: 'launch', application: name }] : [],
  );
  if (!applicationOf(task, recording).launch) return others;
  // A command that someone gave names its own document.
  if (others.length > 0 || (task.application?.launch ?? recording.application.launch))
    return [...others, { kind: 'launch' }];
  const { changed, documents, shippedSeed } = recording;
  const [file, ...more] = changed.filter(
    (path) => documents.includes(path) && !isStatePath(path) && shippedSeed.views.home.paths.includes(path),
  );
  return [file !== undefined && more.length === 0 ? { kind: 'open', file } : { kind: 'launch' }];
}
