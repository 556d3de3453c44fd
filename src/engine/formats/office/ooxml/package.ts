import { setOwn } from '../../../base/json-value';
import type { ParsedFile, XmlElement, XmlNode } from '../../types';
import { childElements } from '../../xml/tree';
import { compact, ifSet, memoize } from '../../compact';
import type { Unmodelled } from '../model';
import { writerOf } from '../text';
import { pictureOf, type Picture } from '../units';
import { rootOf, textAt } from '../xml';

interface Relationship {
  /** The last word of its type, such as `styles`. */
  type: string;
  /** A part's name, or an address outside the package. */
  target: string;
}

const partsByFile = new WeakMap<ParsedFile, Map<string, ParsedFile>>();

/** By name in lower case, since a package's names ignore case. */
function partsOf(file: ParsedFile): Map<string, ParsedFile> {
  if (!partsByFile.has(file))
    partsByFile.set(
      file,
      new Map(Array.from(file.entries ?? [], ([name, part]) => [name.toLowerCase(), part])),
    );
  return partsByFile.get(file)!;
}

/** One XML part. Its names have no prefixes, except that a reference to another part is always `r:...`. */
export class Part {
  private parsed?: XmlElement;
  private known?: Map<string | undefined, Relationship>;

  constructor(
    readonly name: string,
    private readonly file: ParsedFile,
    private readonly open: (name: string) => Part,
  ) {}

  get root(): XmlElement {
    return (this.parsed ??= this.readOnce());
  }

  /** For a large part, whose tree should not outlive its use. */
  readOnce(): XmlElement {
    const entry = this.entry(this.name);
    if (!entry) throw new Error(`${this.file.name} lacks its part ${this.name}`);
    return withoutPrefixes(rootOf(entry));
  }

  related(type: string): Part[] {
    return [...this.relationships.values()]
      .filter((it) => it.type === type)
      .map((it) => this.open(it.target));
  }

  target(id: string | undefined): string | undefined {
    return this.relationships.get(id)?.target;
  }

  follow(id: string | undefined): Part | undefined {
    return ifSet(this.target(id), this.open);
  }

  /** A digest of a picture or a clip, or its address when it is only linked. */
  contentOf(id: string | undefined): string {
    return this.pictureOf(id).content;
  }

  pictureOf(id: string | undefined): Picture {
    const target = this.target(id) ?? '';
    return pictureOf(this.entry(target)?.bytes, target);
  }

  private entry(name: string): ParsedFile | undefined {
    return this.file.entries?.get(name) ?? partsOf(this.file).get(name.replaceAll('%20', ' ').toLowerCase());
  }

  private get relationships(): Map<string | undefined, Relationship> {
    if (this.known) return this.known;
    const list = this.entry(this.name.replace(/[^/]*$/, (base) => `_rels/${base}.rels`));
    const entries = childElements(ifSet(list, rootOf)).map(({ attributes }) => {
      const { Id, Type = '', Target = '', TargetMode } = attributes;
      const target = TargetMode === 'External' ? Target : resolvePath(this.name, Target);
      return [Id, { type: Type.slice(Type.lastIndexOf('/') + 1), target }] as const;
    });
    return (this.known = new Map(entries));
  }
}

export interface OoxmlPackage {
  main: Part;
  properties: Record<string, string>;
  macros: Unmodelled[];
  written_by: string | undefined;
}

export function openOoxml(file: ParsedFile): OoxmlPackage {
  const open: (name: string) => Part = memoize((name: string) => new Part(name, file, open));
  const [main] = open('').related('officeDocument');
  if (!main) throw new Error(`${file.name} does not name its main part`);
  const core = file.entries?.has('docProps/core.xml') ? open('docProps/core.xml').root : undefined;
  const property = (name: string): string | undefined => textAt(core, name) || undefined;
  const properties = compact({
    title: property('title'),
    subject: property('subject'),
    description: property('description'),
    author: property('creator'),
    keywords: property('keywords')?.replace(/[;,\s]+/g, ' '),
  }) as Record<string, string>;
  const about = file.entries?.has('docProps/app.xml') ? open('docProps/app.xml').root : undefined;
  // A library that edits a file keeps the name of the application that made it, but writes the list of parts first.
  const isAsSaved = file.entries!.keys().next().value !== '[Content_Types].xml';
  const written_by = writerOf(isAsSaved ? textAt(about, 'Application') : undefined);
  // A macro project's bytes change at every save, so only its presence is listed.
  return { main, properties, written_by, macros: main.related('vbaProject').map(() => ({ kind: 'macro' })) };
}

function resolvePath(from: string, target: string): string {
  const names = target.startsWith('/') ? [] : from.split('/').slice(0, -1);
  for (const name of target.split('/')) {
    if (name === '..') names.pop();
    else if (name && name !== '.') names.push(name);
  }
  return names.join('/');
}

/** Also keeps one branch of each `AlternateContent`, so that nothing is read twice. */
function withoutPrefixes(root: XmlElement): XmlElement {
  const relationshipPrefixes = new Set<string>();
  const local = memoize((name: string) => name.slice(name.indexOf(':') + 1));
  const visit = (element: XmlElement): void => {
    element.name = local(element.name);
    for (const name in element.attributes) {
      if (!name.includes(':')) continue;
      element.attributes = renamed(element.attributes);
      break;
    }
    let hasAlternatives = false;
    for (const child of element.children) {
      if (typeof child === 'string') continue;
      visit(child);
      hasAlternatives ||= child.name === 'AlternateContent';
    }
    if (hasAlternatives) element.children = element.children.flatMap(firstBranch);
  };
  const renamed = (attributes: Record<string, string>): Record<string, string> => {
    const entries = Object.entries(attributes);
    for (const [name, value] of entries) {
      if (name.startsWith('xmlns:') && value.endsWith('/relationships'))
        relationshipPrefixes.add(local(name));
    }
    const result: Record<string, string> = {};
    for (const [name, value] of entries) {
      const prefix = name.slice(0, Math.max(0, name.indexOf(':')));
      if (prefix !== 'xmlns')
        setOwn(result, relationshipPrefixes.has(prefix) ? `r:${local(name)}` : local(name), value);
    }
    return result;
  };
  visit(root);
  return root;
}

function firstBranch(node: XmlNode): XmlNode[] {
  if (typeof node === 'string' || node.name !== 'AlternateContent') return [node];
  return childElements(node).find((branch) => childElements(branch).length > 0)?.children ?? [];
}
