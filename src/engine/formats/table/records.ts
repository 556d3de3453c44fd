// The small CSV packages read a file cut off inside a quoted field as if it were whole; this does not.

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_RECORDS = 50;

/** Splits delimited text into records, without trailing empty fields or trailing empty records. */
export function readRecords(text: string, usualSeparator: string): string[][] {
  const declared = /^sep=(.)(?:\r\n?|\n)/.exec(text);
  const body = declared ? text.slice(declared[0].length) : text;
  const { records, closed } = split(body, declared?.[1] ?? sniffSeparator(body, usualSeparator), Infinity);
  if (!closed) throw new Error(`a quoted field in row ${records.length + 1} is never closed`);
  for (const fields of records) while (fields.at(-1) === '') fields.pop();
  const isBlank = (fields: string[]): boolean => fields.length < 2 && !fields[0]?.trim();
  while (records.length > 0 && isBlank(records.at(-1)!)) records.pop();
  return records;
}

/** The separator that splits the header, and gives the most rows as many fields as it. */
function sniffSeparator(text: string, usual: string): string {
  let best = { separator: usual, score: 0 };
  for (const separator of new Set([usual, ...SEPARATORS])) {
    const { records } = split(text, separator, SAMPLE_RECORDS);
    const width = records.find((fields) => fields.length > 1 || fields[0])?.length ?? 0;
    if (width < 2) continue;
    const agreeing = records.filter((fields) => fields.length === width).length;
    const score = agreeing / records.length + Math.min(width, 100) / 1e4;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}

function split(text: string, separator: string, limit: number): { records: string[][]; closed: boolean } {
  const records: string[][] = [];
  let fields: string[] = [];
  let at = 0;
  while ((at < text.length || fields.length > 0) && records.length < limit) {
    let quoted = '';
    if (text[at] === '"') {
      let close = text.indexOf('"', at + 1);
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      if (close < 0) return { records, closed: false };
      quoted = text
        .slice(at + 1, close)
        .replaceAll('""', '"')
        .replace(/\r\n?/g, '\n');
      at = close + 1;
    }
    const start = at;
    while (at < text.length && text[at] !== separator && text[at] !== '\n' && text[at] !== '\r') at++;
    fields.push(quoted + text.slice(start, at));
    if (text[at] !== separator) {
      records.push(fields);
      fields = [];
    }
    at += text.startsWith('\r\n', at) ? 2 : 1;
  }
  return { records, closed: true };
}
