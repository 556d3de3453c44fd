import { recogniseIdentity, type VeiledIdentity } from '../engine/bundle/veiled-identity';
import { loadFormats } from '../engine/capture/load-formats';
import { scrubbedViews } from '../engine/capture/ship';
import { textsOf } from '../engine/capture/texts';
import type { HomeViews } from '../engine/capture/types';
import type { Reference } from '../engine/grade/types';

/** A home that still names the recorder, as the author's own does, read as if it had begun as the shipped seed. */
export async function withoutRecorder(
  veiled: VeiledIdentity,
  found: HomeViews,
  reference: Reference | undefined,
  files: string[],
  willOpen: (path: string) => boolean,
): Promise<{ views: HomeViews; home: string | null }> {
  // A database ships as it was recorded, so the recorder's home in it must read as the graded one.
  const databases = (reference ? [reference.seed, reference.end] : []).flatMap((state) =>
    files.flatMap((path) => (found.parsed(path)?.format === 'sqlite' ? textsOf(state, path) : [])),
  );
  const identity = recogniseIdentity(veiled, [
    ...files.flatMap((path) => textsOf(found, path)),
    ...databases,
  ]);
  const views = scrubbedViews(found, identity);
  await loadFormats(views, files, willOpen);
  return { views, home: identity.home };
}
