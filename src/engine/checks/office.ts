// What the checks on workbooks, documents and slides share.
import type { HomeViews } from '../capture/types';
import type { LensName } from '../formats/lens';
import type { Look, WantedLook } from '../formats/office/look';
import { sheetNamed } from '../formats/workbook/layout';
import type { Sheet, Workbook } from '../formats/workbook/model';
import { quoted } from '../pointer/words';
import { isColourFamily } from '../base/colour';
import { failed, PASSED, Stop, undecided } from './outcome';
import { openSource } from './source';
import type { GradeInput, Outcome } from './types';
import { list, said } from './wording';

/** One file through its lens. A recorded state is read only when it is asked for. */
export interface States<View> {
  graded: View;
  readonly seed: View | undefined;
  readonly end: View | undefined;
}

export function statesOf<View>(file: string, input: GradeInput, lenses: readonly LensName[]): States<View> {
  const lens = input.views.lensFor(file) ?? lenses[0]!;
  if (!lenses.includes(lens)) throw new Stop(failed(`${file} is not a ${list(lenses, 'or')} file`));
  const graded = openSource({ file, lens }, input);
  if (!graded) throw new Stop(failed(`${file} is not there`));
  const read = (views: HomeViews | undefined): View | undefined => {
    const opened = views?.open(file, lens);
    return opened?.kind === 'view' ? (opened.value as View) : undefined;
  };
  return {
    graded: graded.value as View,
    get seed() {
      return read(input.reference?.seed);
    },
    get end() {
      return read(input.reference?.end);
    },
  };
}

export function readsRecording({ file }: { file: string }): { seed: string[]; end: string[] } {
  return { seed: [file], end: [file] };
}

export function recorded<View>(view: View | undefined): View {
  if (view === undefined) throw new Stop(undecided('the recording to compare with is not at hand'));
  return view;
}

export function requiredSheet(book: Workbook, name: string): Sheet {
  const sheet = sheetNamed(book, name);
  if (!sheet) throw new Stop(failed(`there is no sheet ${quoted(name)}`));
  return sheet;
}

const FAULTS_NAMED = 3;

export function outcomeOf(faults: readonly (string | undefined)[]): Outcome {
  const found = [...new Set(faults)].filter((it) => it !== undefined);
  const more = found.length > FAULTS_NAMED ? `; and ${found.length - FAULTS_NAMED} more` : '';
  return found.length === 0 ? PASSED : failed(found.slice(0, FAULTS_NAMED).join('; ') + more);
}

const FIELD_NAMES: Record<string, string> = {
  color: 'text colour',
  any_colour: 'text or background',
  fill: 'background',
  align: 'alignment',
  break_before: 'break before it',
  heading: 'heading level',
  decimals: 'decimal places',
  strike: 'strikethrough',
};

export function fieldWords(field: string): string {
  return Object.hasOwn(FIELD_NAMES, field) ? FIELD_NAMES[field]! : field.replaceAll('_', ' ');
}

/** "a red background and bold type". */
/** Says what is there instead, which tells a wrong shade from a cell that was left alone. */
export function lackWords(missing: WantedLook, look: Look): string {
  const found = Object.keys(missing).flatMap((field) => {
    const value = look[field as keyof Look];
    return typeof value === 'string' || typeof value === 'number' ? said(value) : [];
  });
  return `does not have ${lookWords(missing)}${found.length > 0 ? `, but ${list(found)}` : ''}`;
}

export function lookWords(look: WantedLook): string {
  return list(
    Object.entries(look).map(([field, value]) => {
      const name = fieldWords(field);
      if (field === 'stands_out') return 'a look that stands out';
      if (field === 'break_before' && value) return `a new ${String(value)} before it`;
      if (field === 'list' && value) return value === 'bullet' ? 'bullets' : 'numbering';
      if (value === false) return `no ${name}`;
      if (value === true) return /^(bold|italic)$/.test(field) ? `${name} type` : name;
      if (value === 'any') return name.endsWith('s') ? name : `a ${name}`;
      if (typeof value === 'string' && (/^(larger|smaller)$/.test(value) || isColourFamily(value)))
        return `${/^[aeiou]/.test(value) ? 'an' : 'a'} ${value} ${name}`;
      return `${name} ${said(value)}`;
    }),
  );
}
