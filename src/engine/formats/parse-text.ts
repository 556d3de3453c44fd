import type { Json } from '../base/json-value';
import { JsonError, parseJson } from './json/parse';
import { parseKeyFile } from './keyfile/parse';
import { textView } from './text/decode';
import type { Format } from './types';
import { parseXml, XmlError } from './xml/parse';

export interface TextReading {
  format: Format;
  view: Json;
  /** Line checks written for REA expect any file that it reads as text to have lines. */
  readsAsLines: boolean;
}

const XML_NAME = /\.(xml|xbel|plist|svg|ui)$/i;
const XML_START = /^\s*<(\?xml|!DOCTYPE\s|[^\s!?/<>])/;

/** Which of the text formats this is. Throws LimitError past a limit. */
export function parseText(name: string, content: string): TextReading {
  const structured = asJson(name, content) ?? asXml(name, content);
  if (structured) return structured;
  const lines = textView(content);
  const keyFile = opensLikeXml(name, content) ? undefined : parseKeyFile(lines.lines);
  if (!keyFile) return { format: 'text', view: lines, readsAsLines: true };
  return {
    format: 'keyfile',
    view: keyFile,
    readsAsLines: /\r(?!\n)/.test(content),
  };
}

export function opensLikeXml(name: string, content: string): boolean {
  return XML_NAME.test(name) || XML_START.test(content);
}

function asJson(name: string, content: string): TextReading | undefined {
  const named = /\.jsonc?$/i.test(name);
  if (!named && !/^\s*[{[]/.test(content)) return undefined;
  for (const strict of named ? [true, false] : [true]) {
    try {
      return { format: 'json', view: parseJson(content, { strict }), readsAsLines: !strict };
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
    }
  }
  return undefined;
}

function asXml(name: string, content: string): TextReading | undefined {
  const expected = opensLikeXml(name, content);
  if (!expected && !/^\s*<[!?]/.test(content)) return undefined;
  // A declaration after blank lines is not well formed, though applications read it.
  const readsAsLines = !expected || /^\s+<\?xml\s/.test(content);
  try {
    return { format: 'xml', view: parseXml(content), readsAsLines };
  } catch (error) {
    if (error instanceof XmlError) return undefined;
    throw error;
  }
}
