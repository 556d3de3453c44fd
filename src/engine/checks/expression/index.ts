import type { Json } from '../../base/json-value';
import { failed, PASSED, undecided } from '../outcome';
import { Source } from '../source';
import type { CheckKinds, GradeInput, Outcome } from '../types';
import { evaluate, expressionFault, usesSeed } from './evaluate';
import type { ExpressionCheck } from './schema';

export const kinds: CheckKinds<ExpressionCheck> = {
  expression: {
    grade: gradeExpression,
    sentence: ({ description }) => description.trim().replace(/\.$/, ''),
    fault: ({ expression, reader }) =>
      reader && usesSeed(expression)
        ? 'its expression cannot use seed with a reader'
        : expressionFault(expression),
    reads: ({ file, expression }) => ({ seed: usesSeed(expression) ? [file] : [] }),
  },
};

function gradeExpression(check: ExpressionCheck, input: GradeInput): Outcome {
  const { expression, pointer = '' } = check;
  const doc = new Source(check, input).require(pointer).value;
  let seed: Json = null;
  if (usesSeed(expression)) {
    if (!input.reference) return undecided('the recording to compare with is not at hand');
    const found = new Source(check, { ...input, views: input.reference.seed }).find(pointer);
    if (found.found) seed = found.value;
  }
  const result = evaluate(expression, { doc, seed });
  if (result.kind === 'too costly') return undecided('its expression takes too many steps on this file');
  return result.kind === 'true' ? PASSED : failed(result.why);
}
