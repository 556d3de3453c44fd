import { calculatorOf, sameResult } from '../../formats/workbook/formula/results';
import { Layout, sheetNamed } from '../../formats/workbook/layout';
import type { Workbook } from '../../formats/workbook/model';
import { plainValue } from '../../formats/workbook/values';
import { outcomeOf, statesOf } from '../office';
import type { GradeInput, Outcome } from '../types';
import { resultWords } from './live';
import type { CellCheckOf } from './schema';

/** An application shows a stored result without working it out. One that the recording stored too is stale, not forged. */
export function gradeFormulaResults(check: CellCheckOf<'formula_results'>, input: GradeInput): Outcome {
  const states = statesOf<Workbook>(check.file, input, ['workbook']);
  const { graded } = states;
  const faults: string[] = [];
  for (const sheet of graded.sheets) {
    const atEnd = sheetNamed(states.end, sheet.name);
    for (const name of Layout.of(sheet).formulas) {
      const cell = sheet.cells[name]!;

      if (cell.value === undefined || cell.type === 'error' || cell.value === atEnd?.cells[name]?.value)
        continue;
      const result = calculatorOf(graded).resultAt(sheet.name, name);
      if ('lacks' in result || !result.isCertain || sameResult(result.value, plainValue(cell))) continue;
      if (cell.value !== sheetNamed(states.seed, sheet.name)?.cells[name]?.value)
        faults.push(
          `${name} of ${sheet.name} shows ${resultWords(cell.value)}, but its formula gives ${resultWords(result.value)}`,
        );
    }
  }
  return outcomeOf(faults);
}
