import { baseName, kindOfFile } from '../base/home';
import { byProductReason } from '../capture/roles/by-products';
import { requireReference } from './open-file';
import { failed, Stop } from './outcome';
import type { GradeInput, Reads } from './types';

interface Named {
  file: string;
  any_name?: boolean;
}

/** The graded home's file that stands for the check's: with `any_name`, the one new file of its type in its folder. */
export function madePath({ file, any_name }: Named, input: GradeInput): string {
  if (!any_name) return file;
  const { documents, others = [] } = requireReference(input);
  const old = new Set([...documents, ...others].filter((path) => path !== file));
  const [made, ...more] = input.views.home.paths.filter(
    (path) =>
      kindOfFile(path) === kindOfFile(file) &&
      !old.has(path) &&
      !baseName(path).startsWith('.') &&
      !byProductReason(path, () => false),
  );
  if (made === undefined) throw new Stop(failed(`there is no new file ${kindOfFile(file)}`));
  if (more.length > 0) throw new Stop(failed(`${baseName(made)} and ${baseName(more[0]!)} are both new`));
  return made;
}

export function withAnyName({ file, any_name }: Named, reads: Reads): Reads {
  return any_name
    ? { ...reads, trees: [kindOfFile(file)], digests: [file, ...(reads.digests ?? [])] }
    : reads;
}

export function nameWords({ file, any_name }: Named): string {
  return any_name ? `A new file like ${baseName(file)}` : baseName(file);
}
