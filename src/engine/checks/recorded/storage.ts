import type { HomeViews } from '../../capture/types';
import { storageFault } from '../../formats/named-kind';
import { sameFile } from '../covered-files';
import type { GradeInput, Reference } from '../types';

/** Why the graded file, though it may read the same, is not stored as the recorded one is. */
export function storageFaultOf(
  path: string,
  { views }: GradeInput,
  { seed, end }: Reference,
): string | undefined {
  const mayRun = ({ home }: HomeViews): boolean => ((home.file(path).mode ?? 0) & 0o100) > 0;
  const { mode } = views.home.file(path);
  if (mode !== undefined && mayRun(seed) && mayRun(end) && !mayRun(views))
    return `${path} is no longer executable`;
  if (end.home.file(path).kind !== 'file' || sameFile(views, end, path) || sameFile(views, seed, path))
    return undefined;
  const file = views.parsed(path);
  const lens = views.toolkit.lenses.find(({ name }) => name === end.lensFor(path));
  return (
    file &&
    storageFault(
      file,
      [end, seed].flatMap((it) => it.parsed(path) ?? []),
      lens,
    )
  );
}
