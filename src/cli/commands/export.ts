import { buildBundle } from '../../engine/bundle/bundle';
import { TARGETS } from '../../engine/bundle/types';
import { prove } from '../../engine/prove/prove';
import { recommend } from '../../engine/recommend/recommend';
import { InputError } from '../../engine/views/errors';
import { runReadersOn } from '../../node/record-readers';
import { loadVerifierParts } from '../../node/verifier-parts';
import { refuseExisting, writeBundle } from '../../node/write-output';
import { command } from '../command';
import { CAPTURE_OPTIONS, readRecording, readTaskFile } from '../inputs';

export const run = command(
  {
    name: 'export',
    operands: ['CAPTURE', 'OUT'],
    about: 'Proves a task on its capture and writes its bundle.',
    options: {
      task: { value: 'FILE', help: 'The task file' },
      name: { value: 'NAME', help: 'Without --task: the name of the recommended task' },
      prompt: { value: 'TEXT', help: 'Without --task: its prompt' },
      target: { value: 'NAME', help: `The harness: ${TARGETS.join(', ')}` },
      ...CAPTURE_OPTIONS,
    },
  },
  async ([path = '', out = ''], values) => {
    refuseExisting(out);
    const written = values.task === undefined ? undefined : readTaskFile(values.task);
    const loaded = await readRecording(path, values, written?.prompt ?? values.prompt);
    const task =
      written ??
      recommend(loaded, { name: values.name ?? 'task', prompt: values.prompt ?? loaded.prompt ?? '' }).task;
    const recording = await runReadersOn(task, loaded, (line) => console.error(`running reader: ${line}`));
    const { refusals, warnings } = prove(task, recording);
    if (refusals.length > 0) throw new InputError(refusals.map((it) => it.message).join('\n'));
    for (const { message } of warnings) console.error(`warning: ${message}`);
    const target = TARGETS.find((it) => it === values.target);
    writeBundle(out, buildBundle(task, recording, { target, parts: loadVerifierParts() }));
    return 0;
  },
);
