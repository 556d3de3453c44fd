import { wordsOf } from '../base/names';
import { printPointer } from '../pointer/pointer';
import { requestsIn } from '../task/prompt/clauses';
import { placeOf } from './free-places';
import { PromptEvidence } from './prompt-evidence';
import type { EditContext, NamedEdit } from './types';

const INVITES =
  /\b(own words|whatever you (like|want)|of your (own )?(choice|choosing)|anything you (like|want))\b/;

/** "Give a reason in your own words" asks that the field named so be filled in, with any text. */
export function recogniseOwnWords({ files, prompt }: EditContext): NamedEdit[] {
  const inviting = requestsIn(prompt.text)
    .map((it) => new PromptEvidence(it))
    .filter((it) => INVITES.test(it.instruction));
  if (inviting.length === 0) return [];
  return files.flatMap(({ path, lens, edits }) =>
    edits.flatMap(({ difference }): NamedEdit[] => {
      const { kind, end } = difference;
      const isText =
        kind === 'changed' && typeof end.value === 'string' && /\p{L}/u.test(end.text) && !end.inner;
      if (!isText || prompt.gives(end) || !inviting.some((it) => it.namesField(end.label))) return [];
      const field = wordsOf(end.label).join(' ');
      const expression = "type(doc) == string && doc.trim() != '' && doc != seed";
      return [
        {
          sentence: `Give a ${field} in your own words`,
          file: path,
          differences: [difference],
          checks: [
            {
              kind: 'expression',
              file: path,
              ...(lens && { lens }),
              pointer: printPointer(end.path),
              expression,
              description: `The ${field} is filled in`,
            },
          ],
          rules: [
            {
              place: placeOf(path, end),
              expect: 'holds these words',
              basis: 'prompt',
              reason: 'the prompt leaves its wording to the agent',
            },
          ],
        },
      ];
    }),
  );
}
