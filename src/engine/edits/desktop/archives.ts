import { baseName, commonFolder, folderOf } from '../../base/home';
import { unpackedFiles } from '../../checks/archive/index';
import type { ArchiveCheckOf } from '../../checks/archive/schema';
import { namesOf } from '../../checks/files/index';
import { viewIfAny } from '../../checks/open-file';
import { digestAt } from '../../checks/seed-digest';
import type { Archive } from '../../formats/archive/model';
import { compact } from '../../formats/compact';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { madeFileEdit, similarTo } from './files-of';
import { guardNewFolders } from './moves';

const SPEAKS_OF_LAYOUT =
  /unpack|extract|unzip|\btop\b|\broot\b|structure|\bflat|\bpaths?\b|itself|directly in|(without|no|not in|inside) (a |any |the )?(\w+ )?(folder|director)/;

/** The seed's files packed into an archive, or an archive of the seed unpacked. */
export const recogniseArchives: Recogniser = (context) => [...packings(context), ...unpackings(context)];

function packings(context: EditContext): NamedEdit[] {
  const { seed, end } = context.reference;
  return context.files.flatMap(({ path: file, kind }) => {
    const archive = kind === 'created' ? viewIfAny<Archive>(end, file, 'archive') : undefined;
    if (!archive?.files.length) return [];
    const sizes = new Set(archive.files.map(({ size }) => size));
    const sources = new Map<string, string>();
    for (const path of seed.home.paths) {
      const state = seed.home.file(path);
      if (state.kind !== 'file' || !sizes.has(state.bytes.length)) continue;
      sources.set(digestAt(seed, path)!, path).set(`${digestAt(seed, path)} ${baseName(path)}`, path);
    }
    const entries = archive.files.map(({ name, content }) => [
      name,
      sources.get(`${content} ${baseName(name)}`) ?? sources.get(content),
    ]);
    if (entries.some(([, from]) => !from)) return [];
    const check = compact<ArchiveCheckOf<'packed'>>({
      kind: 'packed',
      file,
      entries: Object.fromEntries(entries),
      any_folder: isFolderFree(file, archive, context),
    });
    const sentence = `Pack ${namesOf(Object.keys(check.entries))} into ${baseName(file)}`;
    const packed = Object.values(check.entries);
    const reason = 'an archive is the files in it, whatever packed them';
    return [madeFileEdit(sentence, check, [...packed, commonFolder(packed)], reason, context)];
  });
}

function isFolderFree(file: string, { files }: Archive, { prompt, ask }: EditContext): boolean {
  const folder = commonFolder(files.map(({ name }) => name));
  const chosen = ask({
    id: `archive-folder:${file}`,
    text: `Must the files in ${baseName(file)} lie ${folder ? `in the folder ${folder}` : 'at its top'}?`,
    chosen: prompt.isEmpty || SPEAKS_OF_LAYOUT.test(prompt.instruction) ? 'same' : 'any',
    options: [
      { id: 'any', text: 'No, in any one folder or in none' },
      {
        id: 'same',
        text: 'Yes',
        add_to_prompt: folder
          ? `It must unpack into a folder ${folder}.`
          : 'Put the files at the top of the archive.',
      },
    ],
    weight: 0.5,
  });
  return chosen === 'any';
}

function unpackings(context: EditContext): NamedEdit[] {
  const { seed, end } = context.reference;
  const made = new Set(context.files.filter(({ kind }) => kind !== 'deleted').map(({ path }) => path));
  return seed.home.paths.flatMap((file) => {
    const archive = made.size > 0 ? viewIfAny<Archive>(seed, file, 'archive') : undefined;
    if (!archive) return [];
    const byContent = new Map(
      archive.files.map(({ name, content }) => [`${content} ${baseName(name)}`, name]),
    );
    const nameOf = (path: string): string | undefined =>
      byContent.get(`${digestAt(end, path)} ${baseName(path)}`);
    const sample = [...made].find(nameOf);
    if (!sample) return [];
    let [to, strip] = [sample, nameOf(sample)!];
    while (strip !== '' && baseName(to) === baseName(strip)) [to, strip] = [folderOf(to), folderOf(strip)];
    const whole = compact<ArchiveCheckOf<'unpacked'>>({
      kind: 'unpacked',
      file,
      to,
      strip: strip || undefined,
    });
    const wanted = unpackedFiles(whole, archive);
    const isThere = wanted.map(({ name, content }) => digestAt(end, name) === content);
    const only = archive.files
      .filter(({ link }) => link === undefined)
      .flatMap(({ name }, i) => (isThere[i] ? [name] : []));
    const files = wanted.flatMap(({ name }, i) => (isThere[i] && made.delete(name) ? [name] : []));
    const checks = [isThere.includes(false) ? { ...whole, only } : whole];
    guardNewFolders(files, context);
    const rules = files
      .filter((it) => seed.home.file(it).kind === 'file')
      .map((it) => similarTo(it, 'it is unpacked over', 'unpacked'));
    return [
      {
        sentence: `Unpack ${isThere.includes(false) ? `${namesOf(only)} from ` : ''}${baseName(file)} into ${to || 'the home'}`,
        file: sample,
        files,
        checks,
        rules,
      },
    ];
  });
}
