import { own, setOwn } from '../../base/json-value';
import type { KeyFileView } from '../types';

/** Undefined unless there is a group, and every other line is an entry, a comment or blank. */
export function parseKeyFile(lines: readonly string[]): KeyFileView | undefined {
  const groups: KeyFileView['groups'] = {};
  let group: Record<string, string> | undefined;
  let hasGroup = false;
  const enter = (name: string): Record<string, string> => {
    if (!own(groups, name)) setOwn(groups, name, {});
    return own(groups, name)!;
  };
  for (const line of lines) {
    const trimmed = line.trim();
    if (trimmed === '' || trimmed[0] === '#' || trimmed[0] === ';') continue;
    if (trimmed.length > 2 && trimmed[0] === '[' && trimmed.endsWith(']')) {
      group = enter(trimmed.slice(1, -1));
      hasGroup = true;
      continue;
    }
    const equals = line.indexOf('=');
    const key = line.slice(0, Math.max(equals, 0)).trim();
    if (key === '') return undefined;
    setOwn((group ??= enter('')), key, line.slice(equals + 1).replace(/^[ \t]+/, ''));
  }
  return hasGroup ? { groups } : undefined;
}
