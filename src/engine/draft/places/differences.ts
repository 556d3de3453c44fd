import { printSelector } from '../../pointer/selector';
import { sameBytes } from '../../base/home';
import type { Json } from '../../base/json-value';
import type { Format, KeyFileView, ParsedFile, XmlView } from '../../formats/types';
import { jsonDifferences, keyFileDifferences } from '../json/differences';
import { kindOf } from './places';
import type { DraftDifference, EntryDifference, Origin } from './types';
import { xmlDifferences } from '../xml/differences';

/** Whether a file of this format is compared place by place. */
export function hasPlaces(format: Format | null | undefined): boolean {
  return format === 'xml' || format === 'json' || format === 'keyfile' || format === 'zip';
}

/** Every difference between two versions of an XML, JSON, key or zip file. One of them may be missing. */
export function differencesOf(
  seed: ParsedFile | undefined,
  end: ParsedFile | undefined,
  origin: Origin = { segments: [] },
): DraftDifference[] {
  const views = <View>(): [View | undefined, View | undefined] => [seed?.view as View, end?.view as View];
  switch ((end ?? seed)?.format) {
    case 'xml':
      return xmlDifferences(views<XmlView>()[0]?.root, views<XmlView>()[1]?.root, origin);
    case 'json':
      return jsonDifferences(...views<Json>(), origin);
    case 'keyfile':
      return keyFileDifferences(...views<KeyFileView>(), origin);
    case 'zip':
      return archiveDifferences(seed?.entries ?? new Map(), end?.entries ?? new Map());
    default:
      return [];
  }
}

type Entries = ReadonlyMap<string, ParsedFile>;

function archiveDifferences(seedEntries: Entries, endEntries: Entries): DraftDifference[] {
  return [...new Set([...endEntries.keys(), ...seedEntries.keys()])].flatMap((name) => {
    const [seed, end] = [seedEntries.get(name), endEntries.get(name)];
    if (seed && end && sameBytes(seed.bytes, end.bytes)) return [];
    const segments = ['entries', printSelector([{ key: 'name', value: name }])];
    const origin = { segments: [...segments, 'view'], entry: name };
    const readable = !!end && end.view !== undefined && hasPlaces(end.format);
    if (readable && seed?.view !== undefined && seed.format === end.format)
      return differencesOf(seed, end, origin);
    const whole: EntryDifference = {
      part: 'entry',
      kind: kindOf(seed, end),
      key: name,
      place: { parent: undefined, origin, label: '', titles: [], reachable: true, segments },
      before: seed && summaryOf(seed),
      after: end && summaryOf(end),
      inside: readable ? differencesOf(undefined, end, origin).flatMap((it) => it.inside ?? it) : undefined,
    };
    return [whole];
  });
}

function summaryOf({ name, bytes, format, text }: ParsedFile): Json {
  return text?.content ?? { name, size: bytes.length, format };
}
