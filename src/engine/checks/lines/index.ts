import { atLeastOne, exactlyOne } from '../faults';
import type { FileCheckOf } from '../schemas';
import type { CheckKinds } from '../types';
import { describeBounds, inFileSentence, list, said } from '../wording';
import { gradeEncoding, gradeLineCount, gradeLines } from './grade';
import type { LineCheck } from './schema';

export const kinds: CheckKinds<LineCheck> = {
  lines_present: {
    grade: gradeLines,
    sentence: (check) =>
      inFileSentence(
        check,
        `${check.lines.length > 1 ? 'there are the lines' : 'there is the line'} ${list(check.lines.map(said))}`,
      ),
  },
  lines_absent: {
    grade: gradeLines,
    sentence: (check) => inFileSentence(check, `no line is ${list(check.lines.map(said), 'or')}`),
  },
  line_count: {
    grade: gradeLineCount,
    sentence(check) {
      const which = check.exact === undefined ? `holding ${said(check.contains)}` : said(check.exact);
      return inFileSentence(check, `the number of lines ${which} is ${describeBounds(check)}`);
    },
    fault: (check) =>
      exactlyOne(check, 'exact', 'contains') ?? exactlyOne(check, 'equals', 'at_least', 'at_most'),
  },
  encoding: {
    grade: gradeEncoding,
    sentence: (check) => inFileSentence(check, describeEncoding(check)),
    fault: (check) => atLeastOne(check, 'encoding', 'bom', 'line_ends'),
  },
};

function describeEncoding({ encoding, bom, line_ends }: FileCheckOf<'encoding'>): string {
  const claims = [
    encoding && `the encoding is ${encoding}`,
    bom !== undefined && `there is ${bom ? 'a' : 'no'} byte order mark`,
    line_ends && `lines end in ${line_ends.toUpperCase()}`,
  ];
  return list(claims.filter((claim) => typeof claim === 'string'));
}
