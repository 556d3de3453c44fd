import { instructionOf } from './values';

/** What a prompt fixes that right solutions would otherwise vary in. */
export interface Intent {
  /** Where in a list something goes. */
  order: boolean;
  /** Which part of a text it goes into. */
  section: boolean;
  /** Where on a page it lies, by numbers or by alignment. */
  place: boolean;
  /** Its size. */
  extent: boolean;
  /** How a number is shown. */
  numberFormat: boolean;
  /** That something is to be copied. */
  copy: boolean;
  /** That every one of something is to change. */
  everything: boolean;
  /** The time of day. */
  clock: boolean;
}

const ORDINAL = String.raw`first|second|third|fourth|fifth|sixth|seventh|\d+(?:st|nd|rd|th)|last|final|top|bottom`;
const UNIT = String.raw`\d ?(?:mm|cm|in\b|inch|pt|px|pixel|point|unit|mil|metre|meter)`;

const SAYS: Record<keyof Intent, RegExp> = {
  order: new RegExp(
    [
      String.raw`\b(?:after|before)\b(?! (?:that|you|\w+ing\b|sav|clos|quit|exit|noon|midnight|lunch|\w+day\b|next (?:week|month)|\d\d?(?::|(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m))))`,
      String.raw`\b(?:between|above|below|beneath|underneath|behind|next to|in front|ahead of|(?<!the )following|preceding)\b(?! ?:| \d+ and \d)`,
      String.raw`\b(?:put|make|move|place|list|insert|add)\b[^.]* (?:${ORDINAL})(?=[.,;]| and | in | on |$)|\b(?:at|to) (?:the head|index \d)`,
      String.raw`\b(?:as|becomes?|is|be|it|comes?) (?:the |a |its |a new |the new )?(?:${ORDINAL})\b`,
      String.raw`\b(?:at|to|on) (?:the )?(?:very )?(?:end|top|bottom|start|beginning|front|back)\b(?=[.,;:]|$| (?:of|and|in|as|so|with|then|line|row)\b)`,
      String.raw`\bnew (?:${ORDINAL})\b|\b(?:in|to|at) (?:the )?(?:(?:${ORDINAL}) (?:place|position)|(?:position|row|line) \d)`,
      String.raw`\b(?:append|prepend|sort|reorder|(?:re)?arrange|swap|reverse|alphabetical|(?:for|back)ward\b)`,
      String.raw`\b(?:(?:in|into) (?:this|that|the|\w+)|(?:change|reverse|swap) the) order\b|\b(?:start|begin|end) the \w+ with|\bmove\b.* (?:up|down)\b`,
    ].join('|'),
  ),
  section: /\b(?:under|section|heading|chapter|paragraph|block|group|(?:that|this|same|“”) list|list “”)/,
  place: new RegExp(
    String.raw`\b[xy] ?(?:[=:]|to|of|at|position|coordinate)? ?-?\d|\(\s*-?[\d.]+\s*,\s*-?[\d.]+|\bat -?[\d.]+ ?, ?-?\d|coordinates|` +
      String.raw`${UNIT}\w* (?:from|to the|left|right|up|down|higher|lower|above|below)|\b(?:align|cent(?:er|re)d?|distribute|rotate|flip|mirror)\b|\bposition\b[^.]*\d`,
  ),
  extent: new RegExp(
    String.raw`\b(?:width|height|wide|wider|high|tall|taller|narrow|narrower|size|resize|scale|radius|diameter|fit)\b|\d ?(?:x|×|by) ?\d|${UNIT}\w* (?:x|×|by|long)\b`,
  ),
  numberFormat:
    /\b(?:format(?:ted)?|decimals?|currency|percent(?:age)?|thousands|shown? as|display(?:ed)?)\b/,
  everything: /\b(?:all|every|each|both|them|whole|entire)\b(?! (?:else|the other|other))/,
  clock:
    /\d:\d\d|\d ?[ap]\.?m\b|\bat \d\d?\b(?![./]\d\d[./])|\b(?:noon|midnight|o'clock|hours?|minutes|times?|morning|afternoon|evening)\b/,
  copy: /\b(?:duplicate|copy|copies|clone|another|second|again|twice|repeat)\b/,
};

/** With no prompt, nothing is known to be free. */
export function intentOf(prompt: string): Intent {
  const instruction = instructionOf(prompt);
  const says = (what: keyof Intent): boolean => prompt.trim() === '' || SAYS[what].test(instruction);
  return {
    order: says('order'),
    section: says('section'),
    place: says('place'),
    extent: says('extent'),
    numberFormat: says('numberFormat'),
    everything: says('everything'),
    clock: says('clock'),
    copy: prompt.trim() !== '' && says('copy'),
  };
}

const PLACE_WORDS =
  /\b(left|right|top|bottom|above|below|beside|next to|near|corner|middle|edge|side|north|south|east|west|between|behind|inside|outside|move|drag|shift)\b/;
const RANK_WORDS = new RegExp(
  String.raw`\b(${ORDINAL}|end|start|beginning|head|order|position|so that|such that|making|as (the|its))\b`,
);
const ADDS =
  /\b(add|create|make|enter|insert|record|put|write|type|log|note|draw|place|book|schedule|tag|include|register|import|assign|link|connect|give)\b/;

/** Whether the words may say where on a page a thing goes. */
export function speaksOfPlace(instruction: string): boolean {
  return PLACE_WORDS.test(instruction);
}

/** Whether the words only ask for something to be added. A verb that we do not know may say where. */
export function onlyAdds(instruction: string): boolean {
  return ADDS.test(instruction) && !speaksOfRank(instruction);
}

/** Whether the words may say where in a list a thing goes. */
export function speaksOfRank(instruction: string): boolean {
  return RANK_WORDS.test(instruction) || SAYS.order.test(instruction);
}
