import { compact } from '../compact';

const TOKEN = /"[^"]*"|\\.|[_*].|\[[^\]]*\]|General|AM\/PM|[^]/gi;
/** Letters and signs that mean something in a format code, and so need quotes as text. */
const NEEDS_QUOTES = /[\p{L}\d#?@;*_\\[\]%]/u;

/** One spelling for an Excel format code, whatever the writer quoted, escaped or tagged. Undefined for General. */
export function normalNumberFormat(code: string | undefined): string | undefined {
  let result = '';
  let literal = '';
  const flush = (): void => {
    result += NEEDS_QUOTES.test(literal) ? `"${literal}"` : literal;
    literal = '';
  };
  for (const token of code?.match(TOKEN) ?? []) {
    const text = literalOf(token);
    if (text !== undefined) literal += text;
    else {
      flush();
      result += /^(general|am\/pm|e)$/i.test(token) ? token.toUpperCase() : token.toLowerCase();
    }
  }
  flush();
  // Padding that lines up signs is stored as spaces in one format and as codes in another.
  result = result.replace(/ *; */g, ';').trim().replace(/;@$/, '');
  return result === '' || result === 'GENERAL' ? undefined : result;
}

function literalOf(token: string): string | undefined {
  if (token.startsWith('[$')) return token.slice(2, -1).replace(/-[^-]*$/, '');
  if (token.length > 1 && token.startsWith('"')) return token.slice(1, -1);
  if (token.length === 2) return token.startsWith('\\') ? token[1] : '';
  return /^[ $€£¥()-]$/.test(token) ? token : undefined;
}

export type Temporal = 'date' | 'time';

/** Whether a number in this format shows as a date or a time. */
export function temporalKind(code: string | undefined): Temporal | undefined {
  const letters = code?.replace(/"[^"]*"|GENERAL|AM\/PM|\[(?![hms]+\])[^\]]*\]/g, '') ?? '';
  if (/[yd]/.test(letters)) return 'date';
  return /[hs]/.test(letters) ? 'time' : letters.includes('m') ? 'date' : undefined;
}

export type NumberTraits = {
  currency?: string;
  percent?: true;
  decimals?: number;
  thousands?: true;
  date_format?: string;
};

const traits = new Map<string, NumberTraits>();

/** What a person would say of a format, so that `€#,##0.00` and `#,##0.00 €` are both euros with two decimals. */
export function numberTraits(code: string | undefined): NumberTraits {
  if (code === undefined) return {};
  const known = traits.get(code);
  if (known) return known;
  const [section = ''] = code.split(';');
  const digits = section.replace(/"[^"]*"|\[[^\]]*\]/g, '');
  const found: NumberTraits = temporalKind(code)
    ? { date_format: section }
    : compact({
        currency: /\p{Sc}|\b[A-Z]{3}\b/u
          .exec(section)?.[0]
          .replace('EUR', '€')
          .replace('USD', '$')
          .replace('GBP', '£'),
        percent: digits.includes('%') || undefined,
        decimals: /[0#]/.test(digits) ? (/\.([0#]*)/.exec(digits)?.[1]?.length ?? 0) : undefined,
        thousands: /#,#/.test(digits) || undefined,
      });
  traits.set(code, found);
  return found;
}
