import { expect, it } from 'vitest';
import { Calculator } from './calculator';

const cells = {
  A1: { value: 'Fig' },
  A2: { value: 'plum' },
  A3: { value: 'Fig jam' },
  B1: { value: 4 },
  B2: { value: '7' },
  B3: { value: 2.5 },
  C1: { value: '2024-01-31', type: 'date' },
  D1: { formula: '=B1:B3*2', array: 'D1:D3' },
  E1: { formula: '=E1+1' },
};

function resultOf(formula: string) {
  const book = {
    sheets: [{ name: 'My data', cells: { ...cells, F3: { formula } } }],
    names: [{ name: 'Rate', refers_to: "'My data'!$B$1" }],
  };
  const result = new Calculator(book).resultAt('My data', 'F3');
  return 'lacks' in result ? result : result.value instanceof Error ? result.value.message : result.value;
}

it.each([
  ['=-2^2+50%', 4.5],
  ['=0.1+0.2=0.3', true],
  ['=SUM(B:B)', 6.5],
  ['=AVERAGE(B1:B9)', 3.25],
  ['=MEDIAN(B1:B3)&MIN(B1:B3)&MAX(B1:B3)&PRODUCT(B1:B3)', '3.252.5410'],
  ['=COUNT(A1:B9)&COUNTA(A1:B9)', '26'],
  ['=ROUND(-2.5,0)&ROUND(1.005,2)&INT(-1.5)&ABS(-1)', '-31.01-21'],
  ['=IF(AND(B1>3,OR(A1="FIG",NOT(B3))),"yes")', 'yes'],
  ['=B2*2', 14],
  ['=B1/Z9', '#DIV/0!'],
  ['=IFERROR(VLOOKUP("pear",A1:B3,2,FALSE),"none")', 'none'],
  ['=INDEX(B1:B3,MATCH("fig j*",A1:A3,0))', 2.5],
  ['=SUMIFS(B:B,A:A,"fig*",B:B,">3")', 4],
  ['=SUMPRODUCT((LEFT(A1:A3,3)="Fig")*1)', 2],
  ['=TEXT(EDATE(C1,1),"yyyy-mm-dd")', '2024-02-29'],
  ['=B1:B3+Rate', 6.5],
  ['=D3', 5],
  ['=E1', { lacks: 'a formula that reads itself' }],
  ['=NOSUCH(1)', { lacks: 'NOSUCH' }],
  ['=TODAY()', { lacks: 'TODAY' }],
])('%s gives %j', (formula, result) => {
  expect(resultOf(formula)).toEqual(result);
});
