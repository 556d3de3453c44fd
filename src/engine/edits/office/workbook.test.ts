import { describe, expect, it } from 'vitest';
import { prove } from '../../prove/prove';
import { gradeState } from '../../recommend/grade-state';
import { recommend } from '../../recommend/recommend';
import { expectNoFaults, faultsOf } from '../../recommend/testing';
import { recordingOf } from '../../testing-captures';
import { book, redRule } from './testing';

const file = 'Documents/shop.xlsx';
const HEAD = ['Buyer', 'Town', 'Units', 'Price'];
const ROWS = [
  ['Ann Lee', 'Leeds', 4, 2.5],
  ['Bo Ray', 'York', 9, 1.25],
  ['Cy Oak', 'Leeds', 4, 7.75],
  ['Di Fox', 'Hull', 12, 3.1],
  ['Ed Yew', 'York', 2, 6.4],
];
const RATES = [
  ['Rate', 'Value'],
  ['VAT', 0.2],
];
const shop = (rows, more = {}, rules = '') => book({ Sales: rows, Rates: RATES, ...more }, rules);
const seed = shop([HEAD, ...ROWS]);
const inOrder = (...places) => shop([HEAD, ...places.map((it) => ROWS[it])]);
const withColumn = (heading, cell) =>
  shop([[...HEAD, heading], ...ROWS.map((row, i) => [...row, cell(i + 2, row)])]);

describe('a computed column', () => {
  const end = withColumn('Gross', (n) => `=C${n}*D${n}*(1+Rates!$B$2)`);
  const typed = withColumn('Gross', (_, row) => row[2] * row[3] * 1.2);

  it('must follow its inputs when a formula is asked for', () =>
    expectNoFaults({
      prompt: 'Add a column "Gross" with a formula for what each buyer pays with VAT.',
      file,
      seed,
      end,
      right: {
        rounded: withColumn('Gross', (n) => ({ is: `=ROUND(D${n}*C${n}*(Rates!B$2+1),2)`, look: 'euros' })),
        helper: shop([
          [...HEAD, 'Gross', 'Net'],
          ...ROWS.map((row, i) => [...row, `=F${i + 2}*(1+Rates!$B$2)`, `=C${i + 2}*D${i + 2}`]),
        ]),
        lookup: withColumn('Gross', (n) => `=PRODUCT(C${n}:D${n},1+VLOOKUP("VAT",Rates!A:B,2,0))`),
        lacking: withColumn('Gross', (n, row) => ({
          is: `=C${n}*D${n}*(1+INDIRECT("Rates!B2"))`,
          stored: row[2] * row[3] * 1.2,
        })),
        inserted: shop([
          ['Buyer', 'Gross', ...HEAD.slice(1)],
          ...ROWS.map(([buyer, ...rest], i) => [buyer, `=D${i + 2}*E${i + 2}*(1+Rates!$B$2)`, ...rest]),
        ]),
      },
      wrong: {
        typed,
        hedged: shop([
          [...HEAD, 'Gross', 'Or'],
          ...ROWS.map((row, i) => [...row, `=C${i + 2}*D${i + 2}*(1+Rates!$B$2)`, `=C${i + 2}*D${i + 2}`]),
        ]),
        rate: withColumn('Gross', (n) => `=C${n}*D${n}*1.2`),
        decoy: withColumn('Gross', (n) => `=C${n}*D${n}*1.2+0*Rates!$B$2`),
        forged: withColumn('Gross', (n, row) => ({ is: `=C${n}+D${n}`, stored: row[2] * row[3] * 1.2 })),
        heading: withColumn('Total', (n) => `=C${n}*D${n}*(1+Rates!$B$2)`),
        unreadable: withColumn('Gross', (n) => ({ is: `=C${n}*D${n}*(1+Rates!$B$2)`, look: 'white' })),
        damaged: shop([
          [...HEAD, 'Gross'],
          ...ROWS.map(([, ...rest], i) => ['?', ...rest, `=C${i + 2}*D${i + 2}*(1+Rates!$B$2)`]),
        ]),
      },
    }));

  it('may be typed, under any heading, when the prompt asks for neither', () =>
    expectNoFaults({
      prompt: 'Show me what each of them pays with VAT.',
      file,
      seed,
      end,
      right: { typed, renamed: withColumn('To pay', (n) => `=C${n}*D${n}*1.2`) },
      wrong: { net: withColumn('Gross', (n) => `=C${n}*D${n}`) },
    }));

  it('is live by default when a sentence that nothing explains follows the request', () =>
    expectNoFaults({
      prompt: 'Show me what each buyer pays with VAT. Parliament is forever fiddling with that.',
      file,
      seed,
      end,
      wrong: { typed },
    }));

  it('is as recorded in a language that is not read', async () => {
    const faults = await faultsOf({
      prompt: 'Berechne für jede Zeile den Bruttobetrag.',
      file,
      seed,
      end,
      wrong: { typed },
    });
    expect(faults).toEqual([]);
  });

  it('warns at export of a function that the engine lacks', async () => {
    const lacking = withColumn('Gross', (n, row) => ({ is: `=OFFSET(C${n},0,1)`, stored: row[3] }));
    const recording = await recordingOf({ seed: { [file]: seed }, end: { [file]: lacking } });
    const { task } = recommend(recording, { name: 'a', prompt: 'Add the column "Gross" with a formula.' });
    expect(
      prove(task, recording)
        .warnings.map((it) => it.message)
        .join(),
    ).toContain('the formula engine lacks OFFSET');
  });
});

it('splits a column, with the old one kept or not', () => {
  const split = (keeps, first = (it) => it[0]) =>
    shop([
      [...(keeps ? ['Buyer'] : []), 'First', 'Last', ...HEAD.slice(1)],
      ...ROWS.map(([name, ...rest]) => [
        ...(keeps ? [name] : []),
        first(name.split(' ')),
        name.split(' ')[1],
        ...rest,
      ]),
    ]);
  return expectNoFaults({
    prompt: 'I need the first and last names of the buyers in separate columns.',
    file,
    seed,
    end: split(false),
    right: {
      kept: split(true),
      formulas: shop([
        [...HEAD, 'Given', 'Family'],
        ...ROWS.map((row, i) => [
          ...row,
          `=LEFT(A${i + 2},FIND(" ",A${i + 2})-1)`,
          `=MID(A${i + 2},FIND(" ",A${i + 2})+1,99)`,
        ]),
      ]),
    },
    wrong: { whole: split(false, (it) => it.join(' ')) },
  });
});

describe('ties that the recording turned round', () => {
  const [end, stable] = [inOrder(3, 1, 2, 0, 4), inOrder(3, 1, 0, 2, 4)];

  it('are free when the prompt waives their order', () =>
    expectNoFaults({
      prompt: 'Sort the rows by units, most first. Ties in any order.',
      file,
      seed,
      end,
      right: { stable },
      wrong: { rising: inOrder(4, 0, 2, 1, 3) },
    }));

  it('are demanded, with a question, when its words on them name no column', async () => {
    const recording = await recordingOf({ seed: { [file]: seed }, end: { [file]: end } });
    const prompt = 'Sort the rows by units, most first. Ties go to the dearer.';
    const { questions } = recommend(recording, { name: 'a', prompt });
    expect(questions).toMatchObject([{ id: 'tie-break', chosen: 'yes' }]);
  });
});

it("takes any shade of a tab's colour, on a renamed sheet", () => {
  const tabbed = (name, rgb) =>
    book({ [name]: [HEAD, ...ROWS] }, `<sheetPr><tabColor rgb="${rgb}"/></sheetPr>`);
  return expectNoFaults({
    prompt: 'Rename the sheet to "May" and give it a blue tab.',
    file,
    seed: book({ Sales: [HEAD, ...ROWS] }),
    end: tabbed('May', '2A6099'),
    right: { bright: tabbed('May', '0000FF') },
    wrong: {
      red: tabbed('May', 'FF0000'),
      unnamed: tabbed('Sales', '2A6099'),
      plain: book({ May: [HEAD, ...ROWS] }),
    },
  });
});

it('takes a total a row lower, under another label', () =>
  expectNoFaults({
    prompt: 'Put the total of the units under the table, as a formula.',
    file,
    seed,
    end: shop([HEAD, ...ROWS, ['Total', null, '=SUM(C2:C6)']]),
    right: { gap: shop([HEAD, ...ROWS, [], [null, 'Sum', { is: '=C2+C3+C4+C5+C6', look: 'bold' }]]) },
    wrong: {
      short: shop([HEAD, ...ROWS, ['Total', null, '=SUM(C2:C5)']]),
      constant: shop([HEAD, ...ROWS, ['Total', null, '=31']]),
      prices: shop([HEAD, ...ROWS, ['Total', null, null, '=SUM(D2:D6)']]),
    },
  }));

it('takes a title above the table, with or without an empty row', () =>
  expectNoFaults({
    prompt: 'Put the title "May sales" above the table.',
    file,
    seed,
    end: shop([['May sales'], HEAD, ...ROWS]),
    right: { gap: shop([[{ is: 'May sales', look: 'bold' }], [], HEAD, ...ROWS]) },
    wrong: {
      overwritten: shop([['May sales', ...HEAD.slice(1)], ...ROWS]),
      short: shop([['May sales'], HEAD, ...ROWS.slice(1)]),
      other: shop([['Sales'], HEAD, ...ROWS]),
    },
  }));

describe('rows', () => {
  it('are sorted with ties in any order, each whole', () =>
    expectNoFaults({
      prompt: 'Sort the buyers by units, most first.',
      file,
      seed,
      end: inOrder(3, 1, 0, 2, 4),
      right: { ties: inOrder(3, 1, 2, 0, 4) },
      wrong: {
        ascending: inOrder(4, 0, 2, 1, 3),
        lost: inOrder(3, 1, 0, 2),
        column: shop([HEAD, ...ROWS.map((row, i) => row.with(2, [12, 9, 4, 4, 2][i]))]),
      },
    }));

  it('keep a second key that the prompt gives', () =>
    expectNoFaults({
      prompt: 'Sort by Units, most first, and then by Price, dearest first.',
      file,
      seed,
      end: inOrder(3, 1, 2, 0, 4),
      wrong: { ties: inOrder(3, 1, 0, 2, 4) },
    }));

  it('lose their duplicates, whichever copy', () =>
    expectNoFaults({
      prompt: 'I only want one buyer from each town in the list.',
      file,
      seed,
      end: inOrder(0, 1, 3),
      right: { last: inOrder(2, 3, 4) },
      wrong: { both: inOrder(3), left: inOrder(0, 1, 3, 4), town: inOrder(0, 2, 3) },
    }));

  it('keep the copy that the prompt names', () =>
    expectNoFaults({
      prompt: 'Keep only the first buyer from each town.',
      file,
      seed,
      end: inOrder(0, 1, 3),
      wrong: { last: inOrder(2, 3, 4) },
    }));

  it('are sorted in a CSV file too', () =>
    expectNoFaults({
      prompt: 'Sort the parts by Count.',
      file: 'Documents/parts.csv',
      seed: 'Part,Count\na,10\nb,9\nc,10\n',
      end: 'Part,Count\nb,9\na,10\nc,10\n',
      right: { ties: 'Part,Count\n"b",9\nc,10\na,10\n' },
      wrong: { text: 'Part,Count\na,10\nc,10\nb,9\n', semicolons: 'Part;Count\nb;9\na;10\nc;10\n' },
    }));
});

describe('a summary', () => {
  const summary = (rows) => shop([HEAD, ...ROWS], { Towns: rows });
  const sumOf = (n) => `=SUMIF(Sales!B:B,A${n},Sales!C:C)`;
  const end = summary([
    ['Town', 'Units'],
    ['Leeds', sumOf(2)],
    ['York', sumOf(3)],
    ['Hull', sumOf(4)],
  ]);
  const typed = summary([
    ['By town'],
    [],
    [null, 'Where', 'Sold'],
    [null, 'Hull', 12],
    [null, 'York', 11],
    [null, 'Leeds', 8],
    [null, 'All', 31],
  ]);

  it('lies anywhere, in any order', () =>
    expectNoFaults({
      prompt: 'On a new sheet called Towns, give me the units for each town.',
      file,
      seed,
      end,
      right: {
        typed,
        sideways: summary([
          ['Leeds', 'Hull', 'York'],
          [8, 12, 11],
        ]),
      },
      wrong: {
        swapped: summary([
          ['Leeds', 11],
          ['York', 8],
          ['Hull', 12],
        ]),
        total: summary([
          ['Leeds', 8],
          ['York', 11],
          ['Hull', 12],
          ['Total', 19],
        ]),
        hedged: summary([
          ['Leeds', 8],
          ['Leeds', 4],
          ['York', 11],
          ['Hull', 12],
        ]),
        short: summary([
          ['Leeds', 8],
          ['York', 11],
        ]),
      },
    }));

  it('follows the data when the prompt says that it will change', () =>
    expectNoFaults({
      prompt:
        'On a new sheet called Towns, give me the units for each town. It has to stay right when I correct the sales.',
      file,
      seed,
      end,
      right: {
        product: summary(
          ['York', 'Hull', 'Leeds'].map((town) => [town, `=SUMPRODUCT((Sales!B2:B6="${town}")*Sales!C2:C6)`]),
        ),
      },
      wrong: {
        typed,
        picked: summary([
          ['Leeds', '=Sales!C2*2'],
          ['York', '=Sales!C3+Sales!C6'],
          ['Hull', '=Sales!C5'],
        ]),
      },
    }));

  it('has labels in any words but those of another figure', () => {
    const figures = (first, second) =>
      summary([
        [first, '=MAX(Sales!D2:D6)'],
        [second, '=MIN(Sales!D2:D6)'],
      ]);
    return expectNoFaults({
      prompt: 'Note the highest and the lowest price on a new sheet.',
      file,
      seed,
      end: figures('Highest', 'Lowest'),
      right: { short: figures('Max', 'Min') },
      wrong: { swapped: figures('Lowest', 'Highest') },
    });
  });
});

describe('a look', () => {
  const marked = (look, test = (row) => row[2] < 5) =>
    shop([HEAD, ...ROWS.map((row) => row.with(2, test(row) ? { is: row[2], look } : row[2]))]);
  const ruled = (formula) => shop([HEAD, ...ROWS], {}, redRule('C2:C6', formula));

  it('is a family of colours, by rule or by hand', () =>
    expectNoFaults({
      prompt: 'Make the units red where we sold fewer than five.',
      file,
      seed,
      end: ruled('C2<5'),
      right: { hand: marked('pink') },
      wrong: { green: marked('green'), more: marked('red', (row) => row[2] < 10), fewer: ruled('C2<3') },
    }));

  it('is a rule with the right threshold when one is asked for', () =>
    expectNoFaults({
      prompt: 'Use conditional formatting to make the units red where they are under 5.',
      file,
      seed,
      end: ruled('C2<5'),
      right: { other: ruled('NOT($C2>=5)') },
      wrong: { hand: marked('red'), threshold: ruled('C2<8') },
    }));

  it('is a rule on every row, even one that is far from the threshold', () =>
    expectNoFaults({
      prompt: 'Use conditional formatting to make the units red where they are over 11.',
      file,
      seed,
      end: ruled('C2>11'),
      right: { longer: shop([HEAD, ...ROWS], {}, redRule('C2:C99', 'C2>=12')) },
      wrong: {
        short: shop([HEAD, ...ROWS], {}, redRule('C2:C5', 'C2>11')),
        late: shop([HEAD, ...ROWS], {}, redRule('C3:C6', 'C3>11')),
      },
    }));

  it('is any that stands out when the prompt names none', () =>
    expectNoFaults({
      prompt: 'Highlight the units where we sold fewer than five.',
      file,
      seed,
      end: marked('red'),
      right: { bold: marked('bold'), green: marked('green') },
      wrong: { all: marked('red', () => true) },
    }));

  it('is a currency, however its format is written', () => {
    const prices = (look) => shop([HEAD, ...ROWS.map((row) => row.with(3, { is: row[3], look }))]);
    return expectNoFaults({
      prompt: 'Show the prices in euros.',
      file,
      seed,
      end: prices('euros'),
      right: { after: prices('eurosAfter') },
      wrong: { dollars: prices('dollars') },
    });
  });
});

it('guards the results of formulas that the edit does not touch', () => {
  const total = (units, stored) =>
    shop([HEAD, ROWS[0].with(2, units), ROWS[1], ['Total', null, { is: '=SUM(C2:C3)', stored }]]);
  return expectNoFaults({
    prompt: 'Set the units of Ann Lee to 7.',
    file,
    seed: total(4, 13),
    end: total(7, 16),
    right: { uncalculated: total(7, undefined) },
    wrong: { forged: total(7, 5) },
  });
});

it('does not free the look for a task that has dropped the guard on it', async () => {
  const end = withColumn('Gross', (n) => `=C${n}*D${n}`);
  const bold = shop([
    [...HEAD, 'Gross'],
    ...ROWS.map((row, i) => [{ is: row[0], look: 'bold' }, ...row.slice(1), `=C${i + 2}*D${i + 2}`]),
  ]);
  const recording = await recordingOf({
    seed: { [file]: seed },
    end: { [file]: end },
    'wrong-bold': { [file]: bold },
  });
  const { task } = recommend(
    { ...recording, attempts: [] },
    { name: 'a', prompt: 'Add the column "Gross" at the end.' },
  );
  const checks = task.checks.filter((check) => check.kind !== 'cell_look_kept');
  const { checks: results } = gradeState({ ...task, checks }, recording, recording.attempts[0]);
  expect(results.filter((result) => !result.passed).map((result) => result.id)).toEqual(['rest-unchanged']);
});
