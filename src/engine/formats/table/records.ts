import Papa from 'papaparse';

const SEPARATORS = [',', ';', '\t', '|'];

/** Splits delimited text into records, without trailing empty fields or trailing empty records. */
export function readRecords(
  text: string,
  usualSeparator: string,
): { records: string[][]; separator: string } {
  const lines = text.replace(/\r\n?/g, '\n');
  const declared = /^sep=(.)\n/.exec(lines);
  const body = lines.slice(declared?.[0].length);
  const separator = declared?.[1] ?? separatorOf(body, usualSeparator);
  const { data: records, errors } = Papa.parse<string[]>(body, { delimiter: separator, newline: '\n' });
  const unclosed = errors.find((it) => it.code === 'MissingQuotes');
  if (unclosed) throw new Error(`a quoted field in row ${unclosed.row! + 1} is never closed`);
  for (const fields of records) while (fields.at(-1) === '') fields.pop();
  const isBlank = (fields: string[]): boolean => fields.length < 2 && !fields[0]?.trim();
  while (records.length > 0 && isBlank(records.at(-1)!)) records.pop();
  return { records, separator };
}

function separatorOf(text: string, usual: string): string {
  if (usual === '\t' && text.split('\n', 1)[0]!.includes(usual)) return usual;
  const { errors, meta } = Papa.parse(text, {
    delimitersToGuess: [...new Set([usual, ...SEPARATORS])],
    newline: '\n',
    skipEmptyLines: 'greedy',
    preview: 1,
  });
  if (!errors.some((it) => it.code === 'UndetectableDelimiter')) return meta.delimiter;
  // Papa Parse gives up when a few short rows bring the average under two fields.
  return [usual, ...SEPARATORS].find((it) => text.split('\n', 1)[0]!.includes(it)) ?? usual;
}
