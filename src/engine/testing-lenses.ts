// For tests alone: a file through its lens, and small office files from literals.
import { readFileSync } from 'node:fs';
import { viewsOf, type TestFile } from './testing';
import { baseName } from './base/home';

export function seen<T>(name: string, file: TestFile): T {
  const views = viewsOf({ [name]: file });
  const opened = views.open(name, views.lensFor(name) ?? 'data');
  if (opened.kind !== 'view') throw new Error(opened.kind === 'absent' ? 'absent' : opened.reason);
  return opened.value as T;
}

export function seenAt<T>(path: string): T {
  return seen(baseName(path), new Uint8Array(readFileSync(path)));
}

const ODF_PREFIXES = 'office style text table draw fo svg number config presentation xlink anim smil';

/** A flat OpenDocument file. `head` comes before the body. */
export function flatOdf(kind: string, body: string, head = ''): string {
  const prefixes = ODF_PREFIXES.split(' ').map((it) => `xmlns:${it}="urn:${it}"`);
  return `<office:document ${prefixes.join(' ')} office:mimetype="application/vnd.oasis.opendocument.${kind}">${head}<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`;
}

export const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** Each of `parts` lies beside the main part, which relates to it by its name, as both id and type. */
export function ooxml(main: string, content: string, parts: Record<string, string> = {}): TestFile {
  const list = (entries: string[][]): string =>
    `<Relationships>${entries.map(([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const [folder, name] = main.split('/');
  return {
    zip: {
      '[Content_Types].xml': '<Types/>',
      '_rels/.rels': list([['officeDocument', `/${main}`]]),
      [main]: content,
      [`${folder}/_rels/${name}.rels`]: list(Object.keys(parts).map((it) => [it, `${it}.xml`])),
      ...Object.fromEntries(Object.entries(parts).map(([it, xml]) => [`${folder}/${it}.xml`, xml])),
    },
  };
}
