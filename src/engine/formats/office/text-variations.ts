import { isObject, type Json } from '../../base/json-value';
import type { Shape } from '../slides/model';
import type { Paragraph, TextTable } from './model';
import { nearShade, variationsOf } from './variations';

/** Every record in the lists of this name, at any depth. */
function membersOf<T>(view: Json | undefined, list: string, found: T[] = []): T[] {
  if (Array.isArray(view)) for (const member of view) membersOf(member, list, found);
  else if (isObject(view)) {
    for (const [name, value] of Object.entries(view)) {
      if (name === list) for (const member of [value].flat()) found.push(member as T);
      membersOf(value, list, found);
    }
  }
  return found;
}

/** Paragraphs with text, each with the seed's of the same text. */
function paragraphsOf(end: Json, seed: Json): [Paragraph, Paragraph | undefined][] {
  const old = new Map(membersOf<Paragraph>(seed, 'paragraphs').map((it) => [it.text, it]));
  return membersOf<Paragraph>(end, 'paragraphs').flatMap((it) =>
    it.text?.trim() ? [[it, old.get(it.text)]] : [],
  );
}

/** None when the edit also changed old text, which could not then be told from new. */
function newParagraphs(end: Json, seed: Json): Paragraph[] {
  const texts = new Set(membersOf<Paragraph>(end, 'paragraphs').map((it) => it.text));
  if (membersOf<Paragraph>(seed, 'paragraphs').some((it) => it.text && !texts.has(it.text))) return [];
  return paragraphsOf(end, seed).flatMap(([it, old]) => (old ? [] : it));
}

function recoloured(end: Json, seed: Json): [Paragraph, Paragraph][] {
  return paragraphsOf(end, seed).flatMap(([it, old]) =>
    old && it.color && it.color.startsWith('#') && it.color !== old.color ? [[it, old]] : [],
  );
}

function placedPictures(end: Json, seed: Json): Shape[] {
  const old = membersOf<Shape>(seed, 'shapes');
  const isAt = (a: Shape, b: Shape): boolean =>
    Math.abs(a.x! - b.x!) + Math.abs(a.y! - b.y!) + Math.abs(a.width! - b.width!) < 0.2;
  return membersOf<Shape>(end, 'shapes').filter(
    (it) => it.kind === 'image' && !old.some((other) => other.kind === 'image' && isAt(it, other)),
  );
}

export const variations = variationsOf<Json>([
  {
    code: 'text-restyled',
    title: 'The new text is in another font.',
    label: 'other',
    change: (end, seed) => newParagraphs(end, seed).forEach((it) => (it.font = 'DejaVu Sans Mono')),
  },
  {
    code: 'other-shade',
    title: 'The text is a slightly different shade.',
    label: 'other',
    question: 'shade',
    change: (end, seed) => recoloured(end, seed).forEach(([it]) => (it.color = nearShade(String(it.color)))),
  },
  {
    code: 'table-reordered',
    title: 'The last two rows of the new table have changed places.',
    label: 'other',
    change(end, seed) {
      const [tables, old] = [end, seed].map((view) => [
        ...membersOf<TextTable>(view, 'tables'),
        ...membersOf<TextTable>(view, 'table'),
      ]);
      const rows = old!.length === 0 ? tables![0]?.rows : undefined;
      if (rows && rows.length > 2) rows.push(...rows.splice(-2).reverse());
    },
  },
  {
    code: 'picture-nudged',
    title: 'The picture lies a millimetre lower.',
    label: 'other',
    change: (end, seed) => placedPictures(end, seed).forEach((it) => (it.y! += 0.1)),
  },
  {
    code: 'text-hidden',
    title: 'The new text is hidden.',
    label: 'wrong',
    change: (end, seed) => newParagraphs(end, seed).forEach((it) => (it.hidden = true)),
  },
  {
    code: 'colour-missed',
    title: 'One of the recoloured paragraphs was missed.',
    label: 'wrong',
    change(end, seed) {
      const [paragraph, old] = recoloured(end, seed).at(-1) ?? [];
      if (paragraph && old?.color) paragraph.color = old.color;
      else delete paragraph?.color;
    },
  },
  {
    code: 'picture-squashed',
    title: 'The picture is squashed to half its height.',
    label: 'wrong',
    change: (end, seed) => placedPictures(end, seed).forEach((it) => (it.height! /= 2)),
  },
]);
