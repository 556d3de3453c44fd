import type { Json } from '../../../engine/base/json-value';
import { FILE, texts } from './shared-fields';
import type { Entry, FieldEntry, KindForm } from './spec';

function input(
  kind: 'text' | 'code' | 'number' | 'flag' | 'file' | 'value',
): (key: string, label: string, hint?: string) => FieldEntry {
  return (key, label, hint) => ({ key, label, hint, input: kind });
}

const [text, code, number, flag, file] = [
  input('text'),
  input('code'),
  input('number'),
  input('flag'),
  input('file'),
];

function required(entry: FieldEntry): FieldEntry {
  return { ...entry, required: true };
}

/** The first label stands for no value. */
function select(key: string, label: string, unset: string, ...options: [Json, string][]): FieldEntry {
  return { key, label, input: 'select', options: [[undefined, unset], ...options] };
}

function direction(key: string, label: string, more: string, less: string): FieldEntry {
  return select(key, label, 'As it was', ['more', more], ['less', less]);
}

function records(key: string, label: string, item: string, fresh: Json, entries: Entry[]): FieldEntry {
  return {
    key,
    label,
    input: 'list',
    item: { label: item, input: 'group', entries },
    fresh,
    add: `Add ${/^[aeiou]/i.test(item) ? 'an' : 'a'} ${item.toLowerCase()}`,
  };
}

function map(key: string, label: string, name: FieldEntry, item: FieldEntry, add: string): FieldEntry {
  return { key, label, input: 'map', name, item: required(item), fresh: '', add };
}

const TURN = select(
  'turn',
  'Turned',
  'Not turned',
  [90, 'A quarter turn clockwise'],
  [180, 'Upside down'],
  [270, 'A quarter turn anticlockwise'],
);
const FROM = file('from', 'Made from', 'A file of the seed. With none, it must be like the recorded result.');
const FILES = required(texts('files', 'Files', 'File', 'file'));
const ANY_NAME = flag('any_name', 'It may have any new name');
const FOLDER = { ...FILE, label: 'Folder' };
const TAGS = map('tags', 'Tags', code('', 'Tag'), text('', 'Value'), 'Add a tag');
const STORE = { ...FILE, label: 'Mail store', hint: 'The folder that holds the mail folders.' };
const MESSAGE: Entry[] = [text('subject', 'Subject'), text('from', 'Sender'), code('id', 'Message-ID')];

const BOOKMARK: Entry[] = [
  required(text('folder', 'Folder')),
  text('name', 'Name'),
  code('url', 'Address', 'With none, it is a folder.'),
  texts('tags', 'Tags', 'Tag'),
];
const BOOKMARKS = [
  records('added', 'Added', 'New bookmark', { folder: '' }, BOOKMARK),
  records('removed', 'Removed', 'Old bookmark', { folder: '' }, BOOKMARK),
  FILE,
];

export const DESKTOP_KINDS = {
  picture_like: {
    label: 'A picture shows',
    group: 'Pictures, PDF and sound',
    blank: {},
    entries: [
      FILE,
      FROM,
      TURN,
      number('width', 'Width'),
      number('height', 'Height'),
      direction('brightness', 'Brightness', 'Lighter', 'Darker'),
    ],
    more: [
      select(
        'flip',
        'Flipped',
        'Not flipped',
        ['horizontal', 'Left to right'],
        ['vertical', 'Top to bottom'],
      ),
      {
        key: 'crop',
        label: 'Cropped to',
        input: 'group',
        entries: [
          number('x', 'Crop from the left'),
          number('y', 'Crop from the top'),
          number('width', 'Crop width'),
          number('height', 'Crop height'),
        ],
      },
      number('overlap', 'Share of the crop that must agree', 'From 0 to 1.'),
      flag('around', 'Any crop around its middle'),
      number('ratio', 'Width of the crop over its height'),
      flag('or_smaller', 'It may be smaller'),
      number('max_bytes', 'Most bytes'),
      direction('contrast', 'Contrast', 'Higher', 'Lower'),
      direction('saturation', 'Saturation', 'Higher', 'Lower'),
      direction('sharpness', 'Sharpness', 'Sharper', 'Blurred'),
      number('by', 'By about', 'Points of 100. With none, any plain change.'),
      select(
        'colors',
        'Colours',
        'As they were',
        ['grey', 'Shades of grey'],
        ['inverted', 'Inverted'],
        ['palette', 'A palette'],
      ),
      ANY_NAME,
      flag('cut_out', 'The transparent outline may differ a little'),
    ],
  },
  pdf_pages: {
    label: 'A PDF has these pages',
    group: 'Pictures, PDF and sound',
    blank: { pages: [{ from: '' }] },
    entries: [
      FILE,
      required(
        records('pages', 'Pages, in order', 'Part', { from: '' }, [
          required(file('from', 'From')),
          code('pages', 'Pages', 'Such as 1-3,5. With none, all.'),
          TURN,
        ]),
      ),
    ],
    more: [
      map('fields', 'Form fields that change', code('', 'Field'), text('', 'Value'), 'Add a field'),
      records('annotations', 'Annotations that are added', 'Annotation', { page: 1 }, [
        required(number('page', 'Page')),
        code('type', 'Type', 'Such as highlight or text.'),
        text('text', 'Words that it holds'),
        text('on', 'Words that it marks'),
      ]),
      text('title', 'Title'),
      text('author', 'Author'),
      ANY_NAME,
    ],
  },
  pdf_like: {
    label: 'A PDF reads as recorded',
    group: 'Pictures, PDF and sound',
    blank: {},
    entries: [
      FILE,
      file('from', 'Exported from', 'Headers and footers that this document lacks may then differ.'),
    ],
    more: [
      flag('any_layout', 'Any number of pages'),
      ANY_NAME,
      flag('same_paper', 'The same paper size'),
      text('title', 'Title'),
    ],
  },
  sound_like: {
    label: 'A sound is',
    group: 'Pictures, PDF and sound',
    blank: {},
    entries: [FILE, FROM, number('start', 'From second'), number('end', 'To second')],
    more: [
      number('tolerance', 'Within seconds'),
      direction('volume', 'Volume', 'Louder', 'Quieter'),
      number('by', 'By decibels'),
      number('channels', 'Channels'),
      number('sample_rate', 'Samples a second'),
      ANY_NAME,
      number('bitrate', 'Kilobits a second'),
      TAGS,
    ],
  },
  tagged: {
    label: 'A sound file has tags',
    group: 'Pictures, PDF and sound',
    blank: { tags: { title: '' } },
    entries: [FILE, { ...TAGS, hint: 'An empty value removes the tag. All others must stay.' }],
    more: [file('cover', 'Cover'), file('from', 'Its name in the seed')],
  },
  mail_filed: {
    label: 'Messages are filed or marked',
    group: 'Mail',
    blank: { messages: [], from: 'Inbox' },
    entries: [
      required(records('messages', 'Messages', 'Message', {}, MESSAGE)),
      text('from', 'Out of the folder'),
      text('to', 'Into the folder'),
      STORE,
    ],
    more: [
      flag('for_good', 'Not even in the trash'),
      select('read', 'Read', 'Either', [true, 'Read'], [false, 'Unread']),
      select('flagged', 'Flagged', 'As it was', [true, 'Flagged'], [false, 'Not flagged']),
      texts('tags', 'Tags', 'Tag', 'code'),
    ],
  },
  mail_written: {
    label: 'A message is written',
    group: 'Mail',
    blank: { folder: 'Drafts' },
    entries: [
      required(text('folder', 'In the folder')),
      texts('to', 'To', 'Recipient'),
      text('subject', 'Subject'),
      texts('holds', 'Its text holds', 'Phrase'),
      STORE,
    ],
    more: [
      texts('cc', 'Cc', 'Copy'),
      texts('bcc', 'Bcc', 'Blind copy'),
      texts('attachments', 'Attachments', 'File', 'file'),
      code('reply_to', 'Answers the Message-ID'),
    ],
  },
  mail_folder: {
    label: 'A mail folder exists',
    group: 'Mail',
    blank: { folder: '' },
    entries: [required(text('folder', 'Mail folder')), flag('absent', 'It must not exist'), STORE],
  },
  mail_unchanged: {
    label: 'Other mail is unchanged',
    group: 'Mail',
    blank: {},
    entries: [records('apart_from', 'Apart from', 'Message', {}, MESSAGE), STORE],
    more: [
      texts('folders', 'Folders that may come or go', 'Folder'),
      number('new_messages', 'New messages allowed'),
      flag('watch_read', 'Opening a message is a change'),
    ],
  },
  setting: {
    label: 'A setting is',
    group: 'Settings',
    blank: { key: '', value: '' },
    entries: [required(code('key', 'Key')), input('value')('value', 'Value'), FILE],
    more: [
      code('type', 'Type in dconf', 'Such as u or as.'),
      flag('or_unset', 'It may also be unset'),
      flag('any_order', 'A list in any order'),
    ],
  },
  settings_unchanged: {
    label: 'Other settings are unchanged',
    group: 'Settings',
    blank: {},
    entries: [texts('apart_from', 'Apart from', 'Key', 'code'), FILE],
    more: [
      select('new_keys', 'New keys', 'The usual', ['defaults', 'Defaults and window state'], ['any', 'Any']),
      texts('under', 'Only keys that start with', 'Prefix', 'code'),
    ],
  },
  bookmarked: { label: 'Bookmarks are added or removed', group: 'Settings', blank: {}, entries: BOOKMARKS },
  bookmarks_unchanged: {
    label: 'Other bookmarks are unchanged',
    group: 'Settings',
    blank: {},
    entries: BOOKMARKS,
  },
  packed: {
    label: 'An archive holds',
    group: 'Files',
    blank: { entries: { '': '' } },
    entries: [
      FILE,
      required(map('entries', 'Entries', code('', 'Name'), file('', 'File of the seed'), 'Add an entry')),
      ANY_NAME,
      flag('any_folder', 'In any one folder, or in none'),
    ],
  },
  unpacked: {
    label: 'An archive is unpacked',
    group: 'Files',
    blank: { to: '' },
    entries: [{ ...FILE, label: 'Archive' }, required(file('to', 'Into the folder'))],
    more: [code('strip', 'Without its folder'), texts('only', 'Only these entries', 'Name', 'code')],
  },
  files_moved: {
    label: 'Files are moved or copied',
    group: 'Files',
    blank: { moves: { '': '' } },
    entries: [
      required(map('moves', 'Files', file('', 'New path'), file('', 'Path in the seed'), 'Add a file')),
      flag('any_name', 'Their new folder may have any name'),
      flag('copied', 'The originals stay'),
    ],
  },
  files_deleted: { label: 'Files are deleted', group: 'Files', blank: { files: [''] }, entries: [FILES] },
  folder_present: { label: 'A folder exists', group: 'Files', blank: {}, entries: [FOLDER] },
  folder_absent: { label: 'A folder is gone', group: 'Files', blank: {}, entries: [FOLDER] },
  no_other_files: { label: 'A folder holds nothing else', group: 'Files', blank: {}, entries: [FOLDER] },
  file_mode: {
    label: 'Files have a mode',
    group: 'Files',
    blank: { files: [''], mode: 'u+x' },
    entries: [FILES, required(code('mode', 'Mode', 'As chmod spells it: 644, u+x or go-w.'))],
  },
  link: {
    label: 'A link leads to',
    group: 'Files',
    blank: { target: '' },
    entries: [{ ...FILE, label: 'Link' }, required(file('target', 'Leads to'))],
  },
  schema_present: {
    label: 'A table, index, view or trigger exists',
    group: 'Databases',
    blank: { sql: '' },
    entries: [
      required(code('sql', 'Its CREATE statement', 'In any spelling.')),
      code('name', 'Name', 'With none, any name will do.'),
      FILE,
    ],
  },
  schema_absent: {
    label: 'A table, index, view or trigger is gone',
    group: 'Databases',
    blank: { name: '' },
    entries: [required(code('name', 'Name')), FILE],
  },
} satisfies Record<string, KindForm>;
