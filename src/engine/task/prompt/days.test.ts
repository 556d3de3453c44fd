import { expect, test } from 'vitest';
import { daysWritten } from './days';
import { promptValues } from './values';

const daysOf = (prompt: string) =>
  promptValues(prompt)
    .filter((it) => it.kind === 'day')
    .map((it) => [it.text, ...daysWritten(it.text)]);

test.each([
  ['Move it to 18 December 2026 at 3pm.', [['18 December 2026', '2026-12-18']]],
  ['It is due on the 4th of July, 2027.', [['4th of July, 2027', '2027-07-04']]],
  ['Book it on 5 May', [['5 May', '-05-05']]],
  ['Book Dec 5 10:30', [['Dec 5', '-12-05']]],
  ['Paid 03/04/2026, 12 euros', [['03/04/2026', '2026-03-04', '2026-04-03']]],
  ['Paid 2026-04-03.', [['2026-04-03', '2026-04-03']]],
  ['Trage den Termin am 3. März 2026 um 10 Uhr ein.', [['3. März 2026', '2026-03-03']]],
  ['Ajoute une tâche pour le 14 février.', [['14 février', '-02-14']]],
  ['Vence el 3 de marzo de 2026', [['3 de marzo de 2026', '2026-03-03']]],
  ['Add 1/2 a cup in 3 days, to version 2.3.1', []],
  ['Open Documents/2026-04-03.txt', []],
])('finds the days in %s', (prompt, days) => {
  expect(daysOf(prompt)).toEqual(days);
});

test('leaves a number beside a day to be a value of its own', () => {
  expect(promptValues('On 12 March 300 chairs arrive').map((it) => it.text)).toEqual(['12 March', '300']);
  expect(promptValues('On 12 March, 45 chairs arrive').map((it) => it.text)).toEqual(['12 March', '45']);
});
