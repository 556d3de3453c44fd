import { baseName, commonFolder, inFolder } from '../../base/home';
import type { Archive, ArchivedFile } from '../../formats/archive/model';
import { madePath, nameWords, withAnyName } from '../any-name';
import { requireMade, requireReference, requireView, viewIfAny } from '../open-file';
import { outcomeOfFaults, type Fault } from '../recorded/rest-unchanged';
import { digestAt, seedDigest } from '../seed-digest';
import type { CheckKinds, GradeInput, Outcome } from '../types';
import { list } from '../wording';
import type { ArchiveCheck, ArchiveCheckOf } from './schema';

export const kinds: CheckKinds<ArchiveCheck> = {
  packed: {
    lens: 'archive',
    grade: gradePacked,
    sentence: ({ entries, ...check }) =>
      `${nameWords(check)} holds just ${list(Object.keys(entries).map(baseName))}`,
    reads: (check) => withAnyName(check, { digests: Object.values(check.entries) }),
  },
  unpacked: {
    lens: 'archive',
    grade: gradeUnpacked,
    sentence: ({ file, to, only }) =>
      `${only ? list(only.map(baseName)) : 'Every file'} of ${baseName(file)} is in ${to || 'the home'}`,
    reads(check, reference) {
      const archive = reference && viewIfAny<Archive>(reference.seed, check.file, 'archive');
      return {
        seed: [check.file],
        home: archive ? unpackedFiles(check, archive).map(({ name }) => name) : [],
      };
    },
  },
};

function gradePacked(
  { entries, any_folder, ...check }: ArchiveCheckOf<'packed'>,
  input: GradeInput,
): Outcome {
  const reference = requireReference(input);
  const byName = (files: readonly Pick<ArchivedFile, 'name' | 'content'>[]): Map<string, string> => {
    const folder = any_folder ? commonFolder(files.map(({ name }) => name)) : '';
    return new Map(
      files.map(({ name, content }) => [name.slice(folder.length && folder.length + 1), content]),
    );
  };
  const wanted = byName(
    Object.entries(entries).map(([name, from]) => ({ name, content: seedDigest(reference, from) })),
  );
  const found = byName(requireMade<Archive>(input.views, madePath(check, input), 'archive').files);
  const faults = [...new Set([...wanted.keys(), ...found.keys()])]
    .filter((name) => wanted.get(name) !== found.get(name))
    .map(
      (name): Fault =>
        () =>
          `${name} ${!found.has(name) ? 'is not in it' : wanted.has(name) ? 'has other content' : 'should not be in it'}`,
    );
  return outcomeOfFaults(faults);
}

/** The archive's files, each named by its path in the home. */
export function unpackedFiles(
  { to, strip, only }: ArchiveCheckOf<'unpacked'>,
  { files }: Archive,
): ArchivedFile[] {
  const chosen = only && new Set(only);
  return files
    .filter(({ name, link }) => link === undefined && (chosen?.has(name) ?? true))
    .map((it) => ({
      ...it,
      name: inFolder(
        to,
        strip && it.name.startsWith(`${strip}/`) ? it.name.slice(strip.length + 1) : it.name,
      ),
    }));
}

function gradeUnpacked(check: ArchiveCheckOf<'unpacked'>, input: GradeInput): Outcome {
  const faults = unpackedFiles(
    check,
    requireView<Archive>(requireReference(input).seed, check.file, 'archive'),
  ).flatMap(({ name, content }): Fault[] => {
    const digest = digestAt(input.views, name);
    return digest === content ? [] : [() => `${name} ${digest ? 'has other content' : 'is not there'}`];
  });
  return outcomeOfFaults(faults);
}
