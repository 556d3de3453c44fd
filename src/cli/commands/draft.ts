import { account } from '../../engine/draft/account';
import { draft } from '../../engine/draft/draft';
import { recommend } from '../../engine/recommend/recommend';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording } from '../inputs';

export const run = command(
  {
    operands: ['CAPTURE'],
    about:
      'Shows what changed in a capture (a folder or a zip), what is noise, and the checks that would grade it.',
    options: {
      prompt: { value: 'TEXT', help: 'What the agent is asked to do; it tells which values matter' },
      json: { help: 'Print the whole draft as JSON; its "recommended" is a task file' },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = ''], values) => {
    const recording = await readRecording(path, values, values.prompt);
    const drafted = draft(recording);
    const prompt = values.prompt ?? recording.prompt ?? drafted.task.prompt;
    const { task, lessons } = recommend(recording, { name: drafted.task.name, prompt });
    if (values.json) console.log(printed({ ...drafted, recommended: task, lessons }));
    else console.log([account(drafted, task.checks).trimEnd(), ...lessons].join('\n\n'));
    return 0;
  },
);

/** Indented, unless the views are so deep that the indentation would be most of it. */
function printed(draft: object): string {
  const [compact, indented] = [JSON.stringify(draft), JSON.stringify(draft, null, 2)];
  return indented.length > compact.length * 10 ? compact : indented;
}
