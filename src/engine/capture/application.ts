import { baseName } from '../base/home';
import type { Application } from './types';

const TITLE_WORD = String.raw`[\p{Lu}\d][\p{L}\d+]*(?:[.-][\p{L}\d+]+)*`;
const TITLE = String.raw`(${TITLE_WORD}(?: (?:for )?${TITLE_WORD}){0,3})`;
/** "In Dia, ...", "Using LibreOffice Calc ...", and failing those "... in Mousepad". */
const OPENING_TITLE = new RegExp(
  String.raw`^\s*(?:In|Using|With|Use|Launch|Start) (?:the )?${TITLE}(?![\p{L}\d/])`,
  'u',
);
const LATER_TITLE = new RegExp(String.raw`\b(?:in|using|with) ${TITLE}(?![\p{L}\d/])`, 'gu');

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

export function inferTitle(
  prompt: string,
  stateRoots: readonly string[],
  changedRoots: readonly string[],
): string | null {
  const names = stateRoots.map(stateRootName);
  const opening = OPENING_TITLE.exec(prompt)?.[1];
  if (opening && !/\.\p{Ll}{2,}$/u.test(opening)) return opening;
  const later = Array.from(prompt.matchAll(LATER_TITLE), (match) => match[1] ?? '');
  const confirmed = [...later, ...(prompt.match(/[\p{L}\d+]+/gu) ?? [])].find((title) =>
    names.some((name) => titleSpells(title, name)),
  );
  return confirmed ?? changedRoots.map(stateRootName).find(Boolean) ?? null;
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
