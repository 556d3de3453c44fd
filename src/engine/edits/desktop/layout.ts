import { modeWords, namesOf } from '../../checks/files/index';
import type { HomeViews } from '../../capture/types';
import type { SingleCheck } from '../../task/schema';
import type { EditContext, NamedEdit, Recogniser } from '../types';

const WHO = ['u', 'g', 'o'];
const RIGHTS = ['r', 'w', 'x'];
const [OWNER_RUNS, ANYONE_RUNS, ANYONE_WRITES] = [0o100, 0o111, 0o222];

/** What no file's bytes show: empty folders made or removed, links, and modes. */
export const recogniseLayout: Recogniser = (context) => {
  const { madeFolders, removedFolders } = context.recording.layout;
  return [
    ...madeFolders.map((file) => editOf(`Make the folder ${file}`, file, { kind: 'folder_present', file })),
    ...removedFolders.map((file) =>
      editOf(`Remove the folder ${file}`, file, { kind: 'folder_absent', file }),
    ),
    ...linkEdits(context),
    ...modeEdits(context),
  ];
};

function editOf(sentence: string, file: string, ...checks: SingleCheck[]): NamedEdit {
  return { sentence, file, checks, rules: [] };
}

function linkEdits({ recording: { changed, roles }, reference: { seed, end } }: EditContext): NamedEdit[] {
  return changed
    .filter((file) => roles.get(file) === 'document')
    .flatMap((file) => {
      const [was, is] = [seed.home.file(file), end.home.file(file)];
      if (is.link !== undefined && is.link !== was.link)
        return editOf(`Link ${file} to ${is.link}`, file, { kind: 'link', file, target: is.link });
      return was.link !== undefined && is.kind === 'absent'
        ? editOf(`Remove the link ${file}`, file, { kind: 'files_deleted', files: [file] })
        : [];
    });
}

function modeEdits(context: EditContext): NamedEdit[] {
  const { seed, end, documents } = context.reference;
  const modeAt = (views: HomeViews, path: string): number | undefined => views.home.file(path).mode;
  const remoded = new Set(context.recording.layout.remoded);
  const groups = new Map<string, string[]>();
  const add = (to: Map<string, string[]>, mode: string, path: string): unknown =>
    (to.get(mode) ?? to.set(mode, []).get(mode)!).push(path);
  let flipped = 0;
  for (const path of documents) {
    const [was, is] = [modeAt(seed, path), modeAt(end, path)];
    if (is === undefined) continue;
    if (remoded.has(path) && was !== undefined) {
      flipped |= was ^ is;
      add(groups, modeDemanded(was, is, context), path);
    } else if (
      was === undefined &&
      is & OWNER_RUNS &&
      /^\s*$|execut|\brun\b|chmod/.test(context.prompt.instruction)
    )
      add(groups, 'u+x', path);
  }
  const edits = [...groups].map(([mode, files]) =>
    editOf(`Make ${namesOf(files)} ${modeWords(mode)}`, files[0]!, { kind: 'file_mode', files, mode }),
  );
  // Of the other files, only what the edit is about is held.
  const held = flipped & ANYONE_RUNS ? OWNER_RUNS : flipped;
  const kept = new Map<string, string[]>();
  for (const path of held ? documents.filter((it) => !remoded.has(it)) : []) {
    const mode = modeAt(seed, path);
    if (mode !== undefined && modeAt(end, path) === mode) add(kept, spelled(mode, held), path);
  }
  for (const [mode, files] of kept) context.guard({ kind: 'file_mode', files, mode, guard: true });
  return edits;
}

/** `chmod +x` and `chmod u+x` both make a script executable, so only the owner's right counts unless the prompt gives more. */
function modeDemanded(was: number, is: number, { prompt }: EditContext): string {
  const flipped = was ^ is;
  if (new RegExp(`\\b0?${is.toString(8)}\\b`).test(prompt.text)) return is.toString(8).padStart(3, '0');
  const speaksOfOthers = /\b(every(one|body)|all users|others?|group|any(one|body)|no ?(one|body))\b/.test(
    prompt.instruction.replace(/other (files?|scripts?)/g, ''),
  );
  const isPlain =
    !speaksOfOthers &&
    [ANYONE_RUNS, ANYONE_WRITES].some((rights) => (flipped & ~rights) === 0) &&
    flipped & 0o700;
  // Whoever loses a right, the owner must keep the rest.
  return spelled(is, isPlain ? flipped & 0o700 : flipped | (is & 0o600));
}

/** As chmod spells the bits of `mode` that `mask` picks: `u+x`, or `u+rw,g-r,o-r`. */
function spelled(mode: number, mask: number): string {
  return WHO.flatMap((who, i) =>
    ['+', '-'].flatMap((sign) => {
      const rights = RIGHTS.filter(
        (_, j) => mask & (0o400 >> (3 * i + j)) && !(mode & (0o400 >> (3 * i + j))) === (sign === '-'),
      );
      return rights.length > 0 ? [who + sign + rights.join('')] : [];
    }),
  ).join(',');
}
