import { groupBy } from '../base/tally';
import { describePlace, quoted } from '../pointer/words';
import type { Check } from '../task/schema';
import { describeCheck } from '../task/words';
import type { Json } from '../base/json-value';
import type { Draft, DraftFile, DraftValue, ListedChange, Note } from './types';

const SHOWN = { changes: 8, otherFiles: 5, characters: 70 };
const TEXT_NODE = /\/children\/0$/;

const WITHOUT_PARTS = {
  created: 'was created',
  deleted: 'was deleted',
  format: 'was saved in another format',
  content: 'changed where no check reads',
  unreadable: 'changed, and cannot be read',
};

/** The draft for a person: what changed, what was set aside as noise, and the checks in words. */
export function account(
  { application, checkpoints, files, notes, task }: Draft,
  checks: readonly Check[],
  /** For a package of XML parts: its changes as its lens shows them, to tell in place of the parts'. */
  seen: ReadonlyMap<string, string[]> = new Map(),
): string {
  const isSeen = ({ file, values }: DraftFile): boolean =>
    seen.has(file) && values.some((it) => it.pointer.startsWith('/entries/'));
  const named = new Set([...task.checks, ...notes].flatMap((it) => ('file' in it ? it.file : [])));
  const drafted = files.filter((it) => named.has(it.file) && !isSeen(it));
  const checked = new Set(checks.flatMap((it) => ('file' in it && !it.guard ? it.file : [])));
  const others = files.map(({ file }) => file).filter((file) => !named.has(file) && !checked.has(file));
  const title = `${application.title ? `${application.title}: ` : ''}${checkpoints.baseline} to ${checkpoints.final}`;
  const sections = [
    section('What changed', [
      ...files.flatMap((it) => {
        if (isSeen(it))
          return [
            `${it.file} changed`,
            ...firstOf(seen.get(it.file)!, SHOWN.changes).map((line) => `  ${line}`),
          ];
        // A check may read what the stored file does not show, such as a PDF's pages or a track's tags.
        const isOpaque = !named.has(it.file) || ['content', 'unreadable'].includes(it.change.kind);
        if (isOpaque && checked.has(it.file)) return `${it.file} changed`;
        return named.has(it.file) ? fileLines(it) : [];
      }),
      ...(others.length > 0 ? [`Not drafted: ${firstOf(others, SHOWN.otherFiles).join(', ')}`] : []),
    ]),
    section('Set aside as noise', noiseLines(drafted)),
    section(
      'Checks',
      checks.map((check, i) => `${i + 1}. ${describeCheck(check)}${check.guard ? ' (guard)' : ''}`),
    ),
    section('Notes', notes.map(noteLine)),
  ];
  return `${[title, ...sections.flat()].join('\n\n')}\n`;
}

function section(heading: string, lines: readonly string[]): string[] {
  // A file's own control characters must not reach the terminal.
  const printable = lines.map((line) => `  ${line.replace(/\p{Cc}/gu, ' ')}`);
  return lines.length > 0 ? [[heading, ...printable].join('\n')] : [];
}

function firstOf(items: readonly string[], count: number, total = items.length): string[] {
  return total > count ? [...items.slice(0, count), `and ${total - count} more`] : [...items];
}

function fileLines({ file, change, values, values_cut }: DraftFile): string[] {
  if (!('added' in change)) return [`${file} ${WITHOUT_PARTS[change.kind]}`];
  const isText = ({ pointer }: DraftValue): number => Number(TEXT_NODE.test(pointer));
  const edits = values.filter((it) => !isNoise(it)).sort((a, b) => isText(b) - isText(a));
  const lines = values.length > 0 ? firstOf(edits.map(valueLine), SHOWN.changes) : listedLines(change);
  if (values_cut && edits.length === values.length) lines.splice(SHOWN.changes, 1, 'and more');
  return [lines.length > 0 ? file : `${file} changed; see the notes`, ...lines.map((line) => `  ${line}`)];
}

function listedLines({ kind, added, removed, changed, line_counts = [], ...counts }: ListedChange): string[] {
  const item = (text: string): string => (kind === 'lines' ? `the line ${said(text)}` : `the row ${text}`);
  const recounted = new Set(line_counts.map(({ line }) => line));
  const lines = [
    ...added.filter((it) => !recounted.has(it)).map((it) => `added ${item(it)}`),
    ...changed.map((it) => `changed ${item(it)}`),
    ...removed.filter((it) => !recounted.has(it)).map((it) => `removed ${item(it)}`),
    ...line_counts.map(({ line, baseline, final }) => `${item(line)}: ${baseline} -> ${final} times`),
  ];
  return firstOf(lines, SHOWN.changes, counts.added_count + counts.removed_count + counts.changed_count);
}

function valueLine({ pointer, kind, before, after, refers_to = [] }: DraftValue): string {
  const place = describePlace(pointer.replace(TEXT_NODE, ''));
  const meaning =
    refers_to.length > 0 && kind === 'changed' ? `, which is ${said(refers_to[0]!.element)}` : '';
  if (kind === 'changed') return `${place}: ${differing(before, after).map(said).join(' -> ')}${meaning}`;
  return `${kind} ${place}: ${said(kind === 'added' ? after : before)}`;
}

/** Two long texts from a little before where they part, so that the cut does not hide the edit. */
function differing(before: Json, after: Json): Json[] {
  if (typeof before !== 'string' || typeof after !== 'string') return [before, after];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = same < SHOWN.characters - 20 ? 0 : before.lastIndexOf(' ', same - 20) + 1 || same - 20;
  return [before, after].map((text) => (from > 0 ? `…${text.slice(from)}` : text));
}

function said(value: Json): string {
  return typeof value === 'string' ? quoted(value, SHOWN.characters) : JSON.stringify(value);
}

function isNoise({ note }: DraftValue): boolean {
  return note !== undefined && note !== 'by_position';
}

function noiseLines(files: readonly DraftFile[]): string[] {
  const noise = files.flatMap(({ values }) => values.filter(isNoise));
  return [...groupBy(noise, ({ reason }) => reason)].map(([reason, [first, ...more]]) => {
    const place = describePlace(first!.pointer.replace(TEXT_NODE, ''));
    return `${place}${more.length > 0 ? `, and ${more.length} more like it` : ''}. ${reason}`;
  });
}

function noteLine({ file, message, files = [], more, error }: Note): string {
  const listed = firstOf(
    files.map((it) => it.file),
    files.length,
    files.length + (more ?? 0),
  ).join(', ');
  const details = [listed, !file && error].filter(Boolean).join(': ');
  return `${file ? `${file}: ` : ''}${message}${details && ` (${details})`}`;
}
