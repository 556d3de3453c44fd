import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith, verdictOf } from '../src/verifier/testing';

const CAPTURE = resolve('fixtures/corpus/sqlitebrowser-wal-update-insert');

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const folder = folderWith();
  const printed = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, printed.trim().split('\n').at(-1)!);
}

// A git URL installs the last commit, not the working tree.
describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
])('installed from %s', (_, source) => {
  const project = folderWith({ 'package.json': '{"private": true, "type": "module"}' });
  const command = join(project, 'node_modules/.bin/checksmith');
  beforeAll(() => void run(project, 'npm', 'install', '--no-audit', source()));

  test('the command drafts and exports', async () => {
    expect(JSON.parse(run(project, command, 'draft', CAPTURE, '--json')).task.checks).not.toEqual([]);
    run(project, command, 'export', CAPTURE, 'out', '--name', 'task');
    const lines = await Promise.all(
      ['end', 'seed'].map((state) => verdictOf(join(project, 'out'), 'task', join(CAPTURE, state))),
    );
    expect(lines.map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
  });

  test("the README's commands run", () => {
    const blocks = readFileSync('README.md', 'utf8').match(/(?<=```sh\n)[^`]+/g)!;
    // The others are for a checkout, or need a harness.
    const lines = blocks.join('').match(/^(node|checksmith|npx checksmith) .*/gm)!;
    const script = lines.join('\n').replace(/^(node lib\/cli\.js|(npx )?checksmith)/gm, command);
    expect(run(project, 'sh', '-ec', script)).toContain('{"verdict":"pass"');
  });

  test('the command serves the page and its script', async () => {
    const server = spawn(command, ['serve', '--port', '0'], { cwd: project });
    try {
      const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')))!;
      const [, script] = /<script type="module"[^>]* src="([^"]+)"/.exec(
        await (await fetch(address)).text(),
      )!;
      expect((await fetch(new URL(script!, address))).headers.get('content-type')).toContain('javascript');
    } finally {
      server.kill();
    }
  });

  test('the library imports, with types', () => {
    const program = `import { readCapture, recommendTask } from 'checksmith';
      const capture = await readCapture(${JSON.stringify(CAPTURE)});
      console.log(recommendTask(capture, { name: 'task', prompt: '' }).name.toUpperCase());`;
    writeFileSync(join(project, 'main.ts'), program);
    run(project, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'main.ts');
    expect(run(project, process.execPath, 'main.js')).toBe('TASK\n');
  });
});
