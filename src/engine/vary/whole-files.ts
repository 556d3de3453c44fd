import { baseName } from '../base/home';
import type { Setting } from './subject';
import type { Trial } from './types';
import { withFile } from './varied-home';

/** Variations that need no view of a file, and so apply to any. */
export function wholeFileVariations(
  { reference, end }: Setting,
  edited: readonly string[],
  untouched: string | undefined,
): Trial[] {
  const bytesAt = (views: typeof reference.seed, file: string): Uint8Array | undefined => {
    const state = views.home.file(file);
    return state.kind === 'file' ? state.bytes : undefined;
  };
  const wrong = (code: string, file: string, words: string, bytes: Uint8Array | undefined): Trial => ({
    code,
    title: `${baseName(file)} ${words}.`,
    label: 'wrong',
    input: withFile(end, file, bytes),
    file,
    asked: code === 'other_deleted' || code === 'emptied_file' ? file : undefined,
  });
  const trials = edited.flatMap((file) => {
    const [before, after] = [bytesAt(reference.seed, file), bytesAt(reference.end, file)];
    const undone = !before ? 'is not made' : after ? 'is left as it was' : 'is not deleted';
    return [
      ...(after?.length ? [wrong('emptied_file', file, 'is emptied', new Uint8Array())] : []),
      ...(edited.length > 1 ? [wrong('part_undone', file, undone, before)] : []),
    ];
  });
  if (untouched) trials.push(wrong('other_deleted', untouched, 'is also deleted', undefined));
  const saved = edited.find((file) => bytesAt(reference.seed, file) && bytesAt(reference.end, file));
  if (!saved) return trials;
  const input = withFile(end, `${saved}~`, bytesAt(reference.seed, saved));
  return [
    ...trials,
    {
      code: 'backup',
      title: `A backup is left beside ${baseName(saved)}.`,
      label: 'harmless',
      input,
      file: `${saved}~`,
    },
  ];
}
