import type { Report } from '../platform/activity.svelte';
import type { Layer } from '../platform/model';
import { copyBlob, pack, packable, refusePastLimits } from '../platform/packs';
import type { Source } from './listing';

export function isArchive(source: Source): boolean {
  return source.kind === 'file' && /\.(zip|checksmith)$/i.test(source.name);
}

/** A copy of the source's files. A single file is a layer of one, under `fileName`. */
export async function filesLayer(source: Source, report: Report, fileName = source.name): Promise<Layer> {
  const { name } = source;
  const files = source.kind === 'folder' ? source.files : [packable(fileName, source.file)];
  const packed = await pack(name, files, (done, total) => report(`Copying ${name}`, done, total));
  if (source.kind === 'file') return { name, ...packed };
  return {
    name,
    ...packed,
    folders: source.folders,
    blindness: source.blindness && { '': source.blindness },
  };
}

async function archiveLayer(name: string, zip: Blob): Promise<Layer> {
  refusePastLimits(name, 1, zip.size);
  return { name, kind: 'zip', zip: await copyBlob(zip) };
}

/** A zip stands for the files in it. */
export function sourceLayer(source: Source, report: Report): Promise<Layer> {
  return source.kind === 'file' && isArchive(source)
    ? archiveLayer(source.name, source.file)
    : filesLayer(source, report);
}
