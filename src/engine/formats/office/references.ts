// Cell addresses, and one spelling for formulas and ranges: Excel's.

export const MAX_COLUMNS = 16_384;
export const MAX_ROWS = 1_048_576;

/** Rows and columns count from 0. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

export function address(row: number, column: number): string {
  return columnName(column) + (row + 1);
}

export function columnIndex(cell: string): number {
  let column = 0;
  for (let i = 0; cell.charCodeAt(i) >= 65; i++) column = column * 26 + (cell.charCodeAt(i) & 31);
  return column - 1;
}

export function rowIndex(cell: string): number {
  let start = 0;
  while (start < cell.length && !(cell[start]! >= '0' && cell[start]! <= '9')) start++;
  return (parseInt(cell.slice(start)) || 1) - 1;
}

export function rangeOf(row: number, column: number, rows: number, columns: number): string {
  const [first, last] = [address(row, column), address(row + rows - 1, column + columns - 1)];
  return first === last ? first : `${first}:${last}`;
}

const QUOTED = /("(?:[^"]|"")*"|'(?:[^']|'')*')/;

/** Rewrites all of a formula but its strings and quoted sheet names. */
function mapCode(formula: string, rewrite: (code: string) => string): string {
  return formula
    .split(QUOTED)
    .map((part, index) => (index % 2 ? part : rewrite(part)))
    .join('');
}

/** Without its `=`, and without differences of spacing, quoting and the case of functions. */
export function normalFormula(formula: string): string {
  const tidied = mapCode(formula.trim().replace(/^=\s*/, ''), (code) =>
    code
      .replace(/_xl(fn|ws)\.|COM\.MICROSOFT\.|ORG\.(OPENOFFICE|LIBREOFFICE)\.|LEGACY\./gi, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([-+*/^&=<>,;(){}%]) ?/g, '$1')
      .replace(/(?<![\w.])[a-z][\w.]*\(/gi, (name) => name.toUpperCase())
      .replace(/\b(TRUE|FALSE)\(\)/g, '$1')
      .replace(/\b([A-Z]{1,3})\$?1:(\$?[A-Z]{1,3})\$?1048576\b/g, '$1:$2'),
  );
  return tidied.replace(/"(?:[^"]|"")*"|'([\p{L}_][\p{L}\d_]*)'(?=!)/gu, (all, name?: string) => name ?? all);
}

const REFERENCE =
  /(?<![\p{L}\d_.$[])(?:\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_(!.[\]])/gu;

/** The formula as it reads when it is copied so many rows down and columns right. */
export function shiftFormula(formula: string, rows: number, columns: number): string {
  return copierOf(formula)(rows, columns);
}

/** `shiftFormula` for many copies of one formula, which is taken apart only once. */
export function copierOf(formula: string): (rows: number, columns: number) => string {
  // Odd pieces are a row's number or a column's letters that have no `$`.
  const marked = mapCode(formula, (code) =>
    code.replace(REFERENCE, (it) =>
      it.replace(/\$?(?:[A-Z]+|\d+)/g, (part) => (part.startsWith('$') ? part : `\0${part}\0`)),
    ),
  );
  const pieces = marked.split('\0');
  return (rows, columns) => {
    let copy = pieces[0]!;
    for (let i = 1; i < pieces.length; i += 2) {
      const part = pieces[i]!;
      copy +=
        part < 'A'
          ? ((Number(part) - 1 + rows + MAX_ROWS) % MAX_ROWS) + 1
          : columnName((columnIndex(part) + columns + MAX_COLUMNS) % MAX_COLUMNS);
      copy += pieces[i + 1] ?? '';
    }
    return copy;
  };
}

/** Tells, cell after cell, whether a formula is not just a copy of those before it. */
export function newFormTest(): (formula: string | undefined, cell: string) => boolean {
  let last: { copy: ReturnType<typeof copierOf>; row: number; column: number } | undefined;
  return (formula = '', cell) => {
    const [row, column] = [rowIndex(cell), columnIndex(cell)];
    if (last?.copy(row - last.row, column - last.column) === formula) return false;
    last = { copy: copierOf(formula), row, column };
    return true;
  };
}

/** The same for every copy of one formula: `=B2*$E$1` in C2, and `=B3*$E$1` in C3. */
export function relativeForm(formula: string, row: number, column: number): string {
  return shiftFormula(formula, -row, -column);
}

/** A range without `$`, such as `March!B2:B7`. */
export function plainRange(range: string): string {
  return mapCode(normalFormula(range), (code) =>
    code.replaceAll('$', '').replace(/\b([A-Za-z]+\d+):\1\b/g, '$1'),
  );
}

const ODF_CELL = String.raw`\$?('(?:[^']|'')*'|[^.:' ]*)\.([^:. ]+)`;
const ODF_RANGE = new RegExp(`${ODF_CELL}(?::${ODF_CELL})?`, 'g');

/** `$March.A1:.B2` as `March!A1:B2`. A list of ranges stays one. */
export function fromOdfRange(ranges: string, { withSheet = true } = {}): string {
  return ranges.replace(ODF_RANGE, (_, sheet: string, first: string, lastSheet?: string, last?: string) => {
    const sheets = lastSheet && lastSheet !== sheet ? `${sheet}:${lastSheet}` : sheet;
    return (sheets && withSheet ? `${sheets}!` : '') + first + (last ? `:${last}` : '');
  });
}

export function fromOdfFormula(formula: string): string {
  const body = formula.replace(/^\w+:(?==)/, '');
  const converted = body.replace(/"(?:[^"]|"")*"|\[((?:'[^']*'|[^\]'])*)\]|[;|]/g, (token, range?: string) =>
    range === undefined ? (token === ';' ? ',' : token === '|' ? ';' : token) : fromOdfRange(range),
  );
  return normalFormula(converted);
}

/** What stays of a formula when rows or columns are inserted around the cells that it reads. */
export function withoutReferences(formula: string): string {
  return formula.replace(/\$?[A-Z]{1,3}\$?\d+/g, '');
}
