import type { Check } from '../../../engine/task/schema';
import { sentenceOf } from '../task/sentence';
import { ANSWER_FORM } from './answer-form';
import { DESKTOP_KINDS } from './desktop-kinds';
import { OFFICE_FORMS } from './office-forms';
import * as field from './shared-fields';
import type { KindForm } from './spec';

function textForm(label: string): KindForm {
  return {
    label,
    group: 'Values',
    blank: { pointer: '', value: '' },
    entries: [
      { key: 'value', label: 'Text', input: 'text', required: true },
      field.POINTER,
      ...field.IN_VIEW,
    ],
    more: [
      field.IGNORE_CASE,
      { key: 'normalize_whitespace', label: 'Treat any run of white space as one space', input: 'flag' },
      { key: 'text_attribute', label: 'Attribute that holds the text', input: 'code' },
      field.SELECTOR_FROM,
    ],
  };
}

function linesForm(label: string): KindForm {
  return {
    label,
    group: 'Lines',
    blank: { lines: [''] },
    entries: [field.LINES, ...field.IN_LINES],
    more: [field.IGNORE_CASE],
  };
}

function rowForm(label: string): KindForm {
  return {
    label,
    group: 'Databases',
    blank: { table: '', where: { '': '' } },
    entries: [field.TABLE, { ...field.WHERE, required: true }, field.FILE],
    more: [field.IGNORE_CASE, field.WHERE_FROM],
  };
}

export const KINDS: Record<Check['kind'], KindForm> = {
  value_equals: {
    label: 'A value equals',
    group: 'Values',
    blank: { pointer: '', value: '' },
    entries: [
      {
        choice: 'Equals',
        cases: [
          { key: 'value', option: 'This value', label: 'Value', input: 'value', blank: '' },
          {
            key: 'value_from',
            option: 'Another value in the file',
            label: 'Read from',
            input: 'pointer',
            blank: '',
          },
        ],
      },
      field.POINTER,
      ...field.IN_VIEW,
    ],
    more: [...field.LOOSER, field.SELECTOR_FROM],
  },
  value_compare: {
    label: 'A number is in a range',
    group: 'Values',
    blank: { pointer: '', at_least: 0 },
    entries: [
      { key: 'at_least', label: 'At least', input: 'number' },
      { key: 'at_most', label: 'At most', input: 'number' },
      {
        key: 'than_seed',
        label: 'Against the seed',
        input: 'select',
        options: [
          [undefined, 'Not compared'],
          ['more', 'More than at the start'],
          ['less', 'Less than at the start'],
        ],
      },
      field.POINTER,
      ...field.IN_VIEW,
    ],
    more: [field.SELECTOR_FROM],
  },
  value_absent: {
    label: 'A value is gone',
    group: 'Values',
    blank: { pointer: '' },
    entries: [field.POINTER, ...field.IN_VIEW],
    more: [field.SELECTOR_FROM],
  },
  text_equals: textForm('A text reads'),
  text_contains: textForm('A text contains'),
  member_count: {
    label: 'A list has so many members',
    group: 'Lists',
    blank: { pointer: '', equals: 1 },
    entries: [field.BOUNDS, field.POINTER, field.MATCHING, ...field.IN_VIEW],
    more: [field.SELECTOR_FROM],
  },
  order: {
    label: 'Things come in order',
    group: 'Lists',
    blank: { lines: [''] },
    entries: [
      {
        choice: 'What is ordered',
        cases: [
          { ...field.LINES, option: 'Lines of text', blank: [''] },
          {
            ...field.texts('members', 'Members', 'Selector', 'code'),
            option: 'Members of a list',
            blank: [''],
          },
        ],
      },
      { key: 'adjacent', label: 'Next to each other', input: 'flag' },
      { key: 'first', label: 'At the start', input: 'flag' },
      { key: 'last', label: 'At the end', input: 'flag' },
      {
        ...field.POINTER,
        required: false,
        hint: 'The list that holds them.',
        when: ({ members }) => members !== undefined,
      },
      ...field.IN_VIEW,
    ],
    more: [field.MATCHING, field.SELECTOR_FROM],
  },
  bulk: {
    label: 'Many cells or records hold',
    group: 'Lists',
    blank: { pointer: '', fields: [{ pointer: '', value: '' }] },
    entries: [
      {
        key: 'range',
        label: 'Cells',
        hint: 'A range such as B2:B500.',
        input: 'code',
        when: ({ lens }) => lens === 'workbook',
      },
      {
        key: 'fields',
        label: 'Fields',
        input: 'list',
        required: true,
        item: {
          label: 'Field',
          input: 'group',
          entries: [
            {
              key: 'pointer',
              label: 'Field',
              hint: 'From each member, such as /value.',
              input: 'code',
              required: true,
            },
            {
              choice: 'Holds',
              cases: [
                { key: 'value', option: 'One value in all', label: 'Value', input: 'value', blank: '' },
                {
                  key: 'values',
                  option: 'A value for each',
                  label: 'Values',
                  input: 'list',
                  item: { label: 'Value', input: 'value', required: true },
                  add: 'Add a value',
                  fresh: '',
                  blank: [''],
                },
              ],
            },
            ...field.LOOSER,
          ],
        },
        fresh: { pointer: '', value: '' },
        add: 'Add a field',
        summary: field.describeBulkField,
      },
      field.POINTER,
      { ...field.MATCHING, when: ({ range }) => range === undefined },
      ...field.IN_VIEW,
    ],
    more: [field.SELECTOR_FROM],
  },
  lines_present: linesForm('Lines are there'),
  lines_absent: linesForm('Lines are gone'),
  line_count: {
    label: 'A line occurs so often',
    group: 'Lines',
    blank: { exact: '', equals: 1 },
    entries: [
      {
        choice: 'Which lines',
        cases: [
          { key: 'exact', option: 'Equal to', label: 'Text', input: 'text', blank: '' },
          { key: 'contains', option: 'Holding', label: 'Text', input: 'text', blank: '' },
        ],
      },
      field.BOUNDS,
      ...field.IN_LINES,
    ],
    more: [field.IGNORE_CASE],
  },
  row_present: rowForm('A row is there'),
  row_absent: rowForm('A row is gone'),
  row_count: {
    label: 'A table has so many rows',
    group: 'Databases',
    blank: { table: '', equals: 1 },
    entries: [field.TABLE, field.BOUNDS, field.WHERE, field.FILE],
    more: [field.IGNORE_CASE, field.WHERE_FROM],
  },
  file_present: { label: 'A file exists', group: 'Files', blank: {}, entries: [field.FILE] },
  file_absent: { label: 'A file does not exist', group: 'Files', blank: {}, entries: [field.FILE] },
  encoding: {
    label: 'A file’s encoding',
    group: 'Files',
    blank: { encoding: 'utf-8' },
    entries: [
      {
        key: 'encoding',
        label: 'Encoding',
        input: 'select',
        options: [
          [undefined, 'Any'],
          ['utf-8', 'UTF-8'],
          ['utf-16le', 'UTF-16 LE'],
          ['utf-16be', 'UTF-16 BE'],
          ['windows-1252', 'Windows-1252'],
        ],
      },
      {
        key: 'bom',
        label: 'Byte order mark',
        input: 'select',
        options: [
          [undefined, 'Either'],
          [true, 'With'],
          [false, 'Without'],
        ],
      },
      {
        key: 'line_ends',
        label: 'Line ends',
        input: 'select',
        options: [
          [undefined, 'Any'],
          ['lf', 'LF'],
          ['crlf', 'CRLF'],
          ['cr', 'CR'],
        ],
      },
      field.FILE,
    ],
  },
  as_recorded: {
    label: 'The edit is as recorded',
    group: 'Files',
    blank: {},
    entries: [
      { ...field.POINTER, required: false, hint: 'Leave it empty for the whole file.' },
      field.FILE,
      field.EXCEPT,
    ],
    more: [field.WATCH],
  },
  rest_unchanged: {
    label: 'Nothing else is changed',
    group: 'Files',
    blank: {},
    entries: [field.EXCEPT],
    more: [
      {
        ...field.texts('files', 'Files covered', 'File', 'file'),
        hint: 'With none listed, it covers every document.',
      },
      field.WATCH,
    ],
  },
  ...OFFICE_FORMS,
  expression: {
    label: 'An expression is true',
    group: 'Other',
    blank: { description: '', expression: '' },
    entries: [
      { key: 'description', label: 'What it demands, in words', input: 'text', required: true },
      {
        key: 'expression',
        label: 'Expression',
        hint: 'CEL. doc is the graded file and seed the file at the start: size(doc.rows) > size(seed.rows)',
        input: 'code',
        required: true,
      },
      { ...field.POINTER, required: false, hint: 'Leave it empty for the whole file.' },
      ...field.IN_VIEW,
    ],
    more: [field.SELECTOR_FROM],
  },
  any_of: {
    label: 'One of several results',
    group: 'Other',
    blank: { options: [] },
    entries: [
      {
        key: 'options',
        label: 'Options',
        hint: 'It passes when all the checks of any one option do.',
        input: 'list',
        required: true,
        item: {
          label: 'Option',
          input: 'list',
          required: true,
          item: { label: 'Check', input: 'check' },
          fresh: { kind: 'value_equals', file: '', pointer: '', value: '' },
          add: 'Add a check to this option',
          summary: ({ pointer, ...check }) =>
            pointer === '' ? KINDS[(check as Check).kind].label : sentenceOf({ pointer, ...check } as Check),
        },
        fresh: [{ kind: 'value_equals', file: '', pointer: '', value: '' }],
        add: 'Add an option',
      },
    ],
  },
  ...DESKTOP_KINDS,
  answer: ANSWER_FORM,
  screen_judge: {
    label: 'A judge looks at the screen',
    group: 'Other',
    blank: { question: '' },
    entries: [
      {
        key: 'question',
        label: 'Question',
        hint: 'One whose answer is yes when the task is done.',
        input: 'text',
        required: true,
      },
    ],
  },
};
