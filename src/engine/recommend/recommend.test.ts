import { expect, test } from 'vitest';
import { recordingOf } from '../testing-captures';
import { recommend } from './recommend';

test('a task does not depend on the prompts that the recording was given before', async () => {
  const drawing = (current: number, layers: string[], text: string) => ({
    'Documents/a.xml': `<d layer="${current}">${layers.map((it) => `<layer name="${it}" visible="true"/>`).join('')}<text>${text}</text></d>`,
  });
  const states = { seed: drawing(0, ['Sky', 'Sea'], 'Old'), end: drawing(2, ['Sky', 'Sea', 'Sky'], 'New') };
  const wanted = { name: 'task', prompt: 'Duplicate the layer Sky and set the text to "New".' };
  const used = await recordingOf(states);
  recommend(used, { name: 'task', prompt: 'Set the text to "New".' });
  expect(recommend(used, wanted).task).toEqual(recommend(await recordingOf(states), wanted).task);
});

test('a changed setting is told however many caches changed too', async () => {
  const home = (value: string) => ({
    ...Object.fromEntries(Array.from({ length: 45 }, (_, i) => [`.cache/quill/${i}.txt`, value])),
    '.config/quill/rc': `[view]\ntheme=${value}\n`,
    'Documents/a.txt': `${value}\n`,
  });
  const recording = await recordingOf(
    { seed: home('light'), end: home('dark') },
    { prompt: 'In Quill, write it.' },
  );
  const { changes } = recommend(recording, { name: 'task', prompt: 'Write "dark" in a.txt.' });
  expect(changes.find(({ file }) => file === '.config/quill/rc')?.items).toHaveLength(1);
});
