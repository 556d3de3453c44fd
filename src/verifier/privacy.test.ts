import { unzipSync } from 'fflate';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { prove } from '../engine/prove/prove';
import type { Task } from '../engine/task/schema';
import { filesOfFolder } from '../engine/testing';
import { recordingOf } from '../engine/testing-captures';
import {
  exportTo,
  folderWith,
  MILK_TASK,
  runProgram,
  SCRIPT_NODE,
  TODO,
  TODO_END,
  TODO_SEED,
  verdictOf,
} from './testing';

const TASK: Task = { ...MILK_TASK, checks: [...MILK_TASK.checks, { kind: 'rest_unchanged' }] };
const TOKEN = `ghp_${'aB3x9Q'.repeat(6)}`;

/** Through zips, and the gzip in base64 that a verifier carries. */
function allText(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString('latin1');
  const blobs = (text.match(/H4sI[\w+/]{20,}=*/g) ?? []).map((it) => gunzipSync(Buffer.from(it, 'base64')));
  const entries = text.startsWith('PK') ? Object.values(unzipSync(bytes)) : [];
  return [text, ...[...blobs, ...entries].map(allText)].join('\n');
}

test("nothing private is in a bundle, and both the author's home and a reset one are graded rightly", async () => {
  const others = {
    'Documents/letter.docx': {
      zip: {
        'docProps/core.xml': '<p xmlns:dc="d"><dc:creator>Ada King</dc:creator></p>',
        'word/comments.xml': '<c author="Ada King" link="file:///C:/Users/aking/Documents/a.txt"/>',
      },
    },
    'Documents/deploy-key.txt': TOKEN,
    'Documents/.hidden.txt': 'hidden words',
    'Documents/medical/scan.txt': 'hidden words',
  };
  const state = (more: string) => ({ ...TODO_SEED, ...others, [TODO]: `${TOKEN}\n${more}` });
  const recording = await recordingOf({ seed: state(''), end: state('buy milk\n') }, { prompt: TASK.prompt });
  expect(prove(TASK, recording).refusals).toEqual([]);
  const bundle = await exportTo(TASK, recording, 'harbor');
  const shipped = Object.values(filesOfFolder(bundle)).map(allText).join('\n');
  const privateTexts = [
    'Ada King',
    'Users/aking',
    TOKEN,
    'hidden words',
    'deploy-key',
    'medical',
    '.hidden.txt',
  ];
  expect(privateTexts.filter((text) => shipped.includes(text))).toEqual([]);

  expect((await verdictOf(bundle, TASK.name, folderWith(state('buy milk\n')))).verdict).toBe('pass');
  const home = folderWith();
  await runProgram([SCRIPT_NODE, join(bundle, 'reset.mjs'), '--home', home]);
  await runProgram(['sh', join(bundle, 'solution/solve.sh')], { CHECKSMITH_HOME: home });
  expect((await verdictOf(bundle, TASK.name, home)).verdict).toBe('pass');
});

test('leaving out the edited file is refused, and so is a secret that the edit brings in', async () => {
  const recording = await recordingOf({
    seed: TODO_SEED,
    end: { ...TODO_END, 'Documents/token.txt': TOKEN },
  });
  const { refusals } = prove({ ...TASK, leave_out: [TODO] }, recording);
  expect(refusals.map(({ code }) => code)).toEqual(['edited_file_left_out', 'secret']);
  expect(JSON.stringify(refusals)).not.toContain(TOKEN);
});
