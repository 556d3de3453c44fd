// What an English prompt speaks of. A topic that it does not speak of raises a question. In another language every
// topic counts as spoken of, which is the strict reading.
import { plainWords, wordsIn } from '../../base/words';
import { isEnglish, sentencesIn } from '../../task/prompt/clauses';
import { PromptEvidence } from '../prompt-evidence';

const any = (words: string): RegExp =>
  new RegExp(String.raw`\b(?:${words.trim().replace(/\s*\n\s*/g, '|')})`);

const TOPICS = {
  live: any(String.raw`formula|function\b|automatic|by itself|themselves|updat|recalc|dynamic|live\b|hard.?cod|linked|refer(s|ring|ence)|conditional
    (should|must|to|will|they|it) (still )?(follow|adjust|change|track|move|keep up)
    (stay|keep|remain)\w* (\w+ ){0,3}(right|correct|current|accurate|working|in step|in sync|up.to.date)
    (if|when|whenever|as|once|after|even)\b[^.]*\b(chang|edit|correct|adjust|alter|revis|tweak|amend|vary|varies|later|go(es)? (up|down)|(i|we|they|someone) (add|enter|type|fill|put|try))
    (may|might|will|could|going to|likely to|keeps?|often|still) (\w+ )?chang|(v|h|x)lookup|sumif|countif`),
  rounding: any(
    'round|nearest|decimal|digit|whole (number|pound|euro|dollar)|integer|exact|precis|cents?\\b|penn(y|ies)',
  ),
  ties: any(String.raw`ties?\b|tied|tie.?break|then\b|within|same\b|equal|level\b|second|secondar|and by`),
  order: any(
    'sort|order|rank|alphabetic|chronolog|(a|de)scending|top \\w+|(largest|biggest|highest|smallest|lowest|best|most|earliest|latest|oldest|newest)\\b[^.]*(first|top|last|down)',
  ),
  whichCopy: any(
    '(keep|leav|retain|stay)\\w*[^.]*\\b(first|last|latest|earliest|oldest|newest|recent|later|earlier|highest|lowest|top|bottom|original)|(first|last|latest|earliest|newest|later|earlier|recent)\\b[^.]*\\b(keep|stays?|counts?|wins?|occurrence)',
  ),
  removal: any('remov|delet|drop|replac|get rid|instead|in place|take out|lose\\b'),
  columnPlace: any(
    'column [a-z]\\b(?!\\s+(?:new|column))|next to|beside|between|(right|left) of|(at|to|on) the (far )?(end|right|left|start|front)|(first|last|next|final|second|third) (\\w+ )?column|(right|just|directly|straight|immediately) (after|before)|(after|before) (the )?\\S+( \\S+)? column|column[^.]* (after|before) ',
  ),
  below: any('total|under|below|beneath|bottom|rows?\\b|foot\\b|end of'),
  grandTotal: any(
    'grand|overall|altogether|total (row|line)|(total|sum) (at|of) (the bottom|all|everything)|total (under|below)',
  ),
  sheet: any('(work)?sheets?\\b|tabs?\\b'),
  nothingElse: any(
    '(nothing|anything|everything) else|(don.t|do not|never) (touch|change|alter|reformat)|(format\\w*|look) (as it is|alone|unchanged)|keep the (format|look)',
  ),
  margins: any('margin|cent(re|er)'),
  merging: any('merg|across|span'),
  pivot: any('pivot'),
  refusal: any(
    'only|nothing else|anything else|refus|reject|block|prevent|stop|restrict|limit|must\\b|not (accept|allow|let)|n.t (accept|allow|let|want|be able)|can.?t|cannot|no other',
  ),
  message: any('message|hint|tooltip|prompt|warn|tell'),
  exactPlace: any(
    '(right|just|directly|straight|immediately) (after|before|below|under|above)|(after|before)\\b(?! (that|you|sav))|between|above|(end|top|start|bottom|beginning) of|at the (very )?(end|top|start|bottom|beginning)|(first|last|second|third|final) (paragraph|line|item|bullet|point|step)|append',
  ),
  standingOut: any('highlight|stand|mark|flag|emphasi|spot|notic|eye|obvious|at a glance'),
  someColour: any('colou?r|shad(e|ing)|tint|background'),
  copiedLook: any('same\\b|match|like the|as the other|consistent|in line with'),
  larger: any(
    'bigger|larger|enlarge|increase|grow|wide[nr]|taller|more (room|space)|too (small|narrow|tight|cramped)|tiny|cut off|fit',
  ),
  smaller: any('smaller|shrink|reduce|decrease|narrower|tighte[nr]|too (big|large|wide)|huge'),
  width: any('wid(e|th)|narrow|cut off|fit\\b|###'),
  height: any('height|tall|high\\b'),
  covering: any('cover|overlap|hid(e|ing)|obscur|block|in the way|on top of|clear of|over (the|my)'),
  transition: any('transition'),
  fill: any('background|fill|shad(e|ing)|highlight|band'),
  color: any('font|text|letter|type\\b|writing|print'),
  highlight: any('highlight|marker'),
  font: any('font\\b|typeface'),
  size: any('size|\\d ?(pt|point)|bigg|larg|small'),
  bold: any('bold'),
  italic: any('italic'),
  underline: any('underlin'),
  strike: any('strik|struck|cross'),
  script: any('su(per|b)script'),
  caps: any('capital|upper.?case|caps'),
  align: any('align|cent(re|er)|justif|middle|flush|(on|to|at|bottom|top) (the )?(left|right)'),
  borders: any('border|gridline|ruled|box|frame|lines? (around|between|under|above)'),
  lineStyle: any('thick|thin\\b|double|dash|dott|heavy|medium'),
  wrap: any('wrap'),
  heading: any('heading|section|chapter|contents'),
  list: any('bullet|numbered|list'),
  line_spacing: any('spac'),
  indent_left: any('indent'),
  indent_first: any('indent'),
  break_before: any('(new|fresh|own|next|separate) page|page break'),
  link: any('link'),
  currency: any('currency|money|(as|in) (euro|dollar|pound)|(sign|symbol)\\b'),
  percent: any('as (a )?percent|(format|show|display)\\w*[^.]*(percent|%)'),
  decimals: any('decimal|whole (number|pound|euro|dollar|per ?cent)|digit|pence|cents\\b|places\\b|nearest'),
  thousands: any('thousand|separator|comma'),
  date_format: any('date format|(format|show|display)\\w*[^.]*date|dd|yyyy'),
} satisfies Record<string, RegExp>;

export type Topic = keyof typeof TOPICS;

/** Words. A longer text that stands unquoted in the prompt may be worded otherwise. */
const LONGEST_NAME = 4;
const NAMING = String.raw`(?:called|named|headed|titled|entitled|labell?ed|heading|header|title|saying|says|reads?)(?: it| of| as)?:?`;

export function asksWhichCopy(instruction: string): boolean {
  return TOPICS.whichCopy.test(instruction);
}

export class OfficePrompt {
  readonly isEnglish: boolean;
  readonly quoted: string[];
  private readonly plain: string;
  private ownSentences?: OfficePrompt[];

  constructor(readonly evidence: PromptEvidence) {
    this.isEnglish = isEnglish(evidence.text);
    this.quoted = evidence.values.filter((it) => it.kind === 'text').map((it) => it.text);
    this.plain = ` ${plainWords(evidence.text)} `;
  }

  /** Each sentence by itself, since what it speaks of may bear on one edit alone. */
  get sentences(): OfficePrompt[] {
    return (this.ownSentences ??= sentencesIn(this.evidence.text).map(
      (it) => new OfficePrompt(new PromptEvidence(it)),
    ));
  }

  /** True also where the language is not understood. */
  mayAsk(topic: Topic): boolean {
    return !this.isEnglish || this.asks(topic);
  }

  asks(topic: Topic): boolean {
    return TOPICS[topic].test(this.evidence.instruction);
  }

  /** For a field of a look. */
  namesField(field: string): boolean {
    return Object.hasOwn(TOPICS, field) && this.asks(field as Topic);
  }

  /** Whether the text's words stand in the prompt, in any case. */
  holds(text: string): boolean {
    const words = plainWords(text);
    return words !== '' && this.plain.includes(` ${words} `);
  }

  quotes(text: string): boolean {
    return this.quoted.some((it) => plainWords(it) === plainWords(text));
  }

  /**
   * Whether the prompt gives the text as a name. "The columns Post and In charge" gives two, but "the hours of each
   * project" does not say that a column is headed Hours.
   */
  givesName(text: string): boolean {
    if (!this.isEnglish || this.quotes(text)) return true;
    if (!this.holds(text)) return false;
    const isCapitalised =
      /^\p{Lu}/u.test(text) &&
      this.evidence.text
        .split(text.trim())
        .slice(0, -1)
        .some((it) => /[^.!?\s]\s+$|[(/]$/.test(it));
    return (
      (isCapitalised && wordsIn(text).length <= LONGEST_NAME) ||
      new RegExp(` ${NAMING} ${plainWords(text).replace(/[{}.]/g, '\\$&')} `).test(this.plain)
    );
  }

  givesNumber(value: number): boolean {
    return this.evidence.values.some(
      (it) => it.kind !== 'day' && Math.abs(Number(it.text.replaceAll(',', '')) - value) < 0.026,
    );
  }

  /** The cells that it names, as `B5`. */
  get cells(): string[] {
    return this.evidence.text.match(/(?<![\w$.-])[A-Z]{1,2}[1-9]\d*\b/g) ?? [];
  }
}
