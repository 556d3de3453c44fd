import { describeApplication } from '../capture/application';
import { isStatePath } from '../capture/roles/places';
import type { Recording } from '../capture/types';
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
  /** The fields of the task's `application` that the author has yet to fill in. */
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

/** The author's word comes first, then the capture's, then the table's. */
export function applicationOf(task: Task, { application: captured }: Recording): BundledApplication {
  const written = task.application ?? {};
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

/** A task that lists no start steps starts its application, on the edited document when there is just one. */
export function startStepsOf(task: Task, recording: Recording): Step[] {
  if (task.start) return task.start;
  if (!applicationOf(task, recording).launch) return [];
  // A command that someone gave names its own document.
  if (task.application?.launch ?? recording.application.launch) return [{ kind: 'launch' }];
  const { changed, documents, shippedSeed } = recording;
  const [file, ...others] = changed.filter(
    (path) => documents.includes(path) && !isStatePath(path) && shippedSeed.views.home.paths.includes(path),
  );
  return [file !== undefined && others.length === 0 ? { kind: 'open', file } : { kind: 'launch' }];
}
