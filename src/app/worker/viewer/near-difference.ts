import { cut } from '../../../engine/base/shown';

const CONTEXT = 40;

/** At most `length` characters of a text, taken from where it first differs from the other. */
export function nearDifference(text: string, other: string, length: number): string {
  if (Math.max(text.length, other.length) <= length) return text;
  let same = 0;
  while (same < text.length && text[same] === other[same]) same++;
  const rest = same > CONTEXT ? `…${text.slice(same - CONTEXT).replace(/^[\udc00-\udfff]/, '')}` : text;
  return cut(rest, length);
}
