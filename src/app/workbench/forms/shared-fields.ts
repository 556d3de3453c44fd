import { describePlace } from '../../../engine/pointer/words';
import type { FreePlace } from '../../../engine/checks/schemas';
import { describeFreePlace } from '../../../engine/prove/policy-words';
import type { JsonObject } from '../../../engine/base/json-value';
import { shown } from '../../../engine/base/shown';
import type { ChoiceEntry, Control, Entry, FieldEntry } from './spec';

export const FILE: FieldEntry = { key: 'file', label: 'File', input: 'file', required: true };
export const POINTER: FieldEntry = { key: 'pointer', label: 'Pointer', input: 'pointer', required: true };
export const IN_VIEW: Entry[] = [FILE, { source: ['lens', 'reader'] }];
export const IN_LINES: Entry[] = [FILE, { source: ['reader'] }];
export const TABLE: FieldEntry = { key: 'table', label: 'Table', input: 'table', required: true };
export const IGNORE_CASE: FieldEntry = { key: 'ignore_case', label: 'Ignore case', input: 'flag' };
export const TOLERANCE: FieldEntry = {
  key: 'tolerance',
  label: 'Tolerance',
  hint: 'Compares as numbers, which may be this far apart.',
  input: 'number',
};

export const MATCHING: FieldEntry = {
  key: 'matching',
  label: 'Only members matching',
  hint: 'A selector, such as [name=item][@done=true].',
  input: 'code',
};

export function texts(
  key: string,
  label: string,
  item: string,
  input: 'text' | 'code' | 'file' = 'text',
): FieldEntry {
  return {
    key,
    label,
    input: 'list',
    item: { label: item, input, required: true },
    fresh: '',
    add: `Add a ${item.toLowerCase()}`,
  };
}

export const LINES: FieldEntry = { ...texts('lines', 'Lines', 'Line'), required: true };

export const BOUNDS: ChoiceEntry = {
  choice: 'How many',
  cases: [
    { key: 'equals', option: 'Exactly', label: 'Count', input: 'number', blank: 1 },
    { key: 'at_least', option: 'At least', label: 'Count', input: 'number', blank: 1 },
    { key: 'at_most', option: 'At most', label: 'Count', input: 'number', blank: 1 },
  ],
};

export const LOOSER: Entry[] = [
  {
    key: 'match',
    label: 'Match',
    input: 'select',
    options: [
      [undefined, 'The whole value'],
      ['contains', 'Text that holds the value'],
      ['colour', 'Any shade of that colour (dark green)'],
      ['day', 'Any time on that day (YYYY-MM-DD)'],
      ['items', 'A list of these items, in any order'],
      ['properties', 'A style that holds these properties'],
    ],
  },
  TOLERANCE,
  IGNORE_CASE,
];

export const SELECTOR_FROM: FieldEntry = {
  key: 'selector_from',
  label: 'Selector values read from the file',
  hint: 'Write $KEY in a selector, and say here where KEY is found.',
  input: 'map',
  name: { label: 'Key', input: 'code' },
  item: { label: 'Read from', input: 'pointer', required: true },
  fresh: '',
  add: 'Add a key',
};

const COLUMN: Control = { label: 'Column', input: 'column' };

export const WHERE: FieldEntry = {
  key: 'where',
  label: 'Where',
  input: 'map',
  name: COLUMN,
  item: { label: 'Value', input: 'value', required: true },
  fresh: '',
  add: 'Add a column',
};

export const WHERE_FROM: FieldEntry = {
  key: 'where_from',
  label: 'Columns that refer to another row',
  hint: 'For a key that differs in every run.',
  input: 'map',
  name: COLUMN,
  item: {
    label: 'Row referred to',
    input: 'group',
    entries: [
      TABLE,
      { ...WHERE, required: true },
      { ...COLUMN, key: 'column', label: 'Its column', required: true },
    ],
  },
  fresh: { table: '', where: {}, column: '' },
  add: 'Add a reference',
};

export function describeBulkField({ pointer, value, values }: JsonObject): string {
  const wanted =
    Array.isArray(values) && values.length > 1
      ? `${values.length} values`
      : shown(Array.isArray(values) ? values[0] : value, 60);
  return `${pointer ? describePlace(String(pointer)) : 'Each member'}: ${wanted}`;
}

export const EXCEPT: FieldEntry = {
  key: 'except',
  label: 'Places that may differ',
  input: 'list',
  item: {
    label: 'Place',
    input: 'group',
    entries: [
      { ...FILE, hint: '* stands for any run of characters.' },
      { ...POINTER, required: false, hint: '* is any one step, and ** any number.' },
      { key: 'line', label: 'Or lines that hold', input: 'text' },
      {
        key: 'only',
        label: 'What may differ',
        input: 'select',
        options: [
          [undefined, 'Anything'],
          ['order', 'Only the order'],
          ['additions', 'Only additions'],
          ['layout', 'Only the layout'],
        ],
      },
      { key: 'reason', label: 'Reason', input: 'text' },
    ],
  },
  fresh: { file: '' },
  add: 'Type a place',
  summary: (place) => describeFreePlace(place as FreePlace),
};

export const WATCH: FieldEntry = {
  ...EXCEPT,
  key: 'watch',
  label: 'Places compared even if they look like noise',
};
