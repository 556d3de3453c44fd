import { describe, expect, test } from 'vitest';
import { expectNoFaults, gradeScenario } from './testing';

const uuid = (n: number) => `${String(n).repeat(8)}-aaaa-4bbb-8ccc-0123456789ab`;

describe('XML records', () => {
  const file = 'Documents/plan.xml';
  const task = (id: number | string, name: string, rest = '') => `<task id="${id}" name="${name}" ${rest}/>`;
  const plan = (...tasks: string[]) => `<plan>${tasks.join('')}</plan>`;
  const [dig, pour, roof] = [task(1, 'Dig'), task(2, 'Pour'), task(3, 'Roof')] as [string, string, string];

  test('a new record may have any id and any place', () =>
    expectNoFaults({
      file,
      prompt: 'Add a task "Paint" of 3 days.',
      seed: plan(dig, pour, roof),
      end: plan(dig, pour, roof, task(4, 'Paint', 'days="3"')),
      right: { first: plan(task(9, 'Paint', 'days="3"'), dig, pour, roof) },
      wrong: {
        value: plan(dig, pour, roof, task(4, 'Paint', 'days="30"')),
        twice: plan(dig, pour, roof, task(4, 'Paint', 'days="3"'), task(5, 'Paint', 'days="3"')),
        overwritten: plan(dig, pour, task(3, 'Paint', 'days="3"')),
        more: plan(dig, pour, roof, task(4, 'Paint', 'days="3" done="yes"')),
        shuffled: plan(pour, dig, roof, task(4, 'Paint', 'days="3"')),
      },
    }));

  test('a place that the prompt fixes is demanded, through renumbered ids', () =>
    expectNoFaults({
      file,
      prompt: 'Insert a task "Wire" after "Dig".',
      seed: plan(dig, pour, task(3, 'Roof', 'after-id="2"')),
      end: plan(dig, task(2, 'Wire'), task(3, 'Pour'), task(4, 'Roof', 'after-id="3"')),
      right: { unnumbered: plan(dig, task(7, 'Wire'), pour, task(3, 'Roof', 'after-id="2"')) },
      wrong: {
        place: plan(dig, pour, task(3, 'Wire'), task(4, 'Roof', 'after-id="2"')),
        relinked: plan(dig, task(2, 'Wire'), task(3, 'Pour'), task(4, 'Roof', 'after-id="2"')),
      },
    }));

  test('with no prompt the place is demanded too', async () => {
    const { misses } = await gradeScenario({
      file,
      prompt: '',
      seed: plan(dig, pour),
      end: plan(dig, pour, roof),
      right: { elsewhere: plan(roof, dig, pour), renumbered: plan(dig, pour, task(8, 'Roof')) },
    });
    expect(misses).toEqual(['right-elsewhere']);
  });

  test('a removed record is not merely renamed', () =>
    expectNoFaults({
      file,
      prompt: 'Delete the task "Pour".',
      seed: plan(dig, pour, roof),
      end: plan(dig, roof),
      right: { renumbered: plan(dig, task(2, 'Roof')) },
      wrong: { renamed: plan(dig, task(2, 'Poured'), roof), both: plan(dig), other: plan(dig, pour) },
    }));

  test('a renamed record is not a second record', () =>
    expectNoFaults({
      file,
      prompt: 'Rename "Pour" to "Cast".',
      seed: plan(dig, pour, roof),
      end: plan(dig, task(2, 'Cast'), roof),
      right: { retyped: plan(dig, roof, task(4, 'Cast')) },
      wrong: { added: plan(dig, pour, roof, task(4, 'Cast')), other: plan(dig, pour, task(3, 'Cast')) },
    }));

  test('either of two equal records may be deleted', () =>
    expectNoFaults({
      file,
      prompt: '"Pour" is there twice. Delete one.',
      seed: plan(dig, pour, task(3, 'Pour'), task(4, 'Roof')),
      end: plan(dig, pour, task(4, 'Roof')),
      right: { other: plan(dig, task(3, 'Pour'), task(4, 'Roof')) },
      wrong: { both: plan(dig, task(4, 'Roof')) },
    }));

  test('an edit that the prompt does not spell out is still demanded', () =>
    expectNoFaults({
      file,
      prompt: 'Tick off what is finished, and rename "Roof" to "Tile".',
      seed: plan(task(1, 'Dig', 'k="0"'), pour, roof),
      end: plan(task(1, 'Dig', 'k="1"'), pour, task(3, 'Tile')),
      wrong: { partial: plan(task(1, 'Dig', 'k="0"'), pour, task(3, 'Tile')) },
    }));

  test('a date that the prompt names is compared by its day', () =>
    expectNoFaults({
      file,
      prompt: 'Make "Dig" due on 18 December 2026.',
      seed: plan(task(1, 'Dig', 'due="2026-12-01T09:14:05"'), pour),
      end: plan(task(1, 'Dig', 'due="2026-12-18T10:31:22"'), pour),
      right: { later: plan(task(1, 'Dig', 'due="2026-12-18T16:02:51"'), pour) },
      wrong: { day: plan(task(1, 'Dig', 'due="2026-12-19T10:31:22"'), pour) },
    }));

  test('a date and time that the prompt names are both demanded', () =>
    expectNoFaults({
      file,
      prompt: 'Move "Dig" to 18 December 2026 at 14:30.',
      seed: plan(task(1, 'Dig', 'start="2026-12-01T09:00:00"'), pour),
      end: plan(task(1, 'Dig', 'start="2026-12-18T14:30:00"'), pour),
      wrong: { hour: plan(task(1, 'Dig', 'start="2026-12-18T15:30:00"'), pour) },
    }));

  test('the time of the edit is free under any name', () =>
    expectNoFaults({
      file,
      prompt: 'Add a task "Paint".',
      seed: plan(dig),
      end: plan(dig, task(2, 'Paint', 'born="2026-12-25T08:14:07Z"')),
      right: { later: plan(dig, task(2, 'Paint', 'born="2027-03-02T11:40:58Z"')) },
    }));

  test('a value under a name that sounds like view state is demanded when the prompt gives it', () =>
    expectNoFaults({
      file,
      prompt: 'Set the zoom to 150%.',
      seed: '<doc><view zoom="1" scroll="0"/><title>A</title></doc>',
      end: '<doc><view zoom="1.5" scroll="40"/><title>A</title></doc>',
      right: { scrolled: '<doc><view zoom="1.5" scroll="7"/><title>A</title></doc>' },
      wrong: { value: '<doc><view zoom="2" scroll="40"/><title>A</title></doc>' },
    }));

  test('a style is compared property by property', () => {
    const svg = (style: string) =>
      `<svg><rect id="door" style="${style}"/><rect id="wall" style="fill:#fff"/></svg>`;
    return expectNoFaults({
      file: 'Documents/a.svg',
      prompt: 'Fill the door with #ff0000.',
      seed: svg('fill:#000000;stroke:none'),
      end: svg('fill:#ff0000;stroke:none'),
      right: { reordered: svg('stroke:none; fill:#ff0000') },
      wrong: { stroke: svg('fill:#ff0000;stroke:#ff0000'), shade: svg('fill:#fe0000;stroke:none') },
    });
  });

  test('formatting inside a paragraph is demanded where it is', () => {
    const note = (text: string) => `<note><body>${text}</body></note>`;
    return expectNoFaults({
      file,
      prompt: 'Make the word "red" bold.',
      seed: note('The red lamp is lit.'),
      end: note('The <bold>red</bold> lamp is lit.'),
      right: { split: note('The <bold>r</bold><bold>ed</bold> lamp is lit.') },
      wrong: {
        word: note('The red <bold>lamp</bold> is lit.'),
        italic: note('The <italic>red</italic> lamp is lit.'),
      },
    });
  });

  test('a shape that the prompt places by numbers is demanded there, and otherwise anywhere', async () => {
    const page = (...shapes: string[]) =>
      `<page><box name="Old" x="5" y="5" width="90" height="90"/>${shapes.join('')}</page>`;
    const states = { file, seed: page(), end: page('<box name="New" x="40" y="60"/>') };
    const moved = page('<box name="New" x="41" y="90"/>');
    await expectNoFaults({ ...states, prompt: 'Add a box "New".', right: { moved } });
    await expectNoFaults({ ...states, prompt: 'Add a box "New" at (40, 60).', wrong: { moved } });
    const off = page('<box name="New" x="140" y="60"/>');
    await expectNoFaults({
      ...states,
      prompt: 'Add a box "New" inside "Old".',
      right: { moved },
      wrong: { off },
    });
  });
});

describe('JSON records', () => {
  const file = 'Documents/shop.json';
  const shop = (people: object[], orders: object[]) => JSON.stringify({ people, orders });
  const ann = { id: uuid(1), name: 'Ann' };

  test('a reference to a new record is read through that record', async () => {
    const made = (id: string, to = id) => shop([ann, { id, name: 'Bo' }], [{ item: 'Tea', personId: to }]);
    const scenario = {
      file,
      prompt: 'Add the customer "Bo" with an order for "Tea".',
      seed: shop([ann], []),
      end: made(uuid(2)),
      right: { fresh: made(uuid(3)) },
      wrong: { target: made(uuid(3), ann.id), dangling: made(uuid(3), uuid(2)) },
    };
    await expectNoFaults(scenario);
    expect(JSON.stringify((await gradeScenario(scenario)).task)).toContain('value_from');
  });

  test('records filed under numbers that a counter hands out, but not under years', async () => {
    const filed = (beside: object) => (extra: object) =>
      JSON.stringify({ ...beside, notes: { 1: { title: 'Old' }, ...extra } });
    const [counted, plain, added] = [filed({ nextId: 9 }), filed({}), { title: 'New' }];
    const prompt = 'Add a note "New".';
    await expectNoFaults({
      file,
      prompt,
      seed: counted({}),
      end: counted({ 2: added }),
      right: { fresh: counted({ 3: added }) },
      wrong: { twice: counted({ 2: added, 3: added }), overwritten: counted({ 1: added }) },
    });
    const wrong = { year: plain({ 2026: added }) };
    await expectNoFaults({ file, prompt, seed: plain({}), end: plain({ 2027: added }), wrong });
  });

  test('records filed under generated ids', () => {
    const notes = (extra: object) => JSON.stringify({ notes: { [uuid(1)]: { title: 'Old' }, ...extra } });
    return expectNoFaults({
      file,
      prompt: 'Add a note "New".',
      seed: notes({}),
      end: notes({ [uuid(2)]: { title: 'New' } }),
      right: { fresh: notes({ [uuid(3)]: { title: 'New' } }) },
      wrong: {
        value: notes({ [uuid(3)]: { title: 'Now' } }),
        overwritten: notes({ [uuid(1)]: { title: 'New' } }),
      },
    });
  });

  test('a value keeps its type, and a list of values its other members', () =>
    expectNoFaults({
      file,
      prompt: 'Set port to 8080 and add the tag "web".',
      seed: '{"port": 80, "tags": ["a", "b"], "count": 7}',
      end: '{"port": 8080, "tags": ["a", "b", "web"], "count": 7}',
      right: { spelled: '{"tags": ["web", "a", "b"], "port": 8080.0, "count": 7}' },
      wrong: {
        text: '{"port": "8080", "tags": ["a", "b", "web"], "count": 7}',
        lost: '{"port": 8080, "tags": ["a", "web"], "count": 7}',
        count: '{"port": 8080, "tags": ["a", "b", "web"], "count": 8}',
      },
    }));

  test('every one of many edits is demanded', () => {
    const prices = (raise: (i: number) => number) =>
      JSON.stringify(Array.from({ length: 300 }, (_, i) => ({ name: `Item ${i}`, price: i + raise(i) })));
    return expectNoFaults({
      file,
      prompt: 'Raise every price by one.',
      seed: prices(() => 0),
      end: prices(() => 1),
      wrong: { last: prices((i) => Number(i < 299)), middle: prices((i) => (i === 150 ? 2 : 1)) },
    });
  });

  test('values that swap places', () =>
    expectNoFaults({
      file,
      prompt: 'Swap the two steps.',
      seed: '{"steps": ["wash", "dry", "fold"]}',
      end: '{"steps": ["dry", "wash", "fold"]}',
      wrong: { other: '{"steps": ["wash", "fold", "dry"]}', reversed: '{"steps": ["fold", "dry", "wash"]}' },
    }));
});

describe('data that looks like noise', () => {
  const file = 'Documents/parts.json';
  const [bolt, nut, washer] = ['Bolt', 'Nut', 'Washer'].map((name, i) => ({ id: i + 1, name, qty: 4 })) as [
    object,
    object,
    object,
  ];
  const parts = (...items: object[]) => JSON.stringify({ items });

  test('an id that the prompt gives', async () => {
    const seed = parts(bolt, nut);
    await expectNoFaults({
      file,
      prompt: 'Change the id of Nut to 42.',
      seed,
      end: parts(bolt, { ...nut, id: 42 }),
      wrong: { id: parts(bolt, { ...nut, id: 43 }) },
    });
    const gear = (id: string) => parts(bolt, nut, { id, name: 'Gear' });
    await expectNoFaults({
      file,
      prompt: 'Add part "B300", named "Gear".',
      seed,
      end: gear('B300'),
      wrong: { id: gear('B301') },
    });
  });

  test.each(['camera', 'selected', 'current_page', 'view'])("a record's %s", (field) =>
    expectNoFaults({
      file,
      prompt: 'Set the qty of Bolt to 15.',
      seed: parts(bolt, { ...nut, [field]: 1 }),
      end: parts({ ...bolt, qty: 15 }, { ...nut, [field]: 1 }),
      wrong: { damaged: parts({ ...bolt, qty: 15 }, { ...nut, [field]: 0 }) },
    }),
  );

  test('a move that the prompt words in its own way', () =>
    expectNoFaults({
      file,
      prompt: 'Promote Washer over the others, and set the qty of Nut to 15.',
      seed: parts(bolt, nut, washer),
      end: parts(washer, bolt, { ...nut, qty: 15 }),
      wrong: { unmoved: parts(bolt, { ...nut, qty: 15 }, washer) },
    }));

  test('the steps of a new record keep their order', () => {
    const tea = (...steps: string[]) => parts(bolt, { name: 'Tea', steps });
    return expectNoFaults({
      file,
      prompt: 'Add "Tea": "Boil", then "Pour".',
      seed: parts(bolt),
      end: tea('Boil', 'Pour'),
      wrong: { reversed: tea('Pour', 'Boil') },
    });
  });

  test('a date that is put off keeps its seconds', () => {
    const due = (day: string) => parts({ ...bolt, due: `2027-03-${day}T09:14:05` });
    return expectNoFaults({
      file,
      prompt: 'Postpone Bolt by a week.',
      seed: due('02'),
      end: due('09'),
      wrong: { day: due('10') },
    });
  });

  test('the day that a task is ticked off is free, and a due day is not', async () => {
    const tasks = (fields: object, saved: string) =>
      JSON.stringify({ modified: `${saved}T08:00:12`, items: [{ ...bolt, ...fields }] });
    const seed = JSON.stringify({ modified: '2026-12-01T07:10:41', items: [bolt] });
    const done = (day: string) => tasks({ status: 'Done', done: day }, day);
    await expectNoFaults({
      file,
      prompt: 'Mark Bolt as done.',
      seed,
      end: done('2026-12-25'),
      right: { later: done('2027-02-03') },
    });
    const due = (day: string) => tasks({ qty: 15, due: day }, '2026-12-25');
    await expectNoFaults({
      file,
      prompt: 'Make Bolt due at Christmas, qty 15.',
      seed,
      end: due('2026-12-25'),
      wrong: { day: due('2026-12-26') },
    });
  });

  test('a second record of the same name', () => {
    const book = (...amounts: number[]) =>
      `<book>${amounts.map((it) => `<pay name="Rent" amount="${it}"/>`).join('')}</book>`;
    return expectNoFaults({
      file: 'Documents/a.xml',
      prompt: 'Pay 910.',
      seed: book(900),
      end: book(900, 910),
      wrong: { amount: book(900, 901) },
    });
  });
});

describe('a stamp or a revision of another record', () => {
  const file = 'Documents/parts.json';
  const prompt = 'Set the owner of Bracket to Cy.';
  const kept = { revision: 3, created: '2026-01-02', modified: '2026-03-04T10:11:12' };
  const parts = (bracket: object, hinge = {}) =>
    JSON.stringify([
      { title: 'Bracket', owner: 'Ann', ...kept, ...bracket },
      { title: 'Hinge', owner: 'Bo', ...kept, ...hinge },
    ]);

  test('is data where the recorded edit left its own alone', () =>
    expectNoFaults({
      file,
      prompt,
      seed: parts({}),
      end: parts({ owner: 'Cy' }),
      wrong: {
        revision: parts({ owner: 'Cy' }, { revision: 7 }),
        created: parts({ owner: 'Cy' }, { created: '2020-01-02' }),
        modified: parts({ owner: 'Cy' }, { modified: '2020-03-04T10:11:12' }),
      },
    }));

  test('is free where the application keeps them', () => {
    const saved = { revision: 4, modified: '2026-12-25T09:08:07' };
    const end = { owner: 'Cy', ...saved };
    return expectNoFaults({
      file,
      prompt,
      seed: parts({}),
      end: parts(end),
      right: { slip: parts(end, saved) },
    });
  });
});

describe('databases', () => {
  const db = (more: string) => ({
    sqlite: `create table artists(id integer primary key, name text);
      create table songs(id integer primary key, title text, artist_id integer, added_at text);
      insert into artists values (1, 'Ann'), (2, 'Cy');
      insert into songs values (1, 'One', 1, '2026-01-01 10:00:07'), (2, 'Two', 2, '2026-01-01 10:00:09'); ${more}`,
  });
  const file = 'Documents/music.db';
  const song = (artist: number, by = artist) =>
    `insert into artists values (${artist}, 'Bo'); insert into songs values (${artist}, 'New', ${by}, '2026-12-2${artist} 08:00:0${artist}');`;

  test('a new row refers to another new row', () =>
    expectNoFaults({
      file,
      prompt: 'Add the song "New" by the new artist "Bo".',
      seed: db(''),
      end: db(song(3)),
      right: { ids: db(song(5)) },
      wrong: {
        artist: db(song(3, 1)),
        twice: db(`${song(3)} insert into songs values (9, 'New', 3, null);`),
        table: db(`${song(3)} create table scratch(a);`),
        lost: db(`${song(3)} delete from songs where id = 1;`),
      },
    }));

  test('a row that is changed and a row that is deleted', () =>
    expectNoFaults({
      file,
      prompt: 'Rename "One" to "Uno" and delete "Two".',
      seed: db(''),
      end: db(`update songs set title = 'Uno' where id = 1; delete from songs where id = 2;`),
      wrong: {
        swapped: db(`update songs set title = 'Uno' where id = 2; delete from songs where id = 1;`),
        blanked: db(`update songs set title = 'Uno' where id = 1; update songs set title = '' where id = 2;`),
      },
    }));
});

describe('calendars', () => {
  const event = (uid: number, summary: string, start: string, stamp = '20261201T101507Z', sequence = 0) =>
    `BEGIN:VEVENT\r\nUID:${uuid(uid)}\r\nDTSTAMP:${stamp}\r\nSEQUENCE:${sequence}\r\nSUMMARY:${summary}\r\nDTSTART;TZID=UTC:${start}\r\nEND:VEVENT\r\n`;
  const calendar = (...events: string[]) =>
    `BEGIN:VCALENDAR\r\nVERSION:2.0\r\n${events.join('')}END:VCALENDAR\r\n`;
  const choir = event(1, 'Choir', '20270105T190000');

  test('an event is added at its time, under any id', () =>
    expectNoFaults({
      file: 'Documents/home.ics',
      prompt: 'Add "Dentist" on 12 January 2027 at 9:30.',
      seed: calendar(choir),
      end: calendar(choir, event(2, 'Dentist', '20270112T093000', '20261225T080102Z')),
      right: { first: calendar(event(3, 'Dentist', '20270112T093000', '20261226T090909Z', 2), choir) },
      wrong: {
        hour: calendar(choir, event(2, 'Dentist', '20270112T103000')),
        moved: calendar(event(1, 'Choir', '20270106T190000'), event(2, 'Dentist', '20270112T093000')),
      },
    }));
});
