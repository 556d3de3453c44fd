import { account } from '../../engine/draft/account';
import { draft } from '../../engine/draft/draft';
import type { Draft } from '../../engine/draft/types';
import { draftWith } from '../../engine/prove/answers';
import { alikeRules, BASIS_WORDS, describeRule } from '../../engine/prove/policy-words';
import type { ChangeItem, Recommendation } from '../../engine/recommend/types';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';
import { CHOOSE_OPTION, parseChoices, questionLines, section } from '../questions';

const RULES_SHOWN = 20;

export const run = command(
  {
    operands: ['CAPTURE'],
    about:
      'Shows what changed in a capture (a folder or a zip), the checks that would grade it, what they leave free, and the questions that the prompt leaves open.',
    options: {
      prompt: { value: 'TEXT', help: 'What the agent is asked to do; it tells which values matter' },
      ...CHOOSE_OPTION,
      task: {
        value: 'FILE',
        help: "Redraft this task's checks, keeping its prompt, answers and other fields",
      },
      json: { help: 'Print the whole draft as JSON; its "recommended" is a task file' },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    const earlier = values.task === undefined ? undefined : readTaskFile(values.task);
    const given = values.prompt ?? earlier?.prompt;
    const recording = await readRecording(path, values, earlier ? { ...earlier, prompt: given! } : given);
    const drafted = draft(recording);
    const brief = {
      name: drafted.task.name,
      ...earlier,
      prompt: given ?? recording.prompt ?? drafted.task.prompt,
    };
    const recommendation = draftWith(parseChoices(values.choose), brief, recording);
    const { task, questions, policy, lessons } = recommendation;
    if (values.json)
      console.log(printed({ ...drafted, recommended: { ...earlier, ...task }, questions, policy, lessons }));
    else console.log(sectionsOf(drafted, recommendation).join('\n\n'));
    return 0;
  },
);

function itemLine({ kind, what, of, before, after }: ChangeItem): string {
  const values = before !== null && after !== null ? `${before} -> ${after}` : `${kind} ${before ?? after}`;
  return `${what}${of ? ` of ${of}` : ''}: ${values}`;
}

function sectionsOf(
  drafted: Draft,
  { task, edits, changes, questions, policy, lessons }: Recommendation,
): string[] {
  // A note says what the stored file does not show, which a named edit has read all the same.
  const notes = drafted.notes.filter(({ file }) => !edits.some((edit) => edit.file === file));
  const seen = new Map(
    changes
      .filter((it) => it.lens)
      .map((it) => [it.file, it.items.filter((item) => !item.noise).map(itemLine)]),
  );
  const [title = '', ...rest] = account({ ...drafted, notes }, task.checks, seen)
    .trimEnd()
    .split('\n\n');
  const alike = alikeRules(policy);
  const rules = alike
    .slice(0, RULES_SHOWN)
    .map(
      ([rule, ...others]) =>
        `${describeRule(rule!, ...others)}: ${rule!.reason} (${BASIS_WORDS[rule!.basis]})`,
    );
  if (alike.length > RULES_SHOWN) rules.push(`and ${alike.length - RULES_SHOWN} more, which --json lists`);
  return [
    title,
    ...section(
      'What was done',
      edits.map(({ sentence }) => sentence),
    ),
    ...rest,
    ...section('Policy', rules),
    ...section('What the attempts taught', lessons),
    ...section('Questions (* is in force)', questions.flatMap(questionLines)),
  ];
}

/** Indented, unless the views are so deep that the indentation would be most of it. */
function printed(draft: object): string {
  const [compact, indented] = [JSON.stringify(draft), JSON.stringify(draft, null, 2)];
  return indented.length > compact.length * 10 ? compact : indented;
}
