import { parseSelector } from '../../pointer/selector';
import { quoted } from '../../pointer/words';
import { lookWords, readsRecording } from '../office';
import type { CheckKinds } from '../types';
import { inFileSentence, list, said } from '../wording';
import { gradeTextLook, gradeTextLookKept, type Targets } from './look';
import { gradeNewTable } from './new-table';
import { gradeNewText } from './new-text';
import { gradePlaced } from './placed';
import type { TextCheck, TextCheckOf } from './schema';
import type { Between } from './scope';

export const kinds: CheckKinds<TextCheck> = {
  text_look: {
    grade: gradeTextLook,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, `${targetWords(check)} must have ${lookWords(check.look)}`),
  },
  text_look_kept: {
    grade: gradeTextLookKept,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, 'the other text looks as it did, and new text can be read'),
  },
  new_text: {
    grade: gradeNewText,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describeNewText(check)),
  },
  new_table: {
    grade: gradeNewTable,
    reads: readsRecording,
    sentence: (check) =>
      inFileSentence(
        check,
        `a new table${whereWords(check)} gives ${list(check.rows.map((row) => row.join(' ').trim()))}, in ${check.ordered_by ? 'this' : 'any'} order`,
      ),
  },
  placed: {
    grade: gradePlaced,
    reads: readsRecording,
    sentence: (check) => inFileSentence(check, describePlaced(check)),
    fault: ({ shape }) => (parseSelector(shape) ? undefined : `its shape ${shape} is not a selector`),
  },
};

export function whereWords({ slides, after, before }: Between & { slides?: number[] }): string {
  const onSlides = slides ? ` on slide${slides.length > 1 ? 's' : ''} ${list(slides.map(String))}` : '';
  if (after && before) return `${onSlides} between ${quoted(after)} and ${quoted(before)}`;
  return onSlides + (after ? ` after ${quoted(after)}` : before ? ` before ${quoted(before)}` : '');
}

export function targetWords({ of, slides, paragraphs, texts }: Targets): string {
  const named = texts ?? paragraphs;
  if (named)
    return `${texts ? '' : `the paragraph${named.length > 1 ? 's' : ''} `}${list(named.map((it) => quoted(it)))}${whereWords({ slides })}`;
  if (!of && !slides) return 'the text that the recording restyles';
  return (!of || of === 'all text' ? 'all the text' : `the ${of}`) + whereWords({ slides });
}

function describeNewText(check: TextCheckOf<'new_text'>): string {
  const phrase = (text: string): string => (text === '{page}' ? 'the page number' : quoted(text));
  const claims = [
    check.title && (check.title === '*' ? 'has a title' : `is titled ${quoted(check.title)}`),
    check.says && `says ${check.exactly ? 'just ' : ''}${list(check.says.map(phrase))}`,
    check.words && `mentions ${list(check.words.map(said))}`,
    check.some_words && `speaks of ${list(check.some_words.map(said))}`,
  ].filter((it) => typeof it === 'string');
  const where = `${check.in && check.in !== 'body' ? ` in the ${check.in}` : ''}${check.on ? ` on ${quoted(check.on)}` : ''}${whereWords(check)}`;
  return claims.length > 0 ? `new text${where} ${list(claims)}` : `there is new text${where}`;
}

export function shapeWords(selector: string): string {
  const conditions = new Map(parseSelector(selector)?.map(({ key, value }) => [key, value]));
  const name = conditions.get('name') ?? conditions.get('text');
  const kind =
    conditions.get('role') ?? (conditions.has('content') ? 'image' : conditions.get('kind')) ?? 'shape';
  return `the ${kind.replace('image', 'picture').replace(/^text$/, 'text box')}${name ? ` ${quoted(name)}` : ''}`;
}

function describePlaced(check: TextCheckOf<'placed'>): string {
  const claims = [
    check.regions && `lies in the ${check.regions.join(' ')}`,
    check.size && (check.size === 'same' ? 'keeps its size' : `is ${check.size}`),
    check.width && `is ${check.width} cm wide`,
    check.height && `is ${check.height} cm high`,
    check.proportions && 'is not distorted',
    check.clear_of_text && 'covers no text',
  ].filter((it) => typeof it === 'string');
  return `${shapeWords(check.shape)}${whereWords(check)} ${list(claims) || 'can be seen'}`;
}
