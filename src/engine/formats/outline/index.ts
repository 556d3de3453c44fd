import { extensionOf, textOf } from '../file';
import type { Lens } from '../lens';
import { readComponents } from './components';
import { readExpression } from './expression';

const COMPONENTS = /^\s*BEGIN:(VCALENDAR|VCARD)\s*$/im;
const EXPRESSIONS = /^(kicad_(sch|pcb|sym|mod|wks)|lp|sexp)$/;

/** Text formats that nest records, whose lines alone would not say which record a value belongs to. */
export const outlineLens: Lens = {
  name: 'outline',
  accepts: (file) =>
    EXPRESSIONS.test(extensionOf(file)) ||
    (/^(ics|ical|ifb|vcf|vcs|vcard)$/.test(extensionOf(file)) && COMPONENTS.test(file.text?.content ?? '')),
  read: (file) => (EXPRESSIONS.test(extensionOf(file)) ? readExpression : readComponents)(textOf(file)),
};
