import { expect, test } from 'vitest';
import { viewHome } from '../capture/home-views';
import type { HomeViews } from '../capture/types';
import type { Check, Task } from '../task/schema';
import { viewsOf } from '../testing';
import type { XmlView } from '../formats/types';
import { grade } from './grade';
import { standInsFor } from './stand-ins';

const records = Array.from(
  { length: 1500 },
  (_, i) => `<item id="${i}" odd="${i % 2}"><name>N${i}</name><path>/home/ann/${i}</path></item>`,
);
const whole = viewsOf({ file: `<r><list>${records.join('')}<end/></list></r>` });
const LIST = '/root/children/[name=list]/children';
const file = 'file';

const CHECKS: Check[] = [
  { kind: 'text_equals', file, pointer: `${LIST}/[@id=1400]/children/[name=name]`, value: 'N1400' },
  { kind: 'value_equals', file, pointer: `${LIST}/[>name=N1301]/attributes/id`, value: '1301' },
  { kind: 'value_equals', file, pointer: `${LIST}/1200/attributes/id`, value: '1200' },
  { kind: 'value_equals', file, pointer: `${LIST}/[>path=~1home~1user~11300]/attributes/id`, value: '1300' },
  { kind: 'value_absent', file, pointer: `${LIST}/[@id=1499]` },
  { kind: 'value_absent', file, pointer: `${LIST}/[@id=1500]` },
  { kind: 'value_absent', file, pointer: `${LIST}/[@odd=1]` },
  { kind: 'value_absent', file, pointer: '/root/children/[>item~1name=N1450]' },
  { kind: 'member_count', file, pointer: LIST, matching: '[@odd=1]', equals: 750 },
  { kind: 'member_count', file, pointer: LIST, matching: '[name=item]', equals: 1500 },
  { kind: 'member_count', file, pointer: LIST, equals: 1501 },
  { kind: 'text_contains', file, pointer: '/root/children/0', value: 'N1333' },
  { kind: 'order', file, pointer: LIST, members: ['[@id=1100]', '[@id=1101]'] },
];

const taskOf = (...checks: Check[]): Task => ({ name: 'task', prompt: 'Edit.', checks });
const thinned = (task: Task): HomeViews =>
  viewHome(whole.home, { ...whole.toolkit, standInFor: standInsFor(task) });

test('any two checks give the verdict that the whole view gives', () => {
  const homeSpellings = ['/home/ann'];
  for (const task of CHECKS.flatMap((check, i) => CHECKS.slice(i).map((other) => taskOf(check, other)))) {
    expect(grade(task, { views: thinned(task), homeSpellings })).toEqual(
      grade(task, { views: whole, homeSpellings }),
    );
  }
});

test('records that no check reaches are not kept, unless a check compares the whole file', () => {
  const kept = (...checks: Check[]): number => {
    const { root } = thinned(taskOf(...checks)).parsed(file)!.view as XmlView;
    return new Set((root.children[0] as XmlView['root']).children).size;
  };
  expect([kept(CHECKS[0]!), kept(CHECKS[0]!, { kind: 'rest_unchanged' })]).toEqual([1002, 1501]);
});
