import { splitLines } from '../text/decode';

type Group = readonly [code: number, value: string];

/** What lies between one group of code 0 and the next. */
export interface DxfRecord {
  type: string;
  groups: Group[];
}

/** Each section's records; the first of them is the section's own, which holds the header's variables. */
export function readSections(text: string): Map<string, DxfRecord[]> {
  const lines = splitLines(text);
  const sections = new Map<string, DxfRecord[]>();
  let records: DxfRecord[] = [];
  let inApplicationData = false;
  for (let at = 0; at + 1 < lines.length; at += 2) {
    const code = lines[at]!.trim() ? Number(lines[at]) : NaN;
    const value = lines[at + 1]!;
    if (!Number.isInteger(code)) throw new Error(`line ${at + 1} is not a DXF group code`);
    if (code === 0) {
      const type = value.trim();
      if (type === 'EOF') return sections;
      if (type === 'SECTION') sections.set(lines[at + 3]?.trim() ?? '', (records = []));
      if (type !== 'ENDSEC') records.push({ type, groups: [] });
      inApplicationData = false;
    } else if (code === 102) inApplicationData = value.startsWith('{');
    else if (!inApplicationData) records.at(-1)?.groups.push([code, value]);
  }
  throw new Error('the drawing is cut short: it has no EOF mark');
}

export function groupValue(record: DxfRecord, code: number): string | undefined {
  return record.groups.find((group) => group[0] === code)?.[1].trim();
}
