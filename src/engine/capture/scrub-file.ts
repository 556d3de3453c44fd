import { gzipSync } from 'fflate';
import { startsWithBytes } from '../base/bytes';
import { encodeText } from '../formats/text/decode';
import type { ParsedFile } from '../formats/types';
import { patchZip } from '../formats/zip/patch';
import { withDconfTexts } from './dconf';
import { hasNothingToScrub, scrubAuthors, scrubText } from './scrub';
import type { Private } from './types';

const JSON_STRING = /"(?:[^"\\]|\\.)*"(\s*:)?/g;
const XML_PIECE = /<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->|(<(?:[^<>"']|"[^"]*"|'[^']*')*>)|[^<]+/g;

// What a format has read ahead is found by the very bytes, so a file must scrub to the same array each time.
const scrubbedFiles = new WeakMap<Private, WeakMap<Uint8Array, Uint8Array>>();

/** The same bytes when there is nothing to rewrite. It goes inside zips and gzip, and so office documents. */
export function scrubFile(bytes: Uint8Array, identity: Private, parsed: () => ParsedFile): Uint8Array {
  if (hasNothingToScrub(identity)) return bytes;
  const known = scrubbedFiles.get(identity) ?? scrubbedFiles.set(identity, new WeakMap()).get(identity)!;
  return known.get(bytes) ?? known.set(bytes, rewritten(parsed(), identity) ?? bytes).get(bytes)!;
}

function rewritten(file: ParsedFile, identity: Private): Uint8Array | undefined {
  if (file.compression && file.compression !== 'gzip') return undefined;
  if (startsWithBytes(file.bytes, 'GVariant'))
    return withDconfTexts(file.bytes, (text) => scrubText(text, identity));
  const inner = file.entries ? rewrittenArchive(file, identity) : rewrittenText(file, identity);
  return inner && file.compression ? gzipSync(inner, { mtime: 0 }) : inner;
}

function rewrittenArchive({ bytes, entries }: ParsedFile, identity: Private): Uint8Array | undefined {
  const replaced = new Map<string, Uint8Array>();
  for (const [name, entry] of entries!) {
    const content = rewrittenText(entry, identity);
    if (content) replaced.set(name, content);
  }
  return replaced.size > 0 ? patchZip(bytes, replaced) : undefined;
}

function rewrittenText(file: ParsedFile, identity: Private): Uint8Array | undefined {
  const { text } = file;
  if (!text) return undefined;
  const scrub = (piece: string): string => scrubText(piece, identity);
  const unsigned = scrubAuthors(text.content, identity);
  // The format is asked only now, since most files need no parse.
  const content = scrub(unsigned) === unsigned ? unsigned : scrubValues(unsigned, file.format, scrub);
  return content === text.content ? undefined : encodeText(content, text.encoding, text.bom);
}

/** In JSON and XML, names stay as they are, so that pointers hold. A key that is a path is a value too. */
function scrubValues(content: string, format: string | null, scrub: (piece: string) => string): string {
  if (format === 'json')
    return content.replace(JSON_STRING, (token, colon?: string) =>
      colon && !/[/\\]/.test(token) ? token : scrub(token),
    );
  if (format !== 'xml') return scrub(content);
  return content.replace(XML_PIECE, (piece, tag?: string) =>
    tag ? tag.replace(/"[^"]*"|'[^']*'/g, scrub) : scrub(piece),
  );
}
