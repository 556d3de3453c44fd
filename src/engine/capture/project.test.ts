import { expect, test } from 'vitest';
import { captureTreeOf, load, treeOf } from '../testing-captures';
import { isProject, readProject, writeProject, type Project } from './project';
import { parseReaderAnswers, printReaderAnswers } from './reader-answers';
import { withheldFile } from './tree';
import { zipTree } from './zip-tree';

const tree = captureTreeOf({ seed: {}, end: { 'Documents/é.txt': 'new' } });
const PROJECT: Project = {
  name: 'Week "one"',
  target: 'harbor',
  instances: 5,
  randomSeed: 7,
  captures: [
    {
      id: 'c',
      tree: {
        ...tree,
        files: [...tree.files, withheldFile('end/Documents/link', 'it is a link')],
        mayHide: (path) => path.endsWith('.lnk'),
      },
      options: { prompt: 'Write it.' },
    },
  ],
  tasks: [{ id: 't', captureId: 'c', task: { name: 'half done' } }],
};

test('a project comes back as it was saved, and saves to the same bytes', async () => {
  const bytes = await writeProject(PROJECT);
  const saved = await zipTree(new Blob([bytes.slice()]), 'week.checksmith');
  expect([isProject(saved), isProject(tree)]).toEqual([true, false]);
  const project = await readProject(saved);
  expect(project).toMatchObject({
    name: PROJECT.name,
    target: 'harbor',
    instances: 5,
    randomSeed: 7,
    tasks: PROJECT.tasks,
    captures: [{ options: { prompt: 'Write it.' } }],
  });
  const { home } = (await load(project.captures[0]!.tree)).end.views;
  expect(['é.txt', 'link', 'a.url', 'a.txt'].map((name) => home.file(`Documents/${name}`).kind)).toEqual([
    'file',
    'unreadable',
    'unreadable',
    'absent',
  ]);
  expect(await writeProject(project)).toEqual(bytes);
});

test.each([
  [{ version: 2 }, /newer Checksmith/],
  [{ version: 1, name: 'x', captures: 3 }, /malformed at captures/],
  [{ version: 1, name: 'x', captures: [], tasks: PROJECT.tasks }, /a capture that the project lacks/],
])('the index %j is refused', async (index, message) => {
  await expect(readProject(treeOf({ 'checksmith-project.json': JSON.stringify(index) }))).rejects.toThrow(
    message,
  );
});

test("readers' answers come back as they were printed, and other files are refused", () => {
  const answers = { key: { kind: 'lines' as const, lines: ['a'] } };
  expect(parseReaderAnswers(printReaderAnswers(answers))).toEqual(answers);
  expect(() => parseReaderAnswers('{"version": 2}')).toThrow(/newer/);
  expect(() => parseReaderAnswers('{"answers": {"key": {"kind": "lines"}}}')).toThrow(/does not hold/);
});
