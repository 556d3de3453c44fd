import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gradeState } from '../engine/recommend/grade-state';
import { recommend } from '../engine/recommend/recommend';
import { CORPUS, CORPUS_CASES, corpusRecording } from '../engine/testing-captures';
import { exportTo, folderWith, runProgram, SCRIPT_NODE, verdictOf } from './testing';

test.each(CORPUS_CASES)(
  '%s: reset is ready, the oracle passes, and the verifier agrees with the proof',
  async (name) => {
    const recording = await corpusRecording(name);
    const { task } = recommend(recording, { name: 'task', prompt: recording.prompt! });
    const bundle = await exportTo(task, recording, 'harbor');
    const home = folderWith();
    await runProgram([SCRIPT_NODE, join(bundle, 'reset.mjs'), '--home', home]);
    expect(await verdictOf(bundle, 'task', home, ['--preflight'])).toMatchObject({ ready: true });
    await runProgram([join(bundle, 'solution/solve.sh')], { CHECKSMITH_HOME: home });
    expect(await verdictOf(bundle, 'task', home)).toMatchObject({ verdict: 'pass' });
    // A verifier has only some of the decoders and lenses, and reads the recorded state unscrubbed.
    for (const label of ['right', 'wrong']) {
      const attempt = recording.attempts.find((it) => it.label === label)!;
      const { checks } = await verdictOf(bundle, 'task', join(process.cwd(), CORPUS, name, attempt.name));
      expect(checks.map((it) => it.passed)).toEqual(
        gradeState(task, recording, attempt).checks.map((it) => it.passed),
      );
    }
  },
);
