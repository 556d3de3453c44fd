import { expect, test } from 'vitest';
import { MILK_TASK, TODO_END, TODO_SEED } from '../../verifier/testing';
import type { Task } from '../task/schema';
import { recordingOf } from '../testing-captures';
import { otherApplicationsOf, startStepsOf } from './application';

const recording = await recordingOf({ seed: TODO_SEED, end: TODO_END }, { prompt: MILK_TASK.prompt });

test.each<[Partial<Task>, string[]]>([
  [{ prompt: 'In Mousepad, add the total that LibreOffice Calc shows.' }, ['libreoffice-calc']],
  [
    { prompt: "In Mousepad, note the sender of Thunderbird's last mail, then open GIMP." },
    ['thunderbird', 'gimp'],
  ],
  [{ prompt: 'In Mousepad, add "update Thunderbird" and a call with Kate. Draw a line.' }, []],
  [{ prompt: 'In Mousepad, add what Geany shows and the total from Calc.' }, ['geany', 'libreoffice-calc']],
  [{ metadata: { applications: ['Mousepad', 'Geany'] } }, ['geany']],
  [
    { prompt: 'In Mousepad, copy from GIMP.', other_applications: [{ name: 'Own', package: 'own-app' }] },
    ['own-app'],
  ],
])('%j also installs %j', (fields, packages) => {
  expect(otherApplicationsOf({ ...MILK_TASK, ...fields }, recording).map((it) => it.package)).toEqual(
    packages,
  );
});

test('each application is started, and the first one last, so that it is in front', () => {
  expect(startStepsOf({ ...MILK_TASK, other_applications: [{ name: 'Geany' }] }, recording)).toEqual([
    { kind: 'launch', application: 'Geany' },
    { kind: 'launch' },
  ]);
});

test('one that the table lacks is asked about, not forgotten', async () => {
  const prompt = 'In Mousepad, add the total. Then, in Ledgerly, close the month.';
  const state = { '.config/ledgerly/rc': 'a' };
  const both = await recordingOf(
    { seed: { ...TODO_SEED, ...state }, end: { ...TODO_END, ...state } },
    { prompt },
  );
  expect(otherApplicationsOf({ ...MILK_TASK, prompt }, both)).toMatchObject([
    { name: 'Ledgerly', missing: ['package', 'launch', 'window_class'] },
  ]);
});
