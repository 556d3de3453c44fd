// From the look that the recording gave something to the look that the prompt asks for.
import { coloursNamedIn, isOfFamily } from '../../base/colour';
import type { Json } from '../../base/json-value';
import { fieldWords } from '../../checks/office';
import { COLOUR_FIELDS, EMPHASIS, sameField, type Look, type WantedLook } from '../../formats/office/look';
import { BLACK, WHITE } from '../../formats/office/units';
import type { OfficeFile } from './office-file';
import { lookUp } from '../../formats/compact';
import { mayDrift } from '../../formats/office/first-save';
import type { OfficePrompt, Topic } from './topics';

export const TRAITS = ['currency', 'percent', 'decimals', 'thousands', 'date_format'];
const AMOUNTS = ['size', 'line_spacing', 'space_before', 'space_after', 'indent_left', 'indent_first'];

export function givesShade({ evidence }: OfficePrompt, hex: string): boolean {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const text = evidence.text.toLowerCase();
  // "Dark Red 2" is one swatch of LibreOffice's palette.
  return (
    text.includes(hex.slice(1)) ||
    new RegExp(channels.join(String.raw`\D+`)).test(text) ||
    coloursNamedIn(text).some((it) => new RegExp(`${it} [1-4]\\b`).test(text))
  );
}

/** The prompt's words for the colour, unless it gives the very shade. */
export function familyOf(file: OfficeFile<unknown>, hex: string): string | undefined {
  const { prompt } = file;
  const named = [
    prompt.evidence.instruction,
    ...prompt.quoted.filter((it) => it.split(' ').length < 3),
  ].flatMap(coloursNamedIn);
  const family = named.sort((a, b) => b.length - a.length).find((it) => isOfFamily(hex, it));
  if (!family || givesShade(prompt, hex)) return undefined;
  const isExact = file.isDemanded(
    `shade-${hex.slice(1)}`,
    `Must it be exactly this ${family}, ${hex}?`,
    false,
    {
      text: 'Yes, this shade',
      add_to_prompt: `Use the colour ${hex}.`,
      example: { rejects: `Another ${family}` },
    },
    { text: `No, any ${family}`, example: { accepts: `Another ${family}`, rejects: 'Another colour' } },
    0.6,
  );
  return isExact ? undefined : family;
}

/** Whether the prompt leaves the choice of a colour to the agent. */
export function isColourOpen(prompt: OfficePrompt): boolean {
  const namesOne =
    coloursNamedIn(prompt.evidence.text).length > 0 || /#|\b[\da-f]{6}\b|rgb/i.test(prompt.evidence.text);
  return (
    !namesOne && !prompt.mayAsk('copiedLook') && (prompt.asks('standingOut') || prompt.asks('someColour'))
  );
}

function wantedValue(file: OfficeFile<unknown>, field: string, after: Look, before: Look): Json {
  const { prompt } = file;
  const value = after[field];
  if (COLOUR_FIELDS.includes(field)) {
    if (value === undefined) return false;
    return (
      familyOf(file, String(value)) ??
      (isColourOpen(prompt) && !sameField(field, value, before[field]) && !before[field] ? 'any' : value)
    );
  }
  if (field === 'borders' && value && !prompt.mayAsk('lineStyle')) return 'any';
  const hasFigure = prompt.evidence.values.some(
    (it) => it.kind === 'number' && /^ ?(pt|point|cm|mm|in|%|line)/.test(prompt.evidence.text.slice(it.end)),
  );
  if (
    AMOUNTS.includes(field) &&
    typeof value === 'number' &&
    !hasFigure &&
    !prompt.givesNumber(value) &&
    !prompt.mayAsk('copiedLook')
  ) {
    const way = value > Number(before[field] ?? 0) ? 'larger' : 'smaller';
    if (prompt.asks(way) && !/double|single|half|twice/.test(prompt.evidence.instruction)) return way;
  }
  return value ?? false;
}

/** Whether the prompt speaks of this field of a look, or gives its value. */
function isAskedFor(file: OfficeFile<unknown>, field: string, look: Look): boolean {
  const { prompt } = file;
  const value = look[field];
  if (!prompt.isEnglish) return true;
  if (COLOUR_FIELDS.includes(field)) {
    const hex = String(value ?? (field === 'color' ? BLACK : WHITE));
    const isNamed =
      givesShade(prompt, hex) || coloursNamedIn(prompt.evidence.text).some((it) => isOfFamily(hex, it));
    return isNamed || (field !== 'color' && isColourOpen(prompt) && prompt.namesField(field));
  }
  if (field === 'font' || field === 'style') return typeof value === 'string' && prompt.holds(value);
  if (field === 'size') return prompt.namesField(field) && prompt.givesNumber(Number(value));
  return prompt.namesField(field);
}

/** Of the look of something new, only what the prompt asks for. */
export function askedOfNew(file: OfficeFile<unknown>, look: Look, fields: readonly string[]): WantedLook {
  const isRounded = /ROUND/.test(String(look.formula));
  const asked = fields
    .flatMap((it) => (it === 'number_format' ? TRAITS : it))
    .filter(
      (it) =>
        look[it] !== undefined &&
        it !== 'spans' &&
        isAskedFor(file, it, look) &&
        !(it === 'decimals' && isRounded),
    );
  return Object.fromEntries(asked.map((it) => [it, wantedValue(file, it, look, {})]));
}

export interface Restyling {
  look: WantedLook;
  /** Fields that other routes to this look also change. */
  free: string[];
}

/** A style for a heading or a list brings a whole look with it. */
const OF_A_STYLE =
  `font size bold italic color caps align line_spacing space_before space_after indent_left indent_right indent_first
  tab_stops keep_with_next marker list_level borders`.split(/\s+/);

/** Fields that follow the machine's fonts and the application's defaults, by the topic that would ask for them. */
const TYPESETTING: Record<string, Topic> = {
  font: 'font',
  size: 'size',
  letter_spacing: 'line_spacing',
  caps: 'caps',
  line_spacing: 'line_spacing',
  space_before: 'line_spacing',
  space_after: 'line_spacing',
  vertical_align: 'align',
};

/** Seed and end were saved by different programs, and the prompt says nothing of this. */
function isIncidental(file: OfficeFile<unknown>, field: string, look: Look): boolean {
  const { prompt, seed, end } = file;
  const topic = lookUp(TYPESETTING, field);
  if (!topic || !file.edits.length || !mayDrift(seed as object, end as object)) return false;
  return (
    !prompt.mayAsk(topic) &&
    !prompt.asks('copiedLook') &&
    !prompt.asks('standingOut') &&
    !isAskedFor(file, field, look)
  );
}

/** What is demanded of something old whose `fields` the recording changed. */
export function askedOfOld(
  file: OfficeFile<unknown>,
  before: Look,
  after: Look,
  changed: readonly string[],
  isCell: boolean,
): Restyling {
  const { prompt } = file;
  const valuesOf = (fields: readonly string[]): WantedLook =>
    Object.fromEntries(fields.map((it) => [it, wantedValue(file, it, after, before)]));
  let fields = changed
    .filter((it) => !isIncidental(file, it, after))
    .flatMap((field) => {
      if (field !== 'number_format' || prompt.evidence.text.toLowerCase().includes(String(after[field])))
        return field;
      const traits = TRAITS.filter((it) => !sameField(it, before[it], after[it]));
      const asked = traits.filter((it) =>
        it === 'currency' || it === 'percent' || it === 'date_format'
          ? after[it]
          : prompt.mayAsk(it as 'decimals'),
      );
      const kept = TRAITS.filter(
        (it) => !traits.includes(it) && after[it] !== undefined && prompt.namesField(it),
      );
      // An amount of money that shows no cents is another amount.
      if (asked.includes('currency') && after.decimals === 2) asked.push('decimals');
      return traits.length === 0 ? field : [...(asked.length > 0 ? asked : traits), ...kept];
    });
  const isStyleNamed = before.style !== after.style && isAskedFor(file, 'style', after) && !after.heading;
  const structure = [
    ...fields.filter((it) => it === 'heading' || it === 'list'),
    ...(isStyleNamed ? ['style'] : []),
  ];
  if (structure.length > 0 && prompt.isEnglish) {
    const asked = fields.filter(
      (it) =>
        !OF_A_STYLE.includes(it) ||
        (after[it] && isAskedFor(file, it, after)) ||
        (it === 'list_level' && Number(after[it]) > 1),
    );
    return { look: valuesOf([...structure, ...asked]), free: OF_A_STYLE };
  }
  const emphasis = fields.filter((it) => EMPHASIS.includes(it) && after[it]);
  const asked = emphasis.filter((it) => isAskedFor(file, it, after));
  const isOpen =
    isColourOpen(prompt) && prompt.asks('standingOut') && !prompt.asks('someColour') && !prompt.asks('size');
  if (
    emphasis.length > 0 &&
    isOpen &&
    asked.every((it) => COLOUR_FIELDS.includes(it)) &&
    !asksForLook(file, emphasis)
  )
    return {
      look: { ...valuesOf(fields.filter((it) => !EMPHASIS.includes(it))), stands_out: true },
      free: EMPHASIS,
    };
  const colours = asked.filter((it) => COLOUR_FIELDS.includes(it));
  const look = valuesOf(fields);
  if (colours.length === 0 || colours.some((it) => String(look[it]).startsWith('#')))
    return { look, free: [] };
  if (!isCell) return { look, free: prompt.asks('standingOut') ? ['bold', 'italic', 'underline'] : [] };
  // A ready-made style such as Bad colours the text as well as the cell.
  const named = colours.filter((it) => prompt.namesField(it));
  fields = fields.filter(
    (it) => !EMPHASIS.includes(it) || (COLOUR_FIELDS.includes(it) ? named.includes(it) : asked.includes(it)),
  );
  const either: WantedLook = named.length === 0 ? { any_colour: look[colours[0]!]! } : {};
  return { look: { ...valuesOf(fields), ...either }, free: ['color', 'fill', 'bold', 'italic'] };
}

function asksForLook(file: OfficeFile<unknown>, fields: readonly string[]): boolean {
  return file.isDemanded(
    'emphasis',
    `Must it be marked just as in the recording, by its ${fields.map(fieldWords).join(' and ')}?`,
    false,
    { text: 'Yes, as recorded', example: { rejects: 'Marked in another colour' } },
    {
      text: 'No, any way that makes it stand out',
      example: { accepts: 'Marked in bold, or in another colour', rejects: 'Not marked' },
    },
  );
}

/** Things by each field and value that is wanted of them, with the fields that the same things share put together. */
export function groupByLook<T>(wanted: Iterable<[T, WantedLook]>): { members: T[]; look: WantedLook }[] {
  const byField = new Map<string, { members: T[]; places: number[]; look: WantedLook }>();
  let place = 0;
  for (const [member, look] of wanted) {
    for (const [field, value] of Object.entries(look)) {
      const key = JSON.stringify([field, value]);
      const group =
        byField.get(key) ?? byField.set(key, { members: [], places: [], look: { [field]: value } }).get(key)!;
      group.members.push(member);
      group.places.push(place);
    }
    place++;
  }
  const groups = new Map<string, { members: T[]; look: WantedLook }>();
  for (const { members, places, look } of byField.values())
    groups.set(places.join(), { members, look: { ...groups.get(places.join())?.look, ...look } });
  return [...groups.values()];
}
