import { expect, test } from 'vitest';
import { memoryTree, withheldFile } from '../../engine/capture/tree';
import { utf8 } from '../../engine/base/bytes';
import { captureTree, layerTree, treeLayer } from './layer-tree';

const tree = (...paths: string[]) =>
  memoryTree(
    'files',
    paths.map((path) => [path, utf8(path)] as const),
  );

test('a tree comes back from its layer with its bytes, its unread files and its blind spots', async () => {
  const { name, files } = tree('seed/a', 'end/a');
  const mayHide = (path: string): boolean => path.startsWith('end/') && path.endsWith('.lnk');
  const back = await layerTree(
    await treeLayer({ name, files: [...files, withheldFile('end/b', 'a link')], mayHide }),
  );
  expect(await back.files[1]!.read()).toEqual(utf8('end/a'));
  expect(back.files[2]).toMatchObject({ path: 'end/b', withheld: 'a link' });
  expect(['end/x.url', 'end/x.ini', 'seed/x.url'].map((path) => back.mayHide!(path))).toEqual([
    true,
    false,
    false,
  ]);
});

test('later layers lie beside the states of a wrapped capture', async () => {
  const capture = await treeLayer(tree('top/seed/a', 'top/end/a'));
  const attempt = { ...(await treeLayer(tree('a'))), folder: 'right-1' };
  const { name, files } = await captureTree('zip', [capture, attempt]);
  expect([name, ...files.map(({ path }) => path)]).toEqual(['top', 'seed/a', 'end/a', 'right-1/a']);
});
