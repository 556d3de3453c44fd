import { setOwn } from './json-value';

const DECLARATION = /(?:[^;"'(]|"[^"]*"|'[^']*'|\([^)]*\)|["'(])+/g;
const LONGEST_LIST = 20_000;

/** Reads `a:b; c:d`. Undefined when the text is anything else. */
export function parseProperties(text: string): Record<string, string> | undefined {
  if (text.length > LONGEST_LIST) return undefined;
  const properties: Record<string, string> = {};
  for (const declaration of text.match(DECLARATION) ?? []) {
    if (declaration.trim() === '') continue;
    const parts = /^\s*([\w-]+)\s*:([^]*)$/.exec(declaration);
    if (!parts) return undefined;
    setOwn(properties, parts[1]!, parts[2]!.trim());
  }
  return properties;
}
