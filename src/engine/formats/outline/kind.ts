import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

const COMPONENTS = /^\s*BEGIN:(VCALENDAR|VCARD)\s*$/im;

export function isExpression(file: ParsedFile): boolean {
  return /^(kicad_(sch|pcb|sym|mod|wks)|lp|sexp)$/.test(extensionOf(file));
}

export function isFigure(file: ParsedFile): boolean {
  return file.text?.content.startsWith('#FIG 3.2') ?? false;
}

export function isOutline(file: ParsedFile): boolean {
  if (isExpression(file) || isFigure(file)) return true;
  return (
    /^(ics|ical|ifb|vcf|vcs|vcard)$/.test(extensionOf(file)) && COMPONENTS.test(file.text?.content ?? '')
  );
}
