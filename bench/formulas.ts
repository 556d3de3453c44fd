import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { workbook, type Version } from './documents';
import type { Figure } from './figure';
import { node, runOnce, sideBySide, type Command } from './processes';

const FILE = 'Documents/orders.xlsx';
const PROMPT =
  'Add a column headed "Net" that works out, with a formula, units times price less the discount.';

/** The graded workbook spells its formula otherwise, so that it is tried on changed inputs. */
function orders(count: number, version: Version): Uint8Array {
  const text = (cell: string, value: string): string =>
    `<c r="${cell}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const headings = [
    'Order',
    'Customer',
    'Units',
    'Price',
    'Discount',
    ...(version === 'seed' ? [] : ['Net']),
  ];
  const rows = Array.from({ length: count }, (_, i) => {
    const row = i + 2;
    const [units, price, discount] = [1 + (i % 40), 2.25 + (i % 97), (i % 4) / 20];
    const formula = version === 'end' ? `C${row}*D${row}*(1-E${row})` : `(1-E${row})*D${row}*C${row}`;
    const net =
      version === 'seed'
        ? ''
        : `<c r="F${row}"><f>${formula}</f><v>${units * price * (1 - discount)}</v></c>`;
    const numbers = [units, price, discount].map(
      (value, k) => `<c r="${'CDE'[k]}${row}"><v>${value}</v></c>`,
    );
    return `<row r="${row}">${text(`A${row}`, `Order ${i}`)}${text(`B${row}`, `Customer ${i % 500}`)}${numbers.join('')}${net}</row>`;
  });
  return workbook(
    `<row r="1">${headings.map((it, k) => text(`${'ABCDEF'[k]}1`, it)).join('')}</row>${rows.join('')}`,
    '',
  );
}

function writeCase(folder: string, count: number): Record<'exporting' | 'verifying' | 'python', Command> {
  const homeOf = (version: Version): string =>
    join(folder, version === 'graded' ? version : `capture/${version}`);
  for (const version of ['seed', 'end', 'graded'] as const) {
    mkdirSync(join(homeOf(version), 'Documents'), { recursive: true });
    writeFileSync(join(homeOf(version), FILE), orders(count, version));
  }
  const bundle = join(folder, 'bundle');
  const exporting = {
    ...node('lib/cli.js', 'export', join(folder, 'capture'), bundle, '--name', 'task', '--prompt', PROMPT),
    makes: bundle,
  };
  runOnce(exporting);
  const load = 'import sys, openpyxl; [openpyxl.load_workbook(f) for f in sys.argv[1:]]';
  return {
    exporting,
    verifying: node(join(bundle, 'verifiers/task.mjs'), '--home', homeOf('graded')),
    python: { argv: ['python3', '-c', load, join(homeOf('seed'), FILE), join(homeOf('end'), FILE)] },
  };
}

/** Needs openpyxl. */
export function formulaFigures(scratch: string): Figure[] {
  const [small, large] = [2000, 20_000].map((count) => writeCase(join(scratch, String(count)), count));
  const { python, exporting, verifying, smaller } = sideBySide({ ...large!, smaller: small!.exporting }, 3);
  return [
    { work: 'openpyxl loading both workbooks of a 20,000-row formula column', value: python.ms, unit: 'ms' },
    { work: 'Its export, to that', value: exporting.ms / python.ms, unit: '×', bar: 2 },
    { work: 'Its export, to that of 2,000 rows', value: exporting.ms / smaller.ms, unit: '×', bar: 10 },
    {
      work: 'Its verifier, with formulas tried on changed inputs, to openpyxl',
      value: verifying.ms / python.ms,
      unit: '×',
      bar: 0.6,
    },
  ];
}
