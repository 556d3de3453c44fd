import { fromBase64 } from '../../../base/bytes';
import type { ParsedFile, XmlElement } from '../../types';
import { childElements, wholeText } from '../../xml/tree';
import { compact, ifSet } from '../../compact';
import type { Unmodelled } from '../model';
import { writerOf } from '../text';
import { digest, pictureOf, type Picture } from '../units';
import { at, findAll, textAt, type Maybe } from '../xml';
import { odfRootOf } from './prefixes';

/** An OpenDocument file: a zip of parts, or a flat file whose one root stands for them all. */
export class OdfPackage {
  readonly content: XmlElement;
  readonly styles: Maybe;

  constructor(private readonly file: ParsedFile) {
    const content = file.entries ? this.part('content.xml') : odfRootOf(file);
    if (!content) throw new Error(`${file.name} has no content.xml`);
    this.content = content;
    this.styles = this.part('styles.xml');
  }

  get body(): Maybe {
    return childElements(at(this.content, 'office:body'))[0];
  }

  part(name: string): Maybe {
    return this.file.entries ? ifSet(this.file.entries.get(name), odfRootOf) : this.content;
  }

  /** The root of what a `draw:object` embeds. */
  embedded(object: XmlElement): Maybe {
    return (
      at(object, 'office:document') ??
      ifSet(this.entry(`${object.attributes['xlink:href']}/content.xml`), odfRootOf)
    );
  }

  /** A digest of a picture or a clip, or its address when it is only linked. */
  contentOf(element: Maybe): string {
    return this.pictureOf(element).content;
  }

  pictureOf(element: Maybe): Picture {
    const link = element?.attributes['xlink:href'] ?? '';
    const bytes = ifSet(textAt(element, 'office:binary-data'), fromBase64) ?? this.entry(link)?.bytes;
    return pictureOf(bytes, link);
  }

  properties(): Record<string, string> {
    return propertiesOf(at(this.part('meta.xml'), 'office:meta'));
  }

  writtenBy(): string | undefined {
    return writerOf(textAt(this.part('meta.xml'), 'office:meta', 'meta:generator'));
  }

  macros(): Unmodelled[] {
    return [...(this.file.entries ?? [])]
      .filter(([name]) => /^(Basic|Scripts|Dialogs)\//.test(name) && !/-l[bc]\.xml$/.test(name))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([name, entry]) => {
        const code = name.startsWith('Basic/') ? wholeText(odfRootOf(entry)).trim() : entry.bytes;
        return { kind: 'macro', name, content: digest(code) };
      });
  }

  private entry(link: string): ParsedFile | undefined {
    return this.file.entries?.get(link.replace(/^\.\//, '').replace('//', '/'));
  }
}

export function propertiesOf(meta: Maybe): Record<string, string> {
  return compact({
    title: textAt(meta, 'dc:title') || undefined,
    subject: textAt(meta, 'dc:subject') || undefined,
    description: textAt(meta, 'dc:description') || undefined,
    author: textAt(meta, 'meta:initial-creator') || undefined,
    keywords:
      findAll(meta, 'meta:keyword')
        .map(wholeText)
        .join(' ')
        .replace(/[;,\s]+/g, ' ') || undefined,
  }) as Record<string, string>;
}
