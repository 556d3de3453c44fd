import { encode as encodePng } from 'fast-png';
import type { HomeViews, Recording } from '../../../engine/capture/types';
import type { LensName } from '../../../engine/formats/lens';
import { pictureOf as decodedPicture } from '../../../engine/formats/picture/picture';
import type { Workbook } from '../../../engine/formats/workbook/model';
import { parsePointer } from '../../../engine/pointer/pointer';
import { extensionOf } from '../../../engine/base/home';
import { jsonEqual, own, type Json } from '../../../engine/base/json-value';
import type { SqliteView } from '../../../engine/formats/types';
import { comparedLens } from './compared';
import { nearestPosition, sidesOf, viewOf } from './source';
import type { DocumentFacts, Mode, Source, Viewing } from './types';

/** A lens that is not listed shows as fields. */
const LENS_MODES: Partial<Record<LensName, Mode[]>> = {
  workbook: ['grid', 'fields'],
  table: ['grid'],
  document: ['paragraphs', 'fields'],
  slides: ['slides', 'fields'],
};

type Picture = { bytes: Uint8Array; mediaType: string };

const PICTURE_TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.svgz': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.bmp': 'image/bmp',
};

export function documentFacts(recording: Recording, { file, state, focus }: Viewing): DocumentFacts {
  const { shown, other } = sidesOf(recording, state);
  const stored = shown.open(file);
  const lens = shown.lensFor(file);
  const seen = lens && shown.open(file, lens);
  const format = stored.kind === 'view' ? stored.format : undefined;
  const modes: Mode[] = lens && seen?.kind === 'view' ? [...(LENS_MODES[lens] ?? ['fields'])] : [];
  const compared = comparedLens([shown, other], file);
  // A flat file of settings is first of all a text.
  const comparesFirst =
    compared && (format === undefined || lens === compared || !shown.parsed(file)?.readsAsLines);
  if (comparesFirst) modes.unshift('compared');
  if (format === 'sqlite') modes.push('grid');
  else if (format && format !== 'text') modes.push('tree');
  // A photo is looked at first. A drawing opens as its tree, where its values can be clicked.
  if (pictureOf(shown, file)) modes.splice(lens === 'picture' ? 0 : modes.length, 0, 'picture');
  if ((shown.parsed(file) ?? other.parsed(file))?.text) modes.push('lines');
  if (compared && !comparesFirst) modes.push('compared');

  const parts = partsOf(shown, file);
  const others = new Map(partsOf(other, file));
  const changedPart = parts.findIndex(([name, content]) => !jsonEqual(content, others.get(name)));
  const focused = parsePointer(nearestPosition(viewOf(shown, file, focus?.lens), focus?.pointer) ?? '');
  const focusPart =
    focused[0] === 'sheets' ? Number(focused[1] ?? -1) : parts.findIndex(([name]) => name === focused[1]);
  const storedMode =
    focus && !focus.lens ? modes.find((mode) => mode === (format === 'text' ? 'lines' : 'tree')) : undefined;
  const isDrawn =
    focused.length === 0 ||
    !focus?.lens ||
    focus.lens === compared ||
    /^(sheets\/\d+\/cells|rows|paragraphs|tables|slides|header)/.test(focused.join('/'));
  const unread = seen?.kind === 'unviewable' ? seen : modes.length === 0 ? stored : undefined;
  return {
    modes,
    lens,
    comparedLens: compared,
    parts: parts.map(([name]) => name),
    focusMode: storedMode ?? (isDrawn || !modes.includes('fields') ? modes[0] : 'fields'),
    takesLineChecks: (shown.parsed(file) ?? other.parsed(file))?.readsAsLines ?? false,
    focusPart: Math.max(0, focusPart < 0 ? changedPart : focusPart),
    note:
      stored.kind === 'absent'
        ? `This file does not exist in ${state}.`
        : unread?.kind === 'unviewable'
          ? `This file cannot be shown: ${unread.reason}.`
          : undefined,
  };
}

function partsOf(views: HomeViews, file: string): [string, Json][] {
  if (views.parsed(file)?.format === 'sqlite')
    return Object.entries(viewOf<SqliteView>(views, file)?.tables ?? {});
  if (views.lensFor(file) !== 'workbook') return [];
  return (
    viewOf<Workbook>(views, file, 'workbook')?.sheets.map(({ name, cells }) => [name, cells as Json]) ?? []
  );
}

export function pictureIn(recording: Recording, { file, state }: Source): Blob | undefined {
  return blobOf(pictureOf(sidesOf(recording, state).shown, file));
}

export function screenshotsOf({ seed, end }: Recording): { seed?: Blob; end?: Blob } {
  return { seed: blobOf(seed.screenshot), end: blobOf(end.screenshot) };
}

function blobOf(picture: Picture | undefined): Blob | undefined {
  return picture && new Blob([picture.bytes as Uint8Array<ArrayBuffer>], { type: picture.mediaType });
}

function pictureOf(views: HomeViews, file: string): Picture | undefined {
  const mediaType = own(PICTURE_TYPES, extensionOf(file));
  const bytes = mediaType ? views.parsed(file)?.bytes : undefined;
  if (mediaType && bytes) return { bytes, mediaType };
  if (viewOf(views, file, 'picture') === undefined) return undefined;
  // Browsers do not draw TIFF.
  return { bytes: encodePng(decodedPicture(views.parsed(file)!.bytes).pixels), mediaType: 'image/png' };
}
