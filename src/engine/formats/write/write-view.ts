import { gzipSync, zipSync, type Zippable } from 'fflate';
import { applyEdits, modify } from 'jsonc-parser';
import type { Json } from '../../base/json-value';
import { sqliteOf } from '../sqlite/kind';
import { withCommittedFrames } from '../sqlite/wal';
import { encodeText, splitLines } from '../text/decode';
import type { Codecs, KeyFileView, ParsedFile, SqliteView, TextView, XmlView, ZipView } from '../types';
import type { Home } from '../../base/home';
import { differences } from './differences';
import { writeKeyFile } from './keyfile';
import { writeSqlite } from './sqlite';
import { writeXml } from './xml';

/**
 * The bytes of a file whose view is to be `view`, differing from the file's own as little as may be.
 * A database needs its place in a home, for its side files. Throws when the format cannot be written.
 */
export function writeView(
  file: ParsedFile,
  view: Json,
  place?: { views: { home: Home; toolkit: Codecs }; path: string },
): Uint8Array {
  if (file.format === 'sqlite' && place) {
    const wal = place.views.home.file(`${place.path}-wal`);
    const bytes = withCommittedFrames(file.bytes, wal.kind === 'file' ? wal.bytes : undefined);
    return writeSqlite(
      sqliteOf(place.views.toolkit).engine,
      bytes,
      file.view as SqliteView,
      view as SqliteView,
    );
  }
  if (!file.text || file.view === undefined)
    throw new Error('only text, JSON, key and XML files can be written');
  const { content, encoding, bom } = file.text;
  return wrapped(file, encodeText(writeText(file, content, view), encoding, bom));
}

function writeText({ format, view: old }: ParsedFile, content: string, view: Json): string {
  if (format === 'xml') return writeXml(content, (view as XmlView).root);
  if (format === 'json')
    return differences(old, view).reduce(
      (text, { path, value }) => applyEdits(text, modify(text, path, value, {})),
      content,
    );
  const lines =
    format === 'keyfile'
      ? writeKeyFile(splitLines(content), old as KeyFileView, view as KeyFileView)
      : (view as TextView).lines;
  const lineEnd = /\r\n|\n/.exec(content)?.[0] ?? (content.includes('\r') ? '\r' : '\n');
  return lines.join(lineEnd) + (lines.length > 0 && /[\r\n]$/.test(content) ? lineEnd : '');
}

/** The archive with new bytes for some of its entries. */
export function withEntries(archive: ParsedFile, replaced: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const bytesByName = new Map([
    ...Array.from(archive.entries ?? [], ([name, { bytes }]) => [name, bytes] as const),
    ...replaced,
  ]);
  const lost = (archive.view as ZipView).entries.find(
    ({ name, size }) => size > 0 && !replaced.has(name) && bytesByName.get(name)?.length === 0,
  );
  if (lost) throw new Error(`its entry ${lost.name} cannot be read, and would be lost`);
  // OpenDocument wants its mimetype stored as it is.
  const entries: Zippable = Object.fromEntries(
    Array.from(bytesByName, ([name, bytes]) => [name, [bytes, { level: name === 'mimetype' ? 0 : 6 }]]),
  );
  return wrapped(archive, zipSync(entries, { mtime: new Date(2000, 0, 1, 12) }));
}

function wrapped({ compression }: ParsedFile, bytes: Uint8Array): Uint8Array {
  if (compression === undefined) return bytes;
  if (compression === 'gzip') return gzipSync(bytes, { mtime: 0 });
  throw new Error(`a file compressed with ${compression} cannot be written`);
}
