import type { LensName } from '../../../engine/formats/lens';
import { printPointer } from '../../../engine/pointer/pointer';
import { printSelector } from '../../../engine/pointer/selector';
import type { Check } from '../../../engine/task/schema';
import type { Viewing } from '../../worker/viewer/types';

/** The fields by which checks say where they look. */
interface Whereabouts {
  pointer?: string;
  lens?: LensName;
  table?: string;
  sheet?: string;
  range?: string;
  slides?: number[];
}

/** Where to open the document for a check. `fileLens` is the one that the file is compared through. */
export function focusOf(check: Check, fileLens: LensName | undefined): Viewing['focus'] {
  const { pointer, lens, table, sheet, range, slides } = check as Whereabouts;
  const cell = range?.split(/[: ]/)[0];
  if (table !== undefined) return { pointer: printPointer(['tables', table]) };
  if (slides?.[0]) return { pointer: `/slides/${slides[0] - 1}`, lens: 'slides' };
  if (sheet) {
    const steps = [
      'sheets',
      printSelector([{ key: 'name', value: sheet }]),
      'cells',
      ...(cell ? [cell] : []),
    ];
    return { pointer: printPointer(steps), lens: 'workbook' };
  }
  if (!pointer) return undefined;
  return {
    pointer: cell ? `${pointer}/${cell}` : pointer,
    lens: check.kind === 'as_recorded' ? fileLens : lens,
  };
}
