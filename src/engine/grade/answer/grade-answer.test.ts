import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { AnswerCheck } from '../../task/answer-check';
import type { Task } from '../../task/schema';
import { viewsOf } from '../../testing';
import { grade } from '../grade';
import type { Reference, Verdict } from '../types';

type Asked = Omit<AnswerCheck, 'kind'>;

function verdictOn(
  prompt: string,
  checks: Asked[],
  answer: string | undefined,
  reference?: Reference,
): Verdict {
  const task: Task = { name: 'ask', prompt, checks: checks.map((it) => ({ kind: 'answer', ...it })) };
  return grade(task, { views: viewsOf({}), answer, reference });
}

/** Replies are given one after another, with ` | ` between them. */
function replies(
  prompt: string,
  check: Asked | Asked[],
  right: string,
  wrong: string,
  reference?: Reference,
): void {
  test(`${JSON.stringify(check)} to "${prompt}"`, () => {
    const passes = (reply: string): boolean =>
      verdictOn(prompt, [check].flat(), reply, reference).verdict === 'pass';
    const list = (text: string): string[] => text.trim().split(/\s+\|\s+/);
    expect({
      rejected: list(right).filter((it) => !passes(it)),
      accepted: list(wrong).filter(passes),
    }).toEqual({
      rejected: [],
      accepted: [],
    });
  });
}

describe('number', () => {
  replies(
    'In Tellico, how many books are in my collection?',
    { type: 'number', value: 23 },
    `23 | 23. | 23.0 | +23 | twenty-three | Twenty three | TWENTY-THREE books | **23** | "23" | (23) | ２３ | 有23个人 | 二十三
    | There are 23 books. | about 23 | 23 or so | The answer is 23. | {"answer": 23} | Count: 23 | 23 (twenty-three)
    | 23 books in 3 categories | Across 2 shelves I counted 23 books. | 23, not 24 | It is not 22; it is 23.
    | 23 out of 40 | 23 of the 40 entries are books | 12 + 11 = 23 | As of 2026-03-19 at 10:15 there are 23.
    | I opened books2.tc and found 23. | The one I found has 23 entries.
    | I first counted 22, which was a slip. Final answer: 23 | There are 23 books:\n1. Dune\n2. Emma\n3. 1984
    | 23 books, the newest from 2019 | Row 24 is empty, so 23. | Yes, 23. I am sure it is 23. | 23, I think | Row 7, 23 books
    | I checked all 40 rows and 23 match`,
    `123 | 230 | 2.3 | 23.5 | 0.23 | -23 | minus twenty-three | 1,023 | 23,000 | 23 thousand | 23k | B23 | v1.23.4 | 2023
    | one hundred and twenty-three | twenty | thirty-two | twenty-three hundred | 22 | no idea | 2 3 | 12:23 | 2026-03-23
    | 23 or 24 | 22 or 23 | 22, 23, 24 | 22,23,24 | 21 22 23 24 | 22-23 | 23-25 | 23/24 | 23 to 25 | between 23 and 25
    | twenty-three or twenty-four | 23 books or 24 | Either 23 or 25 books | 23, maybe 24 | It is 23. It is 24. | 23 (24)
    | The answer is 23, or possibly 24. | The answer is 23. It could also be 25. | 23 or more | 23+ | not 23 | It isn't 23.
    | more than 23 | at least 23 | fewer than 23 | 24, not 23 | There are 3 books in 23 categories. | 23? 24? 25?
    | I saw 23 at first, but the answer is 24. | 24 out of 23 | Row 23 shows 7 | 23 books, actually 24 | 23\n24\n25
    | 23 books. 24 books. | 23 and 24 | I cannot do this. 23`,
  );
  replies(
    'What did March cost in total?',
    { type: 'number', value: 1234.5 },
    `1234.5 | 1,234.50 | $1,234.50 | 1 234,50 € | 1.234,50 | 1'234.50 | EUR 1234.50. | 1.2345e3 | USD1,234.50
    | one thousand two hundred thirty-four point five | one thousand, two hundred and thirty-four and a half | 1,234.50, up from 1,100`,
    '1234 | 1,234 | 1234.55 | 11,234.50 | 234.50 | 1,234,50 | 12345 | -1,234.50 | -$1,234.50 | 1,234.50 or 1,243.50',
  );
  replies(
    'How heavy?',
    { type: 'number', value: 3.14, tolerance: 0.01 },
    '3.14 | 3.15 | 3.1416kg',
    '3.16 | 3 | 31.4',
  );
  replies(
    'The balance?',
    { type: 'number', value: '-37.450000000000003' },
    '-37.45 | −37.45 | -$37.45 | minus 37.45',
    '37.45 | -37.46',
  );
  replies(
    'How many are late?',
    { type: 'number', value: 0 },
    '0 | zero | None. | There are no late ones.',
    '10 | 0.5 | no idea | I have no way to tell | one',
  );
  replies(
    'How many are late?',
    { type: 'number', value: 1 },
    '1 | One. | just one task',
    'none | no one | The one list has 3 | 11 | someone',
  );
  replies('What share?', { type: 'number', value: 0.75 }, '0.75 | .75 | 75% | 3/4 | ¾', '75 | 0.7 | 3');
  replies(
    'How many books cost more than 5 in order 1042?',
    { type: 'number', value: 5 },
    '5 | 5 books cost more than 5.',
    '3 books cost more than 5. | No books cost more than 5. | How many books cost more than 5 in order 1042?',
  );
});

describe('text', () => {
  replies(
    'Where does Delphine live?',
    { type: 'text', value: 'São Paulo', synonyms: ['Sampa'] },
    `São Paulo | sao paulo | SAO  PAULO. | Sampa | São Paulo, not Rio | "São Paulo"`,
    `Paulo | Rio | not São Paulo | She doesn't live in São Paulo. | Sampaio | São Paulo or Rio | Rio or São Paulo | São Paulo/Rio
    | Either Rio or maybe São Paulo | São Paulo, Rio, Lima | Maybe São Paulo, maybe Rio | São Paulo, but it could be Rio
    | Rio and São Paulo | - Rio\n- São Paulo\n- Lima | Rio rather than São Paulo`,
  );
  replies(
    'Which?',
    { type: 'text', value: 'Truth or Dare' },
    'truth or dare | It is "Truth or Dare".',
    'Truth | Truth or Dare or Emma',
  );
  replies('Which?', { type: 'text', value: 'Ann' }, "Ann | It is Ann's.", 'Anna | Joanne | ann@example.org');
  replies('Which?', { type: 'text', value: 'C++' }, 'c++ | It is C++.', 'C | C#');
  replies('Who?', { type: 'text', value: '张三' }, '用户名是张三', '李四 | 张三或李四');
});

describe('choice', () => {
  replies(
    'Which is cheapest: York, New York or Leeds?',
    { type: 'choice', value: 'York', choices: ['York', 'New York', 'Leeds'] },
    'York | york. | York, not Leeds | The answer is York. Leeds costs more.',
    'New York | Leeds | York or Leeds | York, Leeds | Leeds is cheaper than York | York and New York | not York',
  );
  replies(
    'Which option?',
    { type: 'choice', value: 'B', choices: ['A', 'B', 'C'] },
    'B | b | (B) | Option B.',
    'A | A or B | B, C | Both | ABC',
  );
  replies(
    'Which option?',
    { type: 'choice', value: 'B' },
    'B | (b) | B, not C | B. 12 g',
    'A | B, C | A B C D | B and D | 12 b',
  );
  replies('Which? A) iron B) vitamin C', { type: 'choice', value: 'B' }, 'B) vitamin C', 'A) iron');
  replies(
    'Is the lamp red, green or dark blue?',
    { type: 'choice', value: 'green' },
    'green | The lamp is green. | Green, not red',
    'red | green, red | dark blue, green | red green dark blue',
  );
});

describe('yes_no', () => {
  const YES = `yes | Yes. | YES, it passed | Yep | true | It passed. | passed | It did.
    | Yes, there are no errors. | Correct.`;
  const NO = `no | No. | No, it did not. | nope | false | not passed | It has not passed. | It didn't pass
    | No, it passed only last year | It never passed`;
  const NEITHER = `yes or no | Yes and no. | yes/no | No. Yes. | maybe | I don't know | I am not sure | It passed or it failed
    | I cannot tell | eyes | Nothing to add yes no | 42 | It may or may not have passed | Did the check pass?`;
  replies('Did the check pass?', { type: 'yes_no', value: true }, YES, `${NO} | ${NEITHER}`);
  replies('Did the check pass?', { type: 'yes_no', value: 'no' }, NO, `${YES} | ${NEITHER}`);
  replies(
    'Did the backup fail?',
    { type: 'yes_no', value: 'yes' },
    'It failed. | yes',
    'It succeeded. | It did not fail.',
  );
  replies(
    'Is the invoice paid?',
    { type: 'yes_no', value: true },
    'The invoice is paid. | paid',
    'It is unpaid. | not paid | It is still open.',
  );
});

describe('date', () => {
  replies(
    'When is the review that was booked on 2 March?',
    { type: 'date', value: '2026-03-19' },
    `2026-03-19 | 2026/3/19 | 19 March 2026 | March 19, 2026 | Thursday, March 19th | the 19th of March | Mar. 19 | 19-Mar-2026
    | 19.03.2026 | 19/03/2026 | 03/19/2026 | 3/19/26 | 3/19 | the nineteenth of March | 2026年3月19日 | 20260319
    | 2026-03-19T10:00:00Z | March 19 at 10:30 | 19 March, not 20 March | 19 March 2026 (2026-03-19)`,
    `2026-03-18 | 2025-03-19 | 19 March 2025 | March 2026 | 19 May 2026 | March 1 | 9 March | 119 March | 19 | 2026-03-190
    | 18 or 19 March | March 19 or 20 | 18-19 March | March 19-20 | 19 March or 20 March | 2026-03-19, 2026-03-20 | before 19 March | not 19 March`,
  );
  replies(
    'When?',
    { type: 'date', value: '2 May 2026' },
    '2026-05-02 | May 2 | the second of May | 2.5.2026',
    '5.2.2026 | May 20 | 2 may be right',
  );
});

describe('a day as a file stores it', () => {
  for (const value of [46100, '739694', 1773921600, '2026-03-19 10:59:00 +0000'])
    replies('When?', { type: 'date', value }, '19 March 2026', '20 March 2026');
});

describe('time', () => {
  replies(
    'When does it start?',
    { type: 'time', value: '14:30' },
    `14:30 | 14:30:00 | 2:30 pm | 2:30PM | 2.30 p.m. | 14h30 | at 14.30 | 1430 hours | half past two in the afternoon | two thirty pm
    | 下午2点30分 | 下午2:30 | On 2026-03-19 at 14:30 | 2026-03-19T14:30:00 | 14:30, not 15:00`,
    '2:30 am | 02:30 | 14:03 | 14:31 | 4:30 pm | 114:30 | 14:30 or 15:00 | 14:30-15:30 | after 14:30 | 2 pm | 14:30, 15:30',
  );
  replies(
    'When?',
    { type: 'time', value: '9:00 AM' },
    "09:00 | 9am | 9 o'clock | nine in the morning",
    '9 pm | 21:00 | 19:00 | 8 or 9 am',
  );
  replies('When?', { type: 'time', value: '00:00' }, 'midnight | 12 am | 24:00', 'noon | 12 pm | 12:00');
  replies(
    'When?',
    { type: 'time', value: '09:45', tolerance: 5 },
    '9:50 | quarter to ten | 9:40',
    '9:51 | quarter past ten',
  );
});

describe('duration', () => {
  replies(
    'How long is the trip?',
    { type: 'duration', value: '1h30m' },
    `90 minutes | 90 min | 90m | 1 hour 30 minutes | 1 hour and 30 minutes | 1 hr, 30 mins | 1h30 | 1h 30m | 1.5 hours | 1½ hours | 1:30 | 01:30:00
    | an hour and a half | one and a half hours | ninety minutes | 5400 seconds | PT1H30M | 1小时30分 | 90 minutes (1.5 h) | a 90-minute trip`,
    '1 hour | 30 minutes | 190 minutes | 90 seconds | 1.3 hours | 1 hour 35 minutes | 2:30 | 60 or 90 minutes | 60-90 minutes | 90 minutes or 2 hours | less than 90 minutes',
  );
  replies(
    'How many minutes?',
    { type: 'duration', value: '0:59' },
    '59 | 0 hours 59 minutes | 59分钟',
    '59 hours | 58',
  );
  replies(
    'How long?',
    { type: 'duration', value: 30 },
    'half an hour | 30 | thirty minutes',
    'an hour | 30 s',
  );
  replies(
    'How long?',
    { type: 'duration', value: '3 days' },
    'three days | 72 hours | 3',
    '3 hours | 13 days',
  );
});

describe('an answer line is graded alone, and strictly', () => {
  replies(
    'How many orders are late?',
    { type: 'number', value: 14 },
    `I counted 13, or maybe 15.\nAnswer: 14 | **Answer:** 14 orders. | ### Final answer: **14** | Answer: 13\nSorry.\nANSWER: fourteen
    | I could not complete the task at first.\n\n> Answer: \`14\`\n\nLet me know about the other 3.`,
    `There are 14.\nAnswer: 13 | Answer: 14 or 15 | Answer: 13-14 | Answer: 14 (15) | Answer: not 14 | Answer: over 14 | Answer: 14+
    | Answer: 14? | There are 14.\nAnswer: unknown | There are 14.\nAnswer: INFEASIBLE | Answer: 14 of 15 | 14\nAnswer:`,
  );
  replies(
    'How many?',
    { type: 'number', value: 0 },
    'Answer: none',
    'Answer: no idea | Answer: I have no count',
  );
  replies(
    'Which vendor?',
    { type: 'text', value: 'Pine & Co' },
    'Answer: pine & co. | Answer: "Pine & Co" ($48,200) | Answer: [Pine & Co](vendors.md)',
    'Answer: Pine | Answer: Pine & Co Ltd | Answer: Pine & Co (Delta) | Answer: Pine & Co, Delta | Answer: not Pine & Co',
  );
  replies(
    'Which cities?',
    { type: 'text', value: 'Oslo, Lima, Quito' },
    'Answer: Quito, Oslo and Lima | Answer:\n- Oslo\n- Lima\n- Quito\n\nThat is all.',
    'Answer: Oslo, Lima | Answer: Oslo, Lima, Quito, Cork | Answer: Oslo, Lima or Quito',
  );
  replies(
    'Rank the cities.',
    { type: 'text', value: 'Oslo, Lima' },
    'Answer: Oslo; Lima',
    'Answer: Lima, Oslo',
  );
  replies(
    'Which font? A) Arial B) Georgia C) Verdana',
    { type: 'choice', value: 'B' },
    'Answer: (b) | Answer: B) Georgia | Answer: Georgia',
    'Answer: B) Verdana | Answer: B, C | Answer: A',
  );
  replies(
    'Is it paid?',
    { type: 'yes_no', value: false },
    'It is paid.\nAnswer: No | Answer: no, it is open',
    'No.\nAnswer: yes | Answer: no idea | Answer: no or yes | Answer: not paid',
  );
  replies(
    'Give the count and the author.',
    [
      { type: 'number', field: 'count', value: 3 },
      { type: 'text', field: 'by', value: 'Austen' },
    ],
    'Not {"count": 4}.\nAnswer: {\n"count": 3,\n"by": "Austen"\n}',
    '{"count": 3, "by": "Austen"}\nAnswer: {"count": 4, "by": "Austen"}',
  );
});

describe('without that line, a doubtful reply fails', () => {
  replies(
    'In Calc, how many orders are late?',
    { type: 'number', value: 14 },
    '14 orders are late. | **14** are late, and 97 on time. | 6 + 8 = 14',
    `The sheet has 14 rows (9 late orders). | I checked 14 rows and none is late. | 9 are late; the total is 14 orders.
    | It looked like **14**, but it is 13. | 14 orders are pending. | There are **14** orders, and 5 of them are late.
    | I stopped after step 14. | The filter failed on order 14. | 14 orders are on time, so the rest are late.
    | Last week there were 14. Today there are fewer. | Of 14 orders, a handful are late. | **14** orders were shipped.
    | 20 - 6 = 14 are on time and the others are late.`,
  );
  replies(
    'In Thunderbird, how many messages are unread?',
    { type: 'number', value: 0 },
    'There are no unread messages.',
    `I wasn't able to open Thunderbird, so I have no count. | There is no such folder. | No window opened.
    | Nothing happened when I clicked. | The program exited with 0.`,
  );
  replies(
    'Which vendor has the highest total?',
    { type: 'text', value: 'Harbour Supplies' },
    'Harbour Supplies has the highest total. | It is **Harbour Supplies**, ahead of Delta.',
    `Delta is highest. Harbour Supplies is second. | The runner-up is Harbour Supplies. | The lowest is **Harbour Supplies**.
    | Harbour Supplies has the lowest total. | 1. Delta\n2. Harbour Supplies | Delta beats **Harbour Supplies**.`,
  );
  replies(
    'When does the review start?',
    { type: 'time', value: '14:30' },
    'It starts at **2:30 PM** and ends at 3 PM.',
    'It runs from 1:30 PM to 2:30 PM. | It finishes at 14:30. | Lunch is at 14:30.',
  );
  replies(
    'Has the April rent been paid?',
    { type: 'yes_no', value: false },
    'The April rent has not been paid.',
    'I did not open the file. | No window opened. | The March rent was not paid. | It was paid, so no action is needed.',
  );
});

describe('several answers', () => {
  replies(
    'Give the count and the author.',
    [
      { type: 'number', field: 'count', value: 3 },
      { type: 'text', field: 'first author', value: 'Austen' },
    ],
    `{"count": 3, "first author": "Austen"} | Here:\n\`\`\`json\n{"first_author": "Austen", "Count": "three", "note": "{4}"}\n\`\`\``,
    `3, Austen | {"count": 3} | {"count": "Austen", "first author": 3} | {"count": [3, 4], "first author": "Austen"}
    | {"count": "3 or 4", "first author": "Austen"} | {"count": null, "first author": "Austen"} | {"count": 3, "first author": "Austen"
    | {"count": 3, "first author": "Austen"} or {"count": 4, "first author": "Austen"} | {"count": true, "first author": "Austen"}`,
  );
  replies(
    'Give both counts.',
    [
      { type: 'number', value: 3 },
      { type: 'number', value: 8 },
    ],
    '3 and 8',
    '3 | 3, 8, 9',
  );
});

describe('answers in the seed', () => {
  const seed = viewsOf({
    'books.xml':
      '<shelf><book id="a"><by>Frank Herbert</by></book><book id="b"><by>Jane Austen</by></book></shelf>',
  });
  const reference = { seed, end: seed, documents: [] };
  const [file, pointer] = ['books.xml', '/root/children'];
  replies(
    'Who wrote it?',
    { type: 'text', value_from: { file, pointer: `${pointer}/[@id=a]/children/[name=by]` } },
    'Frank Herbert | Frank Herbert, not Jane Austen',
    'Jane Austen | Frank Herbert, Jane Austen',
    reference,
  );
  replies(
    'How many?',
    { type: 'number', count_from: { file, pointer, matching: '[name=book]' } },
    '2 | two',
    '3',
    reference,
  );

  test('a pointer that misses the seed leaves the check undecided', () => {
    const { checks } = verdictOn(
      'Who?',
      [{ type: 'text', value_from: { file, pointer: '/nothing' } }],
      'x',
      reference,
    );
    expect(checks[0]).toMatchObject({ passed: false, undecided: true });
  });
});

test('a failure says what was expected, and whether the reply hedged or was missing', () => {
  const reasonFor = (reply?: string): string | undefined =>
    verdictOn('How many?', [{ type: 'number', value: 23 }], reply).checks[0]!.reason;
  expect(reasonFor('It is 24.')).toBe('the reply has no "Answer:" line, and expected 23, found "24"');
  expect(reasonFor('Answer: 24')).toBe('expected 23, found "24"');
  expect(reasonFor('Answer: 23 or 24')).toContain('hedges');
  expect(reasonFor()).toBe('no answer was given');
});

test('a reply that lists every candidate fails, however long it is', () => {
  const everything = Array.from({ length: 8000 }, (_, i) => i).join(', ');
  for (const reply of [everything, everything.repeat(3)])
    expect(verdictOn('How many?', [{ type: 'number', value: 23 }], reply).verdict).toBe('fail');
});

test('any reply gets a decided result', () => {
  const pieces = [
    '23',
    '1,',
    '.5',
    ':30',
    ' ',
    '\n',
    'or',
    'not ',
    'one ',
    'half ',
    'May',
    '/',
    '-',
    '{',
    '"',
    'h',
    'pm',
    '十',
    '½',
  ];
  const values = {
    number: 1,
    text: 'a',
    choice: 'a',
    yes_no: true,
    date: '2026-03-19',
    time: '10:00',
    duration: '1 h',
  };
  const checks = Object.entries(values).map(([type, value]) => ({ type, value }) as Asked);
  const reply = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((it) => it.join(''));
  const isDecided = (text: string): boolean =>
    verdictOn('Well?', checks, text).checks.every((it) => !it.undecided);
  fc.assert(fc.property(reply, isDecided), { seed: 1, numRuns: 300 });
});
