import { folderState, labelOf } from '../plain';
import { topFolders } from '../tree';
import type { Application, Capture, FileTree, TreeFile } from '../types';
import { readManifest, type Manifest } from './manifest';
import { observe } from './roles';
import { rebuildStates } from './states';

export async function openRea(tree: FileTree, file: TreeFile): Promise<Capture> {
  const manifest = await readManifest(tree, file);
  const checkpoints = rebuildStates(tree, manifest);
  const timeline = checkpoints.map((state) => state.name);
  const added = topFolders(tree).filter((name) => labelOf(name) && !timeline.includes(name));
  const { home, user, hostname } = manifest.host;
  return {
    name: tree.name,
    tree,
    states: [...checkpoints, ...added.map((name) => folderState(tree, name))],
    seed: timeline[0] ?? '',
    end: defaultEnd(timeline),
    timeline,
    prompt: null,
    application: applicationOf(manifest),
    identity: { home: home.replace(/(.)\/+$/, '$1'), user, host: hostname },
    observations: observe(manifest, new Set(checkpoints.flatMap((state) => [...state.files.keys()]))),
  };
}

/** The last checkpoint, unless a near miss was recorded after `end` and so is what the last one holds. */
function defaultEnd(timeline: string[]): string {
  const end = timeline.indexOf('end');
  return end >= 0 && timeline.slice(end).some(labelOf) ? 'end' : (timeline.at(-1) ?? '');
}

function applicationOf({ application, session }: Manifest): Partial<Application> {
  const { desktop_entry: entry, argv } = application;
  return {
    title: entry?.name ?? session.window_match?.class ?? argv[0]?.split('/').at(-1),
    windowClass: session.window_match?.class ?? entry?.startup_wm_class,
    package: application.package?.name,
    launch: argv.length > 0 ? argv : null,
  };
}
