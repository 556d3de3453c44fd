import type { Box } from '../../formats/slides/model';
import { liesIn, type Region } from '../../formats/slides/regions';
import type { OfficePrompt } from './topics';

const REGION_WORDS: [RegExp, Region[]][] = [
  [/left(.hand)? half/, ['left half']],
  [/right(.hand)? half/, ['right half']],
  [/(top|upper) half/, ['top half']],
  [/(bottom|lower) half/, ['bottom half']],
  [/\bleft\b(?!(.hand)? half)/, ['left']],
  [/\bright\b(?!(.hand)? half)/, ['right']],
  [/\b(top|upper)\b(?! half)/, ['top']],
  [/\b(bottom|lower|foot)\b(?! half)/, ['bottom']],
  [/cent(re|er)|middle/, ['centre', 'middle']],
  [/(fill|cover)s? the (whole|entire|full)|full.?(slide|screen|page)/, ['whole slide']],
];

/** Undefined when the prompt places it by figures or by another shape, which only the recording can show. */
export function regionsOf(prompt: OfficePrompt, shape: Box, page: Box): Region[] | undefined {
  const { instruction } = prompt.evidence;
  if (
    !prompt.isEnglish ||
    /\b[xy] ?[=:\d]|\d ?(cm|mm|in)\w* (from|to the|up|down|left|right)|\balign|line[sd]? (\w+ )?up|same (place|position|spot)|even(ly)? spac/.test(
      instruction,
    )
  )
    return undefined;
  return REGION_WORDS.flatMap(([words, regions]) =>
    words.test(instruction) ? regions.filter((it) => liesIn(shape, it, page)) : [],
  );
}
