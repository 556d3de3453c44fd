import { baseName, commonFolder, folderOf } from '../../base/home';
import type { CheckKinds } from '../types';
import { list } from '../wording';
import { gradeDeleted, gradeFolder, gradeLink, gradeMode, gradeMoved, gradeNoOthers } from './grade';
import type { FileTreeCheck } from './schema';

export const kinds: CheckKinds<FileTreeCheck> = {
  files_moved: {
    grade: gradeMoved,
    sentence({ moves, copied, any_name }) {
      const { verb, what, where } = moveWords(moves, copied);
      return `${what} ${Object.keys(moves).length > 1 ? 'are' : 'is'} ${verb.replace(/y$/, 'ie')}d ${where}${any_name ? ', or to a new folder of another name' : ''}`;
    },
    fault: ({ moves }) => (Object.keys(moves).length > 0 ? undefined : 'it moves nothing'),
    reads: ({ moves, any_name }) => ({
      home: Object.entries(moves).flat(),
      digests: Object.values(moves),
      listed: any_name ? [folderOf(commonFolder(Object.keys(moves)))] : [],
    }),
  },
  files_deleted: {
    grade: gradeDeleted,
    sentence: ({ files }) => `${namesOf(files)} ${files.length > 1 ? 'are' : 'is'} gone`,
    reads: ({ files }) => ({ home: files }),
  },
  folder_present: { grade: gradeFolder, sentence: ({ file }) => `The folder ${file} exists` },
  folder_absent: { grade: gradeFolder, sentence: ({ file }) => `The folder ${file} does not exist` },
  no_other_files: {
    grade: gradeNoOthers,
    sentence: ({ file }) => `${file} holds no file that it did not in the recording`,
    reads: ({ file }) => ({ listed: [file], digests: [file] }),
  },
  file_mode: {
    grade: gradeMode,
    sentence: ({ files, mode }) => `${namesOf(files)} ${files.length > 1 ? 'are' : 'is'} ${modeWords(mode)}`,
    reads: ({ files }) => ({ home: files }),
  },
  link: { grade: gradeLink, sentence: ({ file, target }) => `${file} is a link to ${target}` },
};

export function namesOf(paths: readonly string[]): string {
  return list(paths.map(baseName));
}

export function modeWords(mode: string): string {
  return (
    { 'u+x': 'executable', 'u-x': 'not executable', 'u-w': 'read-only', 'u+w': 'writable' }[mode] ??
    `of the mode ${mode}`
  );
}

export function moveWords(
  moves: Record<string, string>,
  copied = false,
): { verb: string; what: string; where: string } {
  const pairs = Object.entries(moves);
  const folders = [...new Set(pairs.map(([to]) => folderOf(to) || 'the home'))];
  const keepsNames = pairs.every(([to, from]) => baseName(to) === baseName(from));
  const keepsFolders = pairs.every(([to, from]) => folderOf(to) === folderOf(from));
  const where = `to ${list(keepsNames ? folders : pairs.map(([to]) => (keepsFolders ? baseName(to) : to)))}`;
  return {
    verb: copied ? 'copy' : keepsFolders ? 'rename' : 'move',
    what: namesOf(pairs.map(([, from]) => from)),
    where,
  };
}
