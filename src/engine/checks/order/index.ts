import { parseSelector } from '../../pointer/selector';
import { exactlyOne } from '../faults';
import type { CheckKinds } from '../types';
import { inFileSentence, list, said, selectorWords } from '../wording';
import { gradeOrder } from './grade';
import type { OrderCheck } from './schema';

export const kinds: CheckKinds<OrderCheck> = {
  order: {
    grade: gradeOrder,
    sentence: (check) => inFileSentence(check, describeOrder(check)),
    fault: orderFault,
  },
};

function describeOrder(check: OrderCheck): string {
  const names =
    check.lines?.map(said) ??
    check.members?.map((it) => selectorWords(it, check.pointer ?? '', check.selector_from)) ??
    [];
  const how = [check.adjacent && 'next to each other', check.first && 'first', check.last && 'last'].filter(
    Boolean,
  );
  if (names.length === 1) return `${names[0]} comes ${how.join(' and ') || 'anywhere'}`;
  return `${list(names)} come in this order${how.length > 0 ? `, ${how.join(' and ')}` : ''}`;
}

function orderFault(check: OrderCheck): string | undefined {
  const stray = check.members?.find((member) => !parseSelector(member));
  if (stray !== undefined) return `its member ${stray} is not a selector`;
  if (check.members && check.pointer === undefined) return 'its members need a pointer to their list';
  if (check.lines && (check.pointer !== undefined || check.lens)) return 'its lines take no pointer or lens';
  return exactlyOne(check, 'lines', 'members');
}
