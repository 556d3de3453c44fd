import { sha256, startsWithBytes } from '../base/bytes';
import { messageOf } from '../base/errors';
import type { Json } from '../base/json-value';
import { describeBytes, LimitError, LIMITS } from '../base/limits';
import { opensLikeXml, parseText } from './parse-text';
import { isSqlite, sqliteOf, type SideFiles } from './sqlite/kind';
import { decodeText } from './text/decode';
import type { Codecs, DecodedText, Format, ParsedFile, ZipEntryView, ZipView } from './types';
import { gzipWrapper } from './wrappers/gzip';
import { isZip, listZip, type ZipEntry } from './zip/list';

interface Content {
  bytes: Uint8Array;
  compression?: string;
  error?: string;
}

interface Reading {
  format: Format | null;
  view?: Json;
  error?: string;
  readsAsLines?: boolean;
  entries?: Map<string, ParsedFile>;
}

const NO_BYTES = new Uint8Array();

/** Never throws: a file that cannot be read has a `viewError`. */
export function parseFile(
  name: string,
  bytes: Uint8Array,
  codecs: Codecs,
  sides: SideFiles = {},
): ParsedFile {
  return new LazyFile(name, () => unwrap(bytes, codecs), { codecs, sides });
}

function unwrap(bytes: Uint8Array, codecs: Codecs): Content {
  const wrapper = [gzipWrapper, ...codecs.wrappers].find((it) => it.matches(bytes));
  if (!wrapper) return { bytes };
  try {
    return { bytes: wrapper.unwrap(bytes, LIMITS.parsedBytes), compression: wrapper.name };
  } catch (error) {
    const cause = error instanceof LimitError ? '' : `its ${wrapper.name} data is damaged: `;
    return { bytes: NO_BYTES, compression: wrapper.name, error: cause + messageOf(error) };
  }
}

function containerFormat(bytes: Uint8Array): Format | undefined {
  if (isSqlite(bytes)) return 'sqlite';
  if (startsWithBytes(bytes, 'GVariant')) return 'dconf';
  return isZip(bytes) ? 'zip' : undefined;
}

class LazyFile implements ParsedFile {
  private loaded?: Content;
  private decoded?: DecodedText | null;
  private read?: Reading;

  /** `outermost` is left out for an archive's entry, whose own databases and archives are not opened. */
  constructor(
    readonly name: string,
    private readonly load: () => Content,
    private readonly outermost?: { codecs: Codecs; sides: SideFiles },
  ) {}

  get content(): Content {
    return (this.loaded ??= this.load());
  }

  get bytes(): Uint8Array {
    return this.content.bytes;
  }

  get compression(): string | undefined {
    return this.content.compression;
  }

  get text(): DecodedText | undefined {
    if (this.decoded === undefined) {
      const { bytes, error } = this.content;
      const decodable = !error && bytes.length <= LIMITS.parsedBytes && !containerFormat(bytes);
      this.decoded = (decodable && decodeText(bytes)) || null;
    }
    return this.decoded ?? undefined;
  }

  get format(): Format | null {
    return this.reading.format;
  }

  get view(): Json | undefined {
    return this.reading.view;
  }

  get viewError(): string | null {
    return this.reading.error ?? null;
  }

  get readsAsLines(): boolean {
    return this.reading.readsAsLines ?? false;
  }

  get entries(): ReadonlyMap<string, ParsedFile> | undefined {
    return isZip(this.bytes) ? this.reading.entries : undefined;
  }

  private get reading(): Reading {
    return (this.read ??= this.parse());
  }

  private parse(): Reading {
    const { bytes, error } = this.content;
    if (error) return { format: null, error };
    const format = containerFormat(bytes);
    try {
      return format ? this.parseContainer(format) : this.parsePlain();
    } catch (cause) {
      const textFormat = this.text && opensLikeXml(this.name, this.text.content) ? 'xml' : null;
      return { format: format ?? textFormat, error: messageOf(cause) };
    }
  }

  private parsePlain(): Reading {
    if (this.bytes.length > LIMITS.parsedBytes) {
      throw new LimitError(`it is larger than ${describeBytes(LIMITS.parsedBytes)}`);
    }
    if (!this.text) return { format: 'binary' };
    return parseText(this.name, this.text.content);
  }

  private parseContainer(format: Format): Reading {
    if (!this.outermost) throw new Error('a database or an archive inside an archive is not read');
    if (format === 'dconf') return { format };
    if (format === 'zip') return readArchive(this.bytes);
    if (this.compression) throw new Error('a compressed database is not read');
    const { codecs, sides } = this.outermost;
    return { format, view: sqliteOf(codecs).read(this.bytes, sides) };
  }
}

function readArchive(bytes: Uint8Array): Reading {
  const entries = new Map<string, ParsedFile>();
  const listing = listZip(bytes).map((entry) => {
    const file = new LazyFile(entry.name, () => contentOf(entry));
    entries.set(entry.name, file);
    return entryView(entry, file);
  });
  const view: ZipView = { entries: listing, entry_count: listing.length, truncated: false };
  return { format: 'zip', view, entries };
}

function contentOf(entry: ZipEntry): Content {
  try {
    return { bytes: entry.read() };
  } catch (error) {
    return { bytes: NO_BYTES, error: messageOf(error) };
  }
}

function entryView({ name, size }: ZipEntry, file: LazyFile): ZipEntryView {
  let digest: string | undefined;
  return {
    name,
    size,
    get sha256() {
      return file.content.error ? null : (digest ??= sha256(file.bytes));
    },
    get format() {
      return file.format;
    },
    get view() {
      return file.view ?? null;
    },
    get view_error() {
      return file.viewError;
    },
  };
}
