import type { ChartCheck } from '../../../engine/checks/charts/schema';
import type { CellCheck } from '../../../engine/checks/cells/schema';
import type { TextCheck } from '../../../engine/checks/text/schema';
import { REGIONS } from '../../../engine/formats/slides/regions';
import { FILE, IGNORE_CASE, texts, TOLERANCE } from './shared-fields';
import type { Control, FieldEntry, KindForm } from './spec';

const text = (key: string, label: string, hint?: string): FieldEntry => ({ key, label, hint, input: 'text' });
const code = (key: string, label: string, hint?: string): FieldEntry => ({ key, label, hint, input: 'code' });
const flag = (key: string, label: string): FieldEntry => ({ key, label, input: 'flag' });
const number = (key: string, label: string): FieldEntry => ({ key, label, input: 'number' });
const required = (entry: FieldEntry): FieldEntry => ({ ...entry, required: true });

/** Each value is its own label. `unset` labels the choice of none. */
function options(
  values: readonly string[],
  unset?: string,
): Extract<Control, { input: 'select' }>['options'] {
  const labelled = values.map(
    (it) => [it, it.replace('_', ' ').replace(/^./, (first) => first.toUpperCase())] as const,
  );
  return unset ? [[undefined, unset], ...labelled] : labelled;
}

function someOf(key: string, label: string, item: string, values: readonly string[]): FieldEntry {
  const control: Control = { label: item, input: 'select', options: options(values), required: true };
  return { key, label, input: 'list', item: control, fresh: values[0]!, add: `Add a ${item.toLowerCase()}` };
}

function look(key: string, label: string): FieldEntry {
  return {
    key,
    label,
    hint: 'Such as fill: red, color: #1e6a39, bold: true, size: larger.',
    input: 'map',
    name: { label: 'Field', input: 'code' },
    item: { label: 'Value', input: 'value' },
    fresh: true,
    add: 'Add a field',
  };
}

const SHEET = text('sheet', 'Sheet');
const RANGE = code('range', 'Cells', 'Such as B2:B9.');
const LIVE = flag('live', 'Still right when its inputs change');
const NEW_SHEET = flag('new_sheet', 'On a new sheet');
const FREE = texts('free', 'Fields that may vary on what was restyled', 'Field', 'code');
const SLIDES: FieldEntry & { input: 'list' } = {
  key: 'slides',
  label: 'Slides',
  input: 'list',
  item: { label: 'Slide', input: 'number', required: true },
  fresh: 1,
  add: 'Add a slide',
};
const BETWEEN = [
  text('after', 'After the paragraph that opens with'),
  text('before', 'Before the paragraph that opens with'),
];
const ROWS: FieldEntry = {
  key: 'rows',
  label: 'Rows',
  input: 'list',
  item: {
    label: 'Row',
    input: 'list',
    required: true,
    item: { label: 'Cell', input: 'value' },
    fresh: '',
    add: 'Add a cell',
  },
  fresh: ['', ''],
  add: 'Add a row',
};
const TABLE_MORE = [
  texts('headings', 'Headings', 'Heading'),
  texts('own_words', 'Headings and labels that may be worded otherwise', 'Text'),
  number('ordered_by', 'In the order given, by column number'),
];
const FEATURES = ['stacked', 'legend', 'data_labels', 'trend_line'];

type OfficeKind = (CellCheck | ChartCheck | TextCheck)['kind'] | 'table_rows';

export const OFFICE_FORMS: Record<OfficeKind, KindForm> = {
  computed: {
    label: 'Cells hold the right results',
    group: 'Spreadsheets',
    blank: { sheet: '', range: '' },
    entries: [
      required(SHEET),
      required(RANGE),
      code(
        'formula',
        'Formula',
        'For the first cell. Any formula with its results passes; leave it empty for the recorded ones.',
      ),
      LIVE,
      FILE,
    ],
    more: [
      {
        key: 'values',
        label: 'Results, in place of a formula',
        input: 'list',
        item: { label: 'Result', input: 'value' },
        fresh: '',
        add: 'Add a result',
      },
      TOLERANCE,
      text('heading', 'Heading of the column'),
      flag('any_column', 'In any new column of the table'),
      code('any_row', 'Starting in any of the rows', 'Such as 41:43.'),
    ],
  },
  summary: {
    label: 'A summary is somewhere',
    group: 'Spreadsheets',
    blank: { rows: [['', '']] },
    entries: [ROWS, SHEET, NEW_SHEET, FILE],
    more: [
      ...TABLE_MORE,
      text('title', 'Title'),
      code('like', 'Recorded at', 'Such as Summary!A2:B6.'),
      LIVE,
      TOLERANCE,
      look('heading_look', 'Look of the headings'),
      look('value_look', 'Look of the values'),
    ],
  },
  table_rows: {
    label: 'Rows are whole, sorted or distinct',
    group: 'Spreadsheets',
    blank: { range: '' },
    entries: [
      SHEET,
      required({ ...RANGE, hint: 'The rows in the recorded end, without the headings.' }),
      {
        key: 'sorted_by',
        label: 'Sorted by',
        input: 'list',
        item: {
          label: 'Key',
          input: 'group',
          entries: [required(text('column', 'Column')), flag('descending', 'Descending')],
        },
        fresh: { column: '' },
        add: 'Add a key',
      },
      texts('one_per', 'One row for each', 'Column'),
      FILE,
    ],
    more: [
      flag('any_order', 'In any order'),
      texts('columns', 'Compare only', 'Column'),
      {
        ...SLIDES,
        key: 'new_rows',
        label: 'New rows, whose texts may say more',
        item: { label: 'Row', input: 'number', required: true },
        add: 'Add a row',
      },
    ],
  },
  cell_look: {
    label: 'Cells show a look',
    group: 'Spreadsheets',
    blank: { sheet: '', look: { fill: 'red' } },
    entries: [
      required(SHEET),
      { ...RANGE, hint: 'Such as C3 C7:C9. Leave it empty for those that the recording marks.' },
      required(look('look', 'Look')),
      flag('live', 'By a rule that follows the values'),
      FILE,
    ],
  },
  validation: {
    label: 'Cells accept only some values',
    group: 'Spreadsheets',
    blank: { sheet: '', range: '', choices: [''] },
    entries: [
      required(SHEET),
      required(RANGE),
      texts('choices', 'Choices in the drop-down', 'Choice'),
      flag('refuses_others', 'Refuses anything else'),
      FILE,
    ],
    more: [
      {
        key: 'type',
        label: 'In place of choices',
        input: 'select',
        options: options(['whole', 'decimal', 'date', 'time', 'text length'], 'A drop-down'),
      },
      number('at_least', 'At least'),
      number('at_most', 'At most'),
    ],
  },
  chart: {
    label: 'A chart plots the data',
    group: 'Spreadsheets',
    blank: { values: [''] },
    entries: [
      required(texts('values', 'Series, such as Sales!B2:B7', 'Series', 'code')),
      code('categories', 'Labels', 'Such as Sales!A2:A7.'),
      texts('types', 'Kinds that will do', 'Kind', 'code'),
      text('title', 'Title', 'Type * for any title.'),
      FILE,
    ],
    more: [
      text('x_title', 'Title of the x axis'),
      text('y_title', 'Title of the y axis'),
      someOf('with', 'With', 'Feature', FEATURES),
      someOf('without', 'Without', 'Feature', FEATURES),
      NEW_SHEET,
      SHEET,
      number('slide', 'Slide'),
    ],
  },
  pivot: {
    label: 'A pivot table groups the data',
    group: 'Spreadsheets',
    blank: { by: [''], values: [{ function: 'sum' }] },
    entries: [
      required(texts('by', 'Grouped by', 'Field')),
      {
        key: 'values',
        label: 'Totals',
        required: true,
        input: 'list',
        item: {
          label: 'Total',
          input: 'group',
          entries: [
            required(code('function', 'Function')),
            text('field', 'Field'),
            text('shown_as', 'Shown as'),
          ],
        },
        fresh: { function: 'sum' },
        add: 'Add a total',
      },
      FILE,
    ],
    more: [
      texts('filters', 'Filters', 'Field'),
      code('source', 'Takes in', 'Such as Data!A1:D40.'),
      SHEET,
      NEW_SHEET,
    ],
  },
  cell_look_kept: {
    label: 'Other cells look as they did',
    group: 'Spreadsheets',
    blank: { guard: true },
    entries: [flag('tidying', 'Allow tidying: styled headings, aligned cells'), FILE],
    more: [FREE],
  },
  formula_results: {
    label: 'No stored result is forged',
    group: 'Spreadsheets',
    blank: { guard: true },
    entries: [FILE],
  },
  new_text: {
    label: 'New text holds some words',
    group: 'Documents and slides',
    blank: {},
    entries: [
      texts('says', 'Says', 'Phrase'),
      texts('words', 'Mentions', 'Word'),
      {
        key: 'in',
        label: 'In',
        input: 'select',
        options: options(
          ['body', 'header', 'footer', 'header or footer', 'footnote', 'comment', 'notes'],
          'The body, by default',
        ),
      },
      SLIDES,
      FILE,
    ],
    more: [
      flag('exactly', 'Says nothing else'),
      IGNORE_CASE,
      flag('whole', 'Read the whole slide, not only what is new'),
      texts('some_words', 'Mentions at least half of', 'Word'),
      text('title', 'Title of the slide'),
      someOf('regions', 'Lies in', 'Region', REGIONS),
      ...BETWEEN,
      text('on', 'On the paragraph that opens with'),
    ],
  },
  new_table: {
    label: 'A new table holds some rows',
    group: 'Documents and slides',
    blank: { rows: [['', '']] },
    entries: [required(ROWS), ...BETWEEN, FILE],
    more: [...TABLE_MORE, SLIDES],
  },
  text_look: {
    label: 'Text shows a look',
    group: 'Documents and slides',
    blank: { look: { bold: true } },
    entries: [
      required(look('look', 'Look')),
      {
        key: 'of',
        label: 'Of',
        input: 'select',
        options: options(
          [
            'all text',
            'titles',
            'text below titles',
            'headings',
            'running text',
            'tables',
            'table headings',
            'headers',
            'footers',
          ],
          'Any kind of text',
        ),
      },
      texts('texts', 'Only these words', 'Text'),
      FILE,
    ],
    more: [texts('paragraphs', 'Only the paragraphs that open with', 'Text'), SLIDES],
  },
  placed: {
    label: 'A picture or shape is in place',
    group: 'Documents and slides',
    blank: { shape: '[kind=image]' },
    entries: [
      required(code('shape', 'Shape', 'A selector, such as [kind=image] or [text=Sale].')),
      SLIDES,
      someOf('regions', 'Lies in', 'Region', REGIONS),
      number('proportions', 'Width divided by height'),
      flag('clear_of_text', 'Covers no text'),
      FILE,
    ],
    more: [
      {
        key: 'size',
        label: 'Against the seed',
        input: 'select',
        options: options(['larger', 'smaller', 'same'], 'Not compared'),
      },
      number('width', 'Width in cm'),
      number('height', 'Height in cm'),
      ...BETWEEN,
    ],
  },
  text_look_kept: {
    label: 'Other text looks as it did',
    group: 'Documents and slides',
    blank: { guard: true },
    entries: [FILE],
    more: [FREE],
  },
};
