// npm run bench [-- PART...]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { corpusFigures, largeXmlFigures, scalingFigures } from './commands';
import { DESKTOP_EDITS } from './desktop-edits';
import type { Figure } from './figure';
import { formulaFigures } from './formulas';
import { growthFigures } from './growth';
import { OFFICE_EDITS } from './office-edits';
import { measurePage } from './page';
import { runFigures } from './runs';

const PARTS: Record<string, (scratch: string) => Figure[] | Promise<Figure[]>> = {
  corpus: corpusFigures,
  large: largeXmlFigures,
  formulas: formulaFigures,
  scaling: scalingFigures,
  office: (scratch) => growthFigures(OFFICE_EDITS, scratch),
  desktop: (scratch) => growthFigures(DESKTOP_EDITS, scratch),
  runs: runFigures,
  page: measurePage,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n\n| Work | Measured | Bar |\n|---|---|---|`,
);
for (const name of chosen) {
  const scratch = mkdtempSync(join(tmpdir(), 'checksmith-bench-'));
  try {
    for (const { work, value, unit, bar } of await PARTS[name]!(scratch)) {
      const isOver = bar !== undefined && !(value <= bar);
      if (isOver) process.exitCode = 1;
      const limit = bar === undefined ? '' : `${bar} ${unit}${isOver ? ', **missed**' : ''}`;
      console.log(`| ${work} | ${value.toFixed(value < 20 ? 2 : 0)} ${unit} | ${limit} |`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
