import { latenessOf, sharedName } from '../../engine/capture/pair-names';
import type { Report } from '../platform/activity.svelte';
import { engine } from '../platform/engine.svelte';
import { holdLayer } from '../platform/layers';
import type { Layer } from '../platform/model';
import { notices } from '../platform/notices.svelte';
import { project } from '../platform/project.svelte';
import { addCaptures } from './add-captures';
import type { Source } from './listing';
import { filesLayer, isArchive } from './source-layer';

/** A dropped folder or file, with the layer that holds what is in it. */
export interface Copied {
  source: Source;
  layer: string;
}

function modified(source: Source): number {
  return source.kind === 'file' ? source.file.lastModified : (source.modified ?? 0);
}

/** By what their names say, or else by when they were written. */
function inOrderOfTime({ source: a }: Copied, { source: b }: Copied): number {
  return latenessOf(a.name) - latenessOf(b.name) || modified(a) - modified(b);
}

/** A folder or a zip is a home. A file, or a zip dropped with a copy of itself, is a document in Documents. */
async function statesOf(before: Copied, after: Copied, report: Report): Promise<[string, Layer, Layer]> {
  const sources = [before.source, after.source] as const;
  const name = sharedName(sources[0].name, sources[1].name);
  const areHomes = sources.every(
    (it) => it.kind === 'folder' || (isArchive(it) && (name === undefined || latenessOf(it.name) !== 0)),
  );
  if (areHomes) return [name ?? sources[0].name, ...(await engine.homeLayers(before.layer, after.layer))];
  const path = `Documents/${name ?? sources[0].name}`;
  return [
    name ?? sources[0].name,
    await filesLayer(sources[0], report, path),
    await filesLayer(sources[1], report, path),
  ];
}

export async function openPair(pair: Copied[], report: Report): Promise<void> {
  const [before, after] = pair.toSorted(inOrderOfTime) as [Copied, Copied];
  const [name, ...states] = await statesOf(before, after, report);
  const placed = (seed: Layer, end: Layer): string[] => [
    holdLayer({ ...seed, folder: 'seed' }),
    holdLayer({ ...end, folder: 'end' }),
  ];
  await addCaptures([{ name: name.replace(/\.zip$/i, ''), layers: placed(...states) }], report);
  const id = project.capture!.id;
  const announce = (seed: Layer, end: Layer): void =>
    notices.show({
      topic: 'opened',
      tone: 'accent',
      text: `Took ${seed.name} as before the edit, and ${end.name} as after it.`,
      action: {
        label: 'Swap them',
        run(): void {
          const later = project.captures.find((it) => it.id === id)?.layers.slice(2) ?? [];
          project.updateCapture(id, { layers: [...placed(end, seed), ...later] });
          announce(end, seed);
        },
      },
    });
  announce(...states);
}
