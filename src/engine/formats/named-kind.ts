import { latin1 } from '../base/bytes';
import type { Json } from '../base/json-value';
import type { Lens } from './lens';
import type { ParsedFile } from './types';

const WRAPPERS: Record<string, string> = {
  gz: 'gzip',
  tgz: 'gzip',
  svgz: 'gzip',
  bz2: 'bzip2',
  tbz2: 'bzip2',
  xz: 'xz',
  txz: 'xz',
  zst: 'zstd',
};

/** By extension, how a file of that kind starts. A package must also hold the part or the media type that follows. */
const KINDS: readonly [RegExp, RegExp, string?][] = [
  [/^png$/, /^\x89PNG/],
  [/^jpe?g$/, /^\xff\xd8/],
  [/^gif$/, /^GIF8/],
  [/^webp$/, /^RIFF.{4}WEBP/s],
  [/^bmp$/, /^BM/],
  [/^tiff?$/, /^(II|MM)/],
  [/^pdf$/, /^%PDF-/],
  [/^wav$/, /^RIFF.{4}WAVE/s],
  [/^mp3$/, /^(ID3|\xff[\xe0-\xff])/],
  [/^flac$/, /^fLaC/],
  [/^(og[ga]|opus)$/, /^OggS/],
  [/^tar$/, /^.{257}ustar/s],
  [/^zip$/, /^PK/],
  [/^doc[xm]$/, /^PK/, 'wordprocessingml'],
  [/^xls[xm]$/, /^PK/, 'spreadsheetml'],
  [/^ppt[xm]$/, /^PK/, 'presentationml'],
  [/^odt$/, /^PK/, 'opendocument.text'],
  [/^ods$/, /^PK/, 'opendocument.spreadsheet'],
  [/^odp$/, /^PK/, 'opendocument.presentation'],
  [/^(txt|md|csv|tsv|json|svg|html?)$/, /^(?!PK[^ -~]|%PDF-)/],
];

/** Why a strict reader of the kind that the file's name says would refuse it, as it would a gzipped `.docx`. */
export function kindFault(file: ParsedFile): string | undefined {
  const { name, bytes, compression } = file;
  const [, inner = '', last = ''] = /(?:\.(\w+))?\.(\w+)$/.exec(name.toLowerCase()) ?? [];
  const wrapper = Object.hasOwn(WRAPPERS, last) ? WRAPPERS[last] : undefined;
  const extension = wrapper ? (last[0] === 't' ? 'tar' : inner) : last;
  const [, start, mark] = KINDS.find(([pattern]) => pattern.test(extension)) ?? [];
  if ((wrapper || start) && compression !== wrapper) {
    return `${name} is ${compression ? `compressed with ${compression}` : 'not compressed'}, which its name does not say`;
  }
  const types =
    mark && (file.entries?.get('mimetype') ?? file.entries?.get('[Content_Types].xml'))?.text?.content;
  const fits = (start?.test(latin1(bytes.subarray(0, 262))) ?? true) && (!mark || !!types?.includes(mark));
  return fits ? undefined : `${name} is not a ${extension.toUpperCase()} file`;
}

/** How a file is stored in a way that the recorded ones are not, and that their readers may refuse. */
export function storageFault(
  file: ParsedFile,
  recorded: readonly ParsedFile[],
  lens: Lens | undefined,
): string | undefined {
  const fault = kindFault(file);
  if (fault && !recorded.some(kindFault)) return fault;
  if (isLooseJson(file) && !recorded.some(isLooseJson))
    return `${file.name} has a comment or a trailing comma, which JSON does not allow`;
  const [found, wanted] = [file, recorded[0]!].map((it) =>
    lens?.accepts(it) ? lens.storedAs?.(it) : undefined,
  );
  return found && wanted && found !== wanted ? `${file.name} is ${found}, not ${wanted}` : undefined;
}

function isLooseJson({ name, format, readsAsLines }: ParsedFile): boolean {
  return /\.json$/i.test(name) && format === 'json' && readsAsLines;
}

/** All that `storageFault` goes by. Two files that agree in it are stored alike. */
export function storageOf(file: ParsedFile, lens: Lens | undefined): Json {
  return [kindFault(file) ?? null, isLooseJson(file), (lens?.accepts(file) && lens.storedAs?.(file)) || null];
}
