import type { Json } from '../base/json-value';

export type Format = 'text' | 'json' | 'keyfile' | 'xml' | 'sqlite' | 'zip' | 'dconf' | 'binary';

export type TextView = { lines: string[]; line_count: number; truncated: boolean };

export type KeyFileView = { groups: Record<string, Record<string, string>> };

export type XmlNode = XmlElement | string;
export type XmlElement = { name: string; attributes: Record<string, string>; children: XmlNode[] };
export type XmlDoctype = { name: string; public_id: string | null; system_id: string | null };
export type XmlView = { doctype?: XmlDoctype; root: XmlElement; truncated: boolean };

export type SqliteTable = { columns: string[]; primary_key: string[]; rows: Json[][]; truncated: boolean };
export type SchemaObject = { type: string; name: string; sql: string; definition: string };
export type SqliteView = {
  tables: Record<string, SqliteTable | { error: string }>;
  tables_truncated: boolean;
  /** Views, virtual tables and SQLite's own tables, whose rows are not read. Left out when there are none. */
  other_tables?: string[];
  /** Tables, indexes, views and triggers. Left out when there are none. */
  schema?: SchemaObject[];
};

/** Everything but `name` and `size` is computed on first use. */
export type ZipEntryView = {
  name: string;
  size: number;
  sha256: string | null;
  format: Format | null;
  view: Json;
  view_error: string | null;
};
export type ZipView = { entries: ZipEntryView[]; entry_count: number; truncated: boolean };

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | (string & {});

export interface DecodedText {
  /** Without its byte order mark; line ends as the file has them. */
  content: string;
  encoding: Encoding;
  bom: boolean;
}

/** A file as read once. Fields are computed on first use, so ask only for what you need. */
export interface ParsedFile {
  readonly name: string;
  /** The document's bytes, after any wrapper such as gzip is taken off. */
  readonly bytes: Uint8Array;
  /** The wrapper's name, if there was one. */
  readonly compression: string | undefined;
  /** Null when the file could not be read far enough to tell. */
  readonly format: Format | null;
  /** Undefined when there is none: the file is binary, or `viewError` says why. */
  readonly view: Json | undefined;
  readonly viewError: string | null;
  /** Set for whatever decodes as text: text, JSON, key files and XML. */
  readonly text: DecodedText | undefined;
  /** Whether line checks apply: it is text, or only our wider reading makes it more than text. */
  readonly readsAsLines: boolean;
  /** A zip's files by name, in archive order. */
  readonly entries: ReadonlyMap<string, ParsedFile> | undefined;
}

/** A compression format that wraps one whole document. */
export interface Wrapper {
  name: string;
  matches(bytes: Uint8Array): boolean;
  /** Throws when the data is damaged, or would pass `maxBytes`. */
  unwrap(bytes: Uint8Array, maxBytes: number): Uint8Array;
}

/** The heavy decoders. A verifier carries only those that its task needs; gzip and zip are always there. */
export interface Codecs {
  /** By name, `sqlite` among them. */
  libraries: ReadonlyMap<string, unknown>;
  wrappers: readonly Wrapper[];
}
