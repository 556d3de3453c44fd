import type { KeyFileView } from '../types';
import { differences } from './differences';

/** The lines of a key file with new values. Comments, order and spacing stay. */
export function writeKeyFile(lines: readonly string[], from: KeyFileView, to: KeyFileView): string[] {
  let current = '';
  let rows = lines.map((line) => {
    const header = /^\s*\[(.+)\]\s*$/.exec(line)?.[1];
    const key = header === undefined ? /^\s*([^#;=\s][^=]*?)\s*=/.exec(line)?.[1] : undefined;
    return { line, key, group: (current = header ?? current) };
  });
  function set(group: string, key: string, value: string): void {
    const row = rows.findLast((it) => it.group === group && it.key === key);
    if (row) return void (row.line = /^[^=]*=[ \t]*/.exec(row.line)![0] + value);
    let last = rows.findLastIndex((it) => it.group === group && it.line.trim() !== '');
    if (last < 0 && group !== '') last = rows.push({ line: `[${group}]`, key: undefined, group }) - 1;
    rows.splice(last + 1, 0, { line: `${key}=${value}`, key, group });
  }
  for (const { path, value } of differences(from.groups, to.groups)) {
    const [group, key] = path as [string, string | undefined];
    if (value === undefined)
      rows = rows.filter((it) => it.group !== group || (key !== undefined && it.key !== key));
    else if (key !== undefined) set(group, key, String(value));
    else for (const [name, text] of Object.entries(value as Record<string, string>)) set(group, name, text);
  }
  return rows.map((row) => row.line);
}
