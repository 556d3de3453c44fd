import { baseName } from '../base/home';
import { withoutQuotes } from './roles/named';
import type { Application } from './types';

const TITLE_WORD = String.raw`[\p{Lu}\d][\p{L}\d+]*(?:[.-][\p{L}\d+]+)*`;
const TITLE = String.raw`(${TITLE_WORD}(?: (?:for )?${TITLE_WORD}){0,3})`;
/** "In Dia, ...", "Using LibreOffice Calc ...", and failing those "... in Mousepad". */
const OPENING_TITLE = new RegExp(
  String.raw`^\s*(?:In|Using|With|Use|Launch|Start) (?:the )?${TITLE}(?![\p{L}\d/])`,
  'u',
);
const LATER_TITLE = new RegExp(String.raw`\b(?:[Ii]n|[Uu]sing|[Ww]ith) ${TITLE}(?![\p{L}\d/])`, 'gu');

export const USER_FOLDER = /^(Desktop|Documents|Downloads|Music|Pictures|Videos|Movies|AppData|Library)$/;

function words(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll('++', 'pp')
      .match(/[\p{L}\d]+/gu) ?? []
  );
}

/** `.config/labplot2rc`, `.treeline-3.1` and `.var/app/org.kde.krita` give `labplot`, `treeline` and `krita`. */
export function stateRootName(root: string): string {
  const name = baseName(root)
    .replace(/^\.|\.(conf|cfg|ini|json|xml|plist|org|com)$/g, '')
    .replace(/^(org|com|net|io)\..*\./, '')
    .replace(/(staterc|rc)$/, '')
    .replace(/[-_.]?\d+(\.\d+)*$/, '');
  return words(name).join('');
}

/** Whether the name is one of the title's words, or several joined, as `sqlitebrowser` of "DB Browser for SQLite". */
export function titleSpells(title: string, name: string): boolean {
  const parts = words(title)
    .flatMap((word) => [word, word.replace(/\d+$/, '')])
    .filter(Boolean);
  const spelledFrom = new Set([0]);
  for (const at of spelledFrom) {
    for (const part of parts) if (name.startsWith(part, at)) spelledFrom.add(at + part.length);
  }
  return name.length >= 3 && spelledFrom.has(name.length);
}

/** What the prompt's wording marks as applications, the one that it opens with first. */
export function titlesIn(prompt: string): string[] {
  const text = withoutQuotes(prompt);
  const titles = [OPENING_TITLE.exec(text), ...text.matchAll(LATER_TITLE)].flatMap((it) => it?.[1] ?? []);
  return [...new Set(titles)].filter((title) => !/\.\p{Ll}{2,}$/u.test(title) && !USER_FOLDER.test(title));
}

export function wordsIn(prompt: string): string[] {
  return withoutQuotes(prompt).match(/[\p{L}\d+]+/gu) ?? [];
}

/**
 * `activeRoots` hold the edit or tell of it. A bare word of the prompt names an application only if it
 * spells one of those, or when nothing was edited: "add Docker to my list" is no task for Docker.
 */
export function inferTitle(
  prompt: string,
  stateRoots: readonly string[],
  activeRoots: readonly string[],
  isIdle: boolean,
): string | null {
  const spelling = (titles: readonly string[], roots: readonly string[]): string | undefined =>
    titles.find((title) => roots.some((root) => titleSpells(title, stateRootName(root))));
  const titles = titlesIn(prompt);
  const opening = OPENING_TITLE.exec(prompt)?.[1];
  return (
    titles.find((title) => title === opening) ??
    spelling(titles, stateRoots) ??
    spelling(wordsIn(prompt), isIdle ? stateRoots : activeRoots) ??
    activeRoots.map(stateRootName).find(Boolean) ??
    null
  );
}

export function describeApplication(known: Partial<Application>, title: string | null): Application {
  const environment = words((title ?? '').normalize('NFKD').replace(/[^\x20-\x7e]/g, ''))
    .join('-')
    .slice(0, 48)
    .replace(/-$/, '');
  return {
    title,
    environment: /[a-z]/.test(environment) ? environment : 'desktop-app',
    windowClass: known.windowClass ?? null,
    package: known.package ?? null,
    launch: known.launch ?? null,
  };
}
