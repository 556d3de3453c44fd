import type { FormattedText, TextFormat } from '../../../engine/formats/office/model';

/** Only plain colours reach a style, so that nothing in a capture can make the page fetch. */
export function colourOf(value: string | false | undefined): string | undefined {
  return value && /^#[0-9a-f]{6}$/i.test(value) ? value : undefined;
}

/** Black or white, whichever reads on the fill. */
export function inkOn(fill: string | undefined): string | undefined {
  if (!fill) return undefined;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(fill.slice(at, at + 2), 16)) as [
    number,
    number,
    number,
  ];
  return red * 0.3 + green * 0.59 + blue * 0.11 > 125 ? '#000000' : '#ffffff';
}

/** Sizes are in `--point`, which the view around the text sets. */
export function textStyle(format: TextFormat): string {
  const lines = [format.underline && 'underline', format.strike && 'line-through'].filter(Boolean).join(' ');
  const rules = {
    'font-weight': format.bold === undefined ? undefined : format.bold ? 700 : 400,
    'font-style': format.italic === undefined ? undefined : format.italic ? 'italic' : 'normal',
    'font-size': Number.isFinite(format.size) ? `calc(${format.size} * var(--point))` : undefined,
    'text-decoration': lines,
    'text-transform': format.caps === 'upper' && 'uppercase',
    'vertical-align': format.script === 'super' ? 'super' : format.script && 'sub',
    color: colourOf(format.color),
    'background-color': colourOf(format.highlight),
  };
  return Object.entries(rules)
    .flatMap(([name, value]) => (value ? `${name}:${value}` : []))
    .join(';');
}

/** A paragraph's text in pieces, each with what its span adds. */
export function runsOf({ text, spans = [] }: FormattedText): { text: string; format?: TextFormat }[] {
  const runs: { text: string; format?: TextFormat }[] = [];
  let done = 0;
  for (const span of spans) {
    let at = text.indexOf(span.text);
    for (let seen = 1; at >= 0 && (at < done || seen < (span.occurrence ?? 1)); seen++) {
      at = text.indexOf(span.text, at + 1);
    }
    if (at < 0 || span.text === '') continue;
    runs.push({ text: text.slice(done, at) }, { text: span.text, format: span });
    done = at + span.text.length;
  }
  return [...runs, { text: text.slice(done) }].filter((run) => run.text !== '');
}
