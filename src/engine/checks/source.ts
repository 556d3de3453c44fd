import type { Opened } from '../capture/types';
import type { LensName } from '../formats/lens';
import { bind, matchOptions, resolve, type Found, type Miss, type ResolveOptions } from '../pointer/resolve';
import { parseSelector, selectorTest } from '../pointer/selector';
import type { Json } from '../base/json-value';
import { splitLines } from '../formats/text/decode';
import type { TextView } from '../formats/types';
import { textOrValue } from '../formats/xml/tree';
import { canonicalFor } from './match';
import { failed, Stop, undecided } from './outcome';
import type { GradeInput, Outcome } from './types';

/** The fields by which a check says what it reads. */
export interface Sourced {
  file: string;
  lens?: LensName;
  reader?: string;
  selector_from?: Record<string, string>;
}

type View = Extract<Opened, { kind: 'view' }>;

/** Undefined for an absent file. Stops the check when there is nothing to read. */
export function openSource({ file, lens, reader }: Sourced, input: GradeInput): View | undefined {
  const opened = reader === undefined ? input.views.open(file, lens) : readerView(reader, input);
  if (opened.kind !== 'unviewable') return opened.kind === 'view' ? opened : undefined;
  const reason = `${file} cannot be read: ${opened.reason}`;
  throw new Stop(opened.undecided ? undecided(reason) : failed(reason));
}

function readerView(reader: string, { readerAnswers = {} }: GradeInput): Opened {
  const answer = Object.hasOwn(readerAnswers, reader) ? readerAnswers[reader] : undefined;
  if (answer?.kind === 'absent') return answer;
  if (answer?.kind === 'json') return { kind: 'view', format: 'json', value: answer.value };
  if (answer?.kind === 'lines') {
    const value: TextView = { lines: answer.lines, line_count: answer.lines.length, truncated: false };
    return { kind: 'view', format: 'text', value };
  }
  const reason = `the reader ${reader} ${answer ? `failed: ${answer.reason}` : 'has not been run on it'}`;
  return { kind: 'unviewable', format: null, reason, undecided: true };
}

export function linesOf(check: Sourced, input: GradeInput): readonly string[] {
  const view = openSource(check, input);
  if (!view) return [];
  if (view.format === 'text') return (view.value as TextView).lines;
  const parsed = check.reader === undefined ? input.views.parsed(check.file) : undefined;
  if (parsed?.readsAsLines && parsed.text) return splitLines(parsed.text.content);
  throw new Stop(failed(`${check.file} reads as ${view.format}, not as lines of text`));
}

/** A check's view, to follow pointers and selectors in. */
export class Source {
  readonly options: ResolveOptions;
  private readonly view: View | undefined;

  constructor(
    private readonly check: Sourced,
    input: GradeInput,
  ) {
    this.view = openSource(check, input);
    this.options = { format: this.view?.format, canonical: canonicalFor(input) };
    if (!check.selector_from) return;
    const bindings = new Map<string, string>();
    this.options.bindings = bindings;
    for (const [name, pointer] of Object.entries(check.selector_from)) {
      bindings.set(name, String(this.scalarAt(pointer)));
    }
  }

  find(pointer: string): Found | Miss {
    if (this.view) return resolve(this.view.value, pointer, this.options);
    return { found: false, why: 'absent', step: 0, reason: `${this.check.file} does not exist` };
  }

  /** Stops the check when the pointer names no value. */
  require(pointer: string, expected?: Json): Found {
    const found = this.find(pointer);
    if (!found.found) throw new Stop(missed(found, expected));
    return found;
  }

  /** What a second pointer supplies. An element supplies its text. */
  scalarAt(pointer: string): Json {
    const { value } = this.require(pointer);
    return textOrValue(value);
  }

  /** Every member passes when there is no selector. */
  memberTest(list: Found, selector: string | undefined): (member: Json) => boolean {
    const conditions = selector === undefined ? [] : (parseSelector(selector) ?? []);
    const options = matchOptions({ ...this.options, format: list.format });
    return selectorTest(bind(conditions, this.options.bindings), options);
  }
}

export function missed(miss: Miss, expected?: Json): Outcome {
  return miss.why === 'unread' ? undecided(miss.reason) : failed(miss.reason, expected, null);
}
