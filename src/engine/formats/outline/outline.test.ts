import { expect, test } from 'vitest';
import { viewsOf } from '../../testing';

const open = (name: string, text: string) => viewsOf({ [name]: text }).open(name, 'outline');

test('a calendar is unfolded and unescaped', () => {
  const text =
    'BEGIN:VCALENDAR\r\nBEGIN:VEVENT\r\nSUMMARY:Tea\\, th\r\n en cake\r\nDTSTART;TZID="a:b":20270105T190000\r\nX:1\r\nX:2\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n';
  const event = {
    SUMMARY: 'Tea, then cake',
    DTSTART: '20270105T190000',
    'DTSTART;': 'TZID="a:b"',
    X: ['1', '2'],
  };
  expect(open('a.ics', text)).toMatchObject({ value: { VCALENDAR: [{ VEVENT: [event] }] } });
});

test('an S-expression gives its lists by their heads', () => {
  expect(open('a.kicad_pcb', '(board (text value "4\\"7" (at 1 2) (locked)))')).toMatchObject({
    value: { board: [{ text: [{ name: 'value', value: '4"7', at: '1 2', locked: true }] }] },
  });
});

test.each([
  ['a.ics', 'BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:A\n', 'VEVENT is not closed'],
  ['a.kicad_pcb', '(board (at 1 2)', 'a list is not closed'],
  ['a.kicad_pcb', '('.repeat(100_000), 'levels deep'],
])('a damaged %s is undecided', (name, text, reason) => {
  expect(open(name, text)).toMatchObject({
    kind: 'unviewable',
    undecided: true,
    reason: expect.stringContaining(reason),
  });
});
