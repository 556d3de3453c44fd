import type { SqlValue, Statement } from 'sql.js';
import { toHex } from '../../base/bytes';
import type { Json } from '../../base/json-value';

/** What sql.js has and its type definitions leave out. */
interface ExactStatement {
  get(params: null, config: { useBigInt: true }): (SqlValue | bigint)[];
  getBlob(column: number): Uint8Array;
}

const NOT_ASCII = /[\u0080-\uffff]/;
let decoder: TextDecoder | undefined;

export function lengthOfRow(cells: readonly SqlValue[]): number {
  let length = 0;
  for (const cell of cells) length += cell === null || typeof cell === 'number' ? 1 : cell.length;
  return length;
}

/** The cells of the row that the scan is at, as a view holds them. */
export function readRow(scan: Statement, cells: readonly SqlValue[]): Json[] {
  const exact = scan as unknown as ExactStatement;
  // Asking for BigInt is slow, so it is done only for a row that needs it.
  const isRounded = cells.some(
    (cell) => typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER,
  );
  return (isRounded ? exact.get(null, { useBigInt: true }) : cells).map((cell, column) =>
    // sql.js makes up characters for short text that is not UTF-8.
    typeof cell === 'string' && NOT_ASCII.test(cell) ? textOf(exact.getBlob(column)) : cellOf(cell),
  );
}

function textOf(bytes: Uint8Array): Json {
  const text = (decoder ??= new TextDecoder('utf-8', { ignoreBOM: true })).decode(bytes);
  return text.includes('\ufffd') ? { text, bytes_hex: toHex(bytes) } : text;
}

function cellOf(cell: SqlValue | bigint): Json {
  if (typeof cell === 'bigint')
    return Number.isSafeInteger(Number(cell)) ? Number(cell) : { integer: `${cell}` };
  if (typeof cell === 'number') return Object.is(cell, -0) ? '-0' : Number.isFinite(cell) ? cell : `${cell}`;
  return cell === null || typeof cell === 'string' ? cell : { blob_hex: toHex(cell) };
}
