import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { taskJsonSchema } from '../engine/task/parse';
import { captureFolder, checksmith, taskFile } from './testing';

const SKILL = readFileSync('skills/checksmith/SKILL.md', 'utf8');

test("the skill file's example is proved", async () => {
  const shop = (...prices) => ({
    'Documents/shop.json': JSON.stringify({ items: prices.map((price) => ({ price })) }),
  });
  const capture = captureFolder({ seed: shop(1, 2), end: shop(2, 4), 'wrong-half': shop(2, 2) });
  const task = JSON.parse(/```json\n(.*?)```/s.exec(SKILL)[1]);
  expect(await checksmith('prove', capture, '--task', taskFile(task))).toMatchObject({ exitCode: 0 });
});

test('every kind, field and value that its table names is in the schema', () => {
  const schema = JSON.stringify(taskJsonSchema());
  const names = SKILL.match(/^\|.*/gm).flatMap((row) => row.match(/(?<=`)[a-z_]+(?=`)/g) ?? []);
  expect(names.length).toBeGreaterThan(80);
  expect(names.filter((name) => !schema.includes(`"${name}"`))).toEqual([]);
});
