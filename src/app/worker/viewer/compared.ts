import { baseName } from '../../../engine/base/home';
import { jsonEqual, type Json } from '../../../engine/base/json-value';
import { cut } from '../../../engine/base/shown';
import type { HomeViews, Recording } from '../../../engine/capture/types';
import type { Archive } from '../../../engine/formats/archive/model';
import type { Media } from '../../../engine/formats/audio/model';
import { hasDecoder, levelAt, soundOf } from '../../../engine/formats/audio/sound';
import type { Bookmark, Bookmarks } from '../../../engine/formats/bookmarks/model';
import type { LensName } from '../../../engine/formats/lens';
import { FLAGS, type Mail } from '../../../engine/formats/mail/model';
import { hasSameContent } from '../../../engine/formats/pdf/likeness';
import type { Pdf } from '../../../engine/formats/pdf/model';
import { isUpkeep } from '../../../engine/formats/settings/keys';
import type { Settings } from '../../../engine/formats/settings/model';
import { finder, lastOnly, sidesOf, viewOf, windowOf } from './source';
import type { ComparedItem, ComparedRow, Rows, RowsQuestion } from './types';

/** `key` pairs it with its like in the other state, and `facts` tell whether it changed. */
type Item = ComparedItem & { key: string; facts: Json };

const WAVE_BARS = 96;
const PAGE_CHARACTERS = 900;

const ITEMS: Partial<Record<LensName, (view: never, views: HomeViews, file: string) => Item[]>> = {
  pdf: pdfItems,
  audio: audioItems,
  mail: mailItems,
  settings: settingItems,
  archive: archiveItems,
  bookmarks: ({ bookmarks }: Bookmarks) => bookmarkItems(bookmarks, [], ''),
};

/** The lens whose items are shown side by side, even where checks read the file as it is stored. */
export function comparedLens(states: readonly HomeViews[], file: string): LensName | undefined {
  return (Object.keys(ITEMS) as LensName[]).find((lens) =>
    states.some((views) => viewOf(views, file, lens) !== undefined),
  );
}

const lastRows = lastOnly<ComparedRow[]>();

/** The seed on the left and a later state on the right. */
export function comparedRows(recording: Recording, question: RowsQuestion): Rows<ComparedRow> {
  const { file, state, search } = question;
  const rows = lastRows(recording, [file, state, search], () => {
    const { shown, other } = sidesOf(recording, state);
    const states = state === 'seed' ? [shown, other] : [other, shown];
    const lens = comparedLens(states, file)!;
    const [before, after] = states.map((views) => {
      const view = viewOf<never>(views, file, lens);
      return view === undefined ? [] : ITEMS[lens]!(view, views, file);
    }) as [Item[], Item[]];
    const paired = lens === 'pdf' ? withOrigins(pair(before, after), states, file) : pair(before, after);
    const holds = finder(search);
    const found = paired.filter((row) =>
      [row.before, row.after].some((it) => it && holds(`${it.title} ${it.detail} ${it.page?.text ?? ''}`)),
    );
    // A store has hundreds of keys, in no order that means anything.
    return lens === 'settings'
      ? [...found.filter((it) => it.mark), ...found.filter((it) => !it.mark)]
      : found;
  });
  return windowOf(
    rows,
    question,
    rows.findIndex((it) => it.mark),
    (row) => row,
  );
}

function pair(before: readonly Item[], after: readonly Item[]): ComparedRow[] {
  const left = new Map<string, number[]>();
  before.forEach(({ key }, index) => (left.get(key) ?? left.set(key, []).get(key)!).push(index));
  const partners = after.map(({ key }) => left.get(key)?.shift());
  const removed = new Set([...left.values()].flat());
  const rows: ComparedRow[] = [];
  let next = 0;
  const flush = (until: number): void => {
    for (; next < until; next++)
      if (removed.has(next)) rows.push({ before: plain(before[next]!), mark: 'removed' });
  };
  after.forEach((item, index) => {
    const partner = before[partners[index] ?? -1];
    flush(partners[index] ?? 0);
    const mark = !partner ? 'added' : jsonEqual(partner.facts, item.facts) ? undefined : 'changed';
    rows.push({ before: partner && plain(partner), after: plain(item), mark });
  });
  flush(before.length);
  return rows;
}

function plain({ title, detail, path, page, wave }: Item): ComparedItem {
  return { title, detail, path, page, wave };
}

/** Beside a new page, the seed's page that it was taken from. */
function withOrigins(rows: ComparedRow[], [seed, end]: HomeViews[], file: string): ComparedRow[] {
  const made = viewOf<Pdf>(end!, file, 'pdf');
  const pages = seed!.home.paths.flatMap((path) => {
    const pdf = path !== file && seed!.lensFor(path) === 'pdf' ? viewOf<Pdf>(seed!, path, 'pdf') : undefined;
    return pdf ? pdfItems({ pages: pdf.pages }).map((item, i) => ({ item, path, page: pdf.pages[i]! })) : [];
  });
  const byKey = new Map(pages.toReversed().map((it) => [it.item.key, it]));
  return rows.map((row) => {
    const page = row.after?.page && !row.before ? made!.pages[Number(row.after.path![1])]! : undefined;
    const origin = page && byKey.get(pdfItems({ pages: [page] })[0]!.key);
    if (!origin || !hasSameContent(origin.page, page)) return row;
    return {
      ...row,
      before: {
        ...plain(origin.item),
        title: `${origin.item.title} of ${baseName(origin.path)}`,
        path: undefined,
      },
    };
  });
}

function valueItem(path: string[], title: string, value: Json): Item {
  return {
    key: path.join('/'),
    facts: value,
    path,
    title,
    detail: cut(typeof value === 'string' ? value : JSON.stringify(value), 300),
  };
}

function pdfItems({ pages, fields = {}, title }: Pdf): Item[] {
  return [
    ...(title ? [valueItem(['title'], 'Title', title)] : []),
    ...Object.entries(fields).map(([name, value]) => valueItem(['fields', name], name, value)),
    ...pages.map(({ text, width, height, rotation = 0, pictures, annotations = [] }, index): Item => ({
      key: `${text.replace(/\s/g, '')} ${pictures?.length}`,
      facts: [index, width, height, rotation, annotations],
      path: ['pages', String(index), 'text'],
      title: `Page ${index + 1}`,
      detail: [
        rotation && `turned by ${rotation}°`,
        ...annotations.map((it) => `${it.type}: ${it.text ?? it.on ?? ''}`),
      ]
        .filter(Boolean)
        .join(', '),
      page: {
        text: cut(text, PAGE_CHARACTERS),
        width,
        height,
        rotation,
        picture: text ? undefined : pictures?.[0],
      },
    })),
  ];
}

function audioItems(
  { kind, seconds, channels, sample_rate, video, tags, covers, content }: Media,
  views: HomeViews,
  file: string,
): Item[] {
  const facts = [
    kind.toUpperCase(),
    seconds !== undefined && `${seconds} s`,
    video?.width && `${video.width} × ${video.height}`,
    channels && (['mono', 'stereo'][channels - 1] ?? `${channels} channels`),
    sample_rate && `${sample_rate / 1000} kHz`,
  ];
  return [
    {
      key: 'sound',
      facts: content,
      path: ['seconds'],
      title: video ? 'Video' : 'Sound',
      detail: facts.filter(Boolean).join(', '),
      wave: waveOf(views.parsed(file)!.bytes),
    },
    ...Object.entries(tags).map(([name, value]) => valueItem(['tags', name], name.replace('_', ' '), value)),
    ...(covers
      ? [{ ...valueItem(['covers'], 'cover', covers), detail: `Picture ${covers.join(', ')}` }]
      : []),
  ];
}

function waveOf(bytes: Uint8Array): number[] | undefined {
  try {
    const sound = hasDecoder(bytes) ? soundOf(bytes) : undefined;
    const bars = new Array<number>(WAVE_BARS).fill(0);
    for (let step = 0; sound && step < sound.steps; step++) {
      const bar = Math.floor((step * WAVE_BARS) / sound.steps);
      bars[bar] = Math.max(bars[bar]!, Math.min(1, Math.sqrt(levelAt(sound, step))));
    }
    return sound && bars;
  } catch {
    // Its tags can still be shown.
    return undefined;
  }
}

function mailItems({ messages }: Mail): Item[] {
  return messages.map((message, index) => ({
    key: message.id,
    facts: message,
    path: ['messages', String(index), 'subject'],
    title: message.subject || '(no subject)',
    detail: [
      message.from?.replace(/ <.*/, ''),
      message.date?.slice(0, 10),
      ...FLAGS.filter((it) => message[it]),
      ...(message.tags ?? []),
    ]
      .filter(Boolean)
      .join(' · '),
  }));
}

function settingItems({ store, values, types }: Settings): Item[] {
  return Object.entries(values)
    .filter(([key]) => !isUpkeep(store, key))
    .map(([key, value]) => ({
      ...valueItem(['values', key], key, value),
      facts: [value, types?.[key] ?? null],
    }));
}

function archiveItems({ files }: Archive): Item[] {
  return files.map(({ name, size, content }, index) => ({
    key: name,
    facts: content,
    path: ['files', String(index), 'name'],
    title: name,
    detail: `${size.toLocaleString('en-GB')} bytes`,
  }));
}

function bookmarkItems(bookmarks: readonly Bookmark[], above: string[], folder: string): Item[] {
  return bookmarks.flatMap(({ name, url, bookmarks: inside }, index) => {
    const path = [...above, 'bookmarks', String(index)];
    const own: Item = {
      key: url ?? `${folder}/${name}`,
      facts: [name, folder],
      path: [...path, 'name'],
      title: folder + name,
      detail: url ?? 'Folder',
    };
    return [own, ...bookmarkItems(inside ?? [], path, `${folder}${name} › `)];
  });
}
