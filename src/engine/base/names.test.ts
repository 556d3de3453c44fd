import { describe, expect, it } from 'vitest';
import * as names from './names';
import { isTimestamp } from './timestamp';
import * as values from './value-shapes';

type Row = [predicate: string, test: (text: string) => boolean, yes: string[], no: string[]];

const ROWS: Row[] = [
  [
    'namesViewState',
    names.namesViewState,
    [
      'CursorCol',
      'select',
      'currentLayer',
      'mapZoomFactor',
      'sodipodi:namedview',
      'listview',
      'meta:editing-cycles',
    ],
    ['currentBalance', 'selector', 'review', 'medical_history', 'viewBox', 'layer'],
  ],
  [
    'isViewSetting',
    names.isViewSetting,
    ['CursorPositionX', 'ooo:view-settings', '/tree/visible'],
    ['Window', 'Bay window', '/tree/title'],
  ],
  [
    'namesStampTime',
    names.namesStampTime,
    ['cdate', 'trn:date-entered', 'lastModified', 'creation-date'],
    ['birthday', 'trn:date-posted', 'due'],
  ],
  [
    'namesIdCounter',
    names.namesIdCounter,
    ['uniqueid', 'nextobjectid', 'next_id', 'top-xid'],
    ['accountId', 'id'],
  ],
  [
    'namesCount',
    names.namesCount,
    ['count', 'branchCount', 'gnc:count-data', 'tilecount'],
    ['account', 'discount', 'country', 'subaccount'],
  ],
  [
    'namesLayout',
    names.namesLayout,
    ['elem_width', 'obj_bb', 'XPOS', 'x', 'elem_corner'],
    ['amount', 'value', 'index'],
  ],
  [
    'isNameLike',
    names.isNameLike,
    ['ANNAME', 'inkscape:label', 'first_name', 'Title'],
    ['text:style-name', 'town'],
  ],
  ['namesReference', names.namesReference, ['target_ref', 'accountId', 'key'], ['points', 'paid']],
  [
    'isGeneratedId',
    values.isGeneratedId,
    ['{18eadb5d-0000-4000-8000-0123456789ab}', 'ID_329023692', 'ab'.repeat(16)],
    ['A000011', 'layer1'],
  ],
  [
    'isRandomId',
    values.isRandomId,
    ['ubcgF2AWfBmHh', 'uMn6bVc3XzLkj', 'uTg5hYj7KuIlo'],
    ['userFirstName', 'CursorPositionX', 'GtkButtonBox', 'FalseTrueTrue1'],
  ],
  [
    'isTimestamp',
    isTimestamp,
    ['2026-11-06 08:53:08 +0000', 'Thu Nov  5 09:20:31 2026', '05:16:21.675302540'],
    ['2026-11-06', '3:30'],
  ],
  [
    'isBase64Blob',
    values.isBase64Blob,
    ['iVBORw0KGgoAAAA', 'aB3'.repeat(90)],
    ['aB3'.repeat(20), 'Word 1 '.repeat(60)],
  ],
  [
    'isAutomaticStyleName',
    values.isAutomaticStyleName,
    ['P1', 'MT1', 'L2', 'pr1', 'ce12'],
    ['Heading1', 'Standard'],
  ],
  ['standsForNone', values.standsForNone, ['', '(null)'], ['0', 'Nullah']],
  ['isNumberList', values.isNumberList, ['6.3225,6.15;12.5775,8.15', '0 0 10 10'], ['12', '1, two']],
];

describe('vocabulary', () => {
  it.each(ROWS)('%s', (_name, test, yes, no) => {
    expect([...yes, ...no].filter((text) => test(text))).toEqual(yes);
  });

  it('splits a name into words in any convention', () => {
    expect(['a:window-width', 'windowWidth', 'WINDOW_WIDTH'].map(names.wordsOf)).toEqual(
      Array(3).fill(['window', 'width']),
    );
  });

  it('reads a long number as an epoch time only under a name that means a time', () => {
    expect(['CREATED', 'updated_at', 'phone'].map((name) => values.isEpochTime(name, '1767225600'))).toEqual([
      true,
      true,
      false,
    ]);
  });
});
