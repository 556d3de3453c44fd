import { mkdirSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesOfFolder } from '../engine/testing';
import { folderWith, TODO, TODO_END, TODO_SEED, verdictOf } from '../verifier/testing';
import { serveFolder } from './static-server';
import { captureFolder, checksmith, newPath } from './testing';

const capture = captureFolder({ seed: TODO_SEED, end: TODO_END });

test.each([
  [['exprot'], /unknown command 'exprot'/],
  [['draft'], /missing required argument 'CAPTURE'/],
  [['draft', capture, '--promt', 'x'], /unknown option '--promt'/],
  [['draft', capture, '--prompt'], /argument missing/],
  [['draft', capture, '--prompt', 'a', '--prompt', 'b'], /given twice/],
  [['draft', capture, 'more'], /too many arguments/],
  [['--port', 'x'], /whole number/],
  [['draft', newPath()], /does not exist/],
  [['draft', folderWith({ 'a.txt': '' })], /is not a capture/],
])('%j exits 2 with the cause', async (args, message) => {
  expect(await checksmith(...args)).toEqual({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [['--help'], /export +Prove a task/],
  [['help', 'export'], /--random-seed <S>/],
  [['grade', '-h'], /--answer-file <PATH>/],
  [['--version'], /^\d+\.\d+\.\d+\n$/],
])('%j prints its text and exits 0', async (args, text) => {
  expect(await checksmith(...args)).toEqual({ exitCode: 0, stdout: expect.stringMatching(text), stderr: '' });
});

test('draft prints the change for a person, and the whole draft as JSON', async () => {
  expect((await checksmith('draft', capture)).stdout).toContain('buy milk');
  const draft = JSON.parse(
    (await checksmith('draft', capture, '--prompt', '- add buy milk', '--json')).stdout,
  );
  expect(Object.keys(draft)).toEqual(
    expect.arrayContaining(['application', 'owned_paths', 'checkpoints', 'files', 'task', 'guards', 'notes']),
  );
  expect(draft.recommended.prompt).toBe('- add buy milk');
});

test('two versions of one file are a capture', async () => {
  const [before, after] = [TODO_SEED, TODO_END].map((home) => join(folderWith(home), TODO));
  const { files } = JSON.parse((await checksmith('draft', before!, '--after', after!, '--json')).stdout);
  expect(files).toMatchObject([{ file: TODO, change: { added: ['buy milk'] } }]);
});

test("snapshot copies files to their places in a state, with a database's log, and overwrites no state", async () => {
  const home = folderWith({ ...TODO_SEED, 'Data/a.db': 'a', 'Data/a.db-wal': 'w', 'Data/b.db': 'b' });
  const out = newPath();
  const args = ['snapshot', out, 'seed', join(home, 'Documents'), join(home, 'Data/a.db'), '--home', home];
  expect(await checksmith(...args)).toMatchObject({ exitCode: 0 });
  expect(Object.keys(filesOfFolder(join(out, 'seed'))).sort()).toEqual([
    'Data/a.db',
    'Data/a.db-wal',
    'Documents/someday.txt',
    TODO,
  ]);
  expect((await checksmith(...args)).stderr).toMatch(/already exists/);
  expect((await checksmith('snapshot', out, 'end', capture, '--home', home)).stderr).toMatch(
    /not under the home/,
  );
});

test('schema prints the JSON Schema of the task file', async () => {
  expect(JSON.parse((await checksmith('schema')).stdout).required).toEqual(['name', 'prompt']);
});

test('the server gives the files of its folder on loopback, and none beside it', async () => {
  const folder = folderWith({ 'site/index.html': 'page', 'site/a.wasm': '', 'beside.txt': '' });
  const server = await serveFolder(join(folder, 'site'), 0);
  try {
    const { address, port } = server.address() as AddressInfo;
    const get = (path: string): Promise<Response> => fetch(`http://${address}:${port}${path}`);
    expect(address).toBe('127.0.0.1');
    expect(await (await get('/')).text()).toBe('page');
    expect((await get('/a.wasm')).headers.get('content-type')).toBe('application/wasm');
    expect((await get('/..%2Fbeside.txt')).status).toBe(404);
  } finally {
    server.close().closeAllConnections();
  }
});

test('snapshot takes names that are not UTF-8, and the home that has them passes', async () => {
  const [home, out, bundle] = [folderWith({ 'Documents/a.txt': 'a\n' }), newPath(), newPath()];
  const western = (path: string): Buffer => Buffer.from(join(home, 'Documents', path), 'latin1');
  mkdirSync(western('d\xe9j\xe0'));
  for (const path of ['caf\xe9.txt', 'd\xe9j\xe0/vu.txt']) writeFileSync(western(path), 'old');
  await checksmith('snapshot', out, 'seed', join(home, 'Documents'), '--home', home);
  writeFileSync(western('a.txt'), 'a\nb\n');
  await checksmith('snapshot', out, 'end', join(home, 'Documents'), '--home', home);
  await checksmith('export', out, bundle, '--name', 'task', '--prompt', 'Add the line "b" to a.txt.');
  expect((await verdictOf(bundle, 'task', home)).verdict).toBe('pass');
});
