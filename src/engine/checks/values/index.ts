import { describePlace, WHOLE_FILE } from '../../pointer/words';
import { atLeastOne, exactlyOne, matchFault } from '../faults';
import type { FileCheckOf } from '../schemas';
import type { CheckKinds } from '../types';
import { describeBounds, describeMatch, inFileSentence, membersOf, said, selectorWords } from '../wording';
import { gradeMemberCount, gradeText, gradeValueAbsent, gradeValueCompare, gradeValueEquals } from './grade';
import type { ValueCheck } from './schema';

export const kinds: CheckKinds<ValueCheck> = {
  value_equals: {
    grade: gradeValueEquals,
    sentence(check) {
      const claim =
        check.value_from === undefined
          ? describeMatch(check)
          : `is the same as ${describePlace(check.value_from)}`;
      return aboutPlace(check, claim);
    },
    fault: (check) => exactlyOne(check, 'value', 'value_from') ?? matchFault(check),
  },
  value_absent: {
    grade: gradeValueAbsent,
    sentence: (check) => inFileSentence(check, `there is no ${describePlace(check.pointer)}`),
  },
  value_compare: {
    grade: gradeValueCompare,
    sentence(check) {
      const relative = check.than_seed && `${check.than_seed} than at the start`;
      return aboutPlace(check, `is ${[describeBounds(check), relative].filter(Boolean).join(' and ')}`);
    },
    fault: (check) => atLeastOne(check, 'at_least', 'at_most', 'than_seed'),
    reads: ({ file, than_seed }) => ({ seed: than_seed && [file] }),
  },
  text_equals: { grade: gradeText, sentence: (check) => aboutPlace(check, `reads ${said(check.value)}`) },
  text_contains: {
    grade: gradeText,
    sentence: (check) => aboutPlace(check, `holds the text ${said(check.value)}`),
  },
  member_count: {
    grade: gradeMemberCount,
    sentence: (check) => inFileSentence(check, describeCount(check)),
    fault: (check) => exactlyOne(check, 'equals', 'at_least', 'at_most'),
  },
};

function aboutPlace(check: ValueCheck, claim: string): string {
  return inFileSentence(check, `${describePlace(check.pointer)} ${claim}`);
}

function describeCount(check: FileCheckOf<'member_count'>): string {
  const { pointer, matching, equals, selector_from } = check;
  if (matching === undefined || equals === undefined || equals > 1) {
    return `the number of ${membersOf(pointer, matching)} is ${describeBounds(check)}`;
  }
  const member = selectorWords(matching, pointer, selector_from);
  const holder = describePlace(pointer.replace(/\/[^/]*$/, ''));
  const where = holder === WHOLE_FILE ? '' : ` in ${holder}`;
  if (selector_from) return `${member} is ${equals ? 'listed once' : 'not listed'}${where}`;
  return `there is ${equals ? 'one' : 'no'} ${member}${where}`;
}
