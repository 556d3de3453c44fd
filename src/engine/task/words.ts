import { baseName } from '../base/home';
import { kindOf } from '../checks/kind-of';
import { membersOf, said } from '../checks/wording';
import { describePlace, quoted } from '../pointer/words';
import type { Check, CheckOf } from './schema';

/** The check as one sentence, without a full stop. */
export function describeCheck(check: Check): string {
  switch (check.kind) {
    case 'screen_judge':
      return `On screen: ${check.question}`;
    case 'answer':
      return describeAnswer(check);
    case 'any_of':
      return `Either: ${check.options.map((option) => option.map(describeCheck).join(' and ')).join('; or: ')}`;
    default:
      return kindOf(check).sentence(check);
  }
}

function describeAnswer({ field, value, value_from, count_from }: CheckOf<'answer'>): string {
  const subject = field === undefined ? 'The answer' : `The answer's ${quoted(field)}`;
  if (value_from) return `${subject} is ${describePlace(value_from.pointer)} in ${baseName(value_from.file)}`;
  if (!count_from) return `${subject} is ${said(value)}`;
  return `${subject} is the number of ${membersOf(count_from.pointer, count_from.matching)} in ${baseName(count_from.file)}`;
}
