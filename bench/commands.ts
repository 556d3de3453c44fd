import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS, PROMPT, type Format, type Version } from './documents';
import type { Figure } from './figure';
import { median, node, nodeWithMemory, runOnce, sideBySide, type Command } from './processes';

const CLI = 'lib/cli.js';
const CORPUS = 'fixtures/corpus';
const MEGABYTE = 1_000_000;

/** A capture, with a third state beside it to grade. */
function writeCase(
  folder: string,
  format: Format,
  records: number,
): { capture: string; home: string; file(version: Version): string } {
  const homeOf = (version: Version): string =>
    join(folder, version === 'graded' ? version : `capture/${version}`);
  const file = (version: Version): string => join(homeOf(version), 'Documents', format.file);
  for (const version of ['seed', 'end', 'graded'] as const) {
    mkdirSync(join(homeOf(version), 'Documents'), { recursive: true });
    writeFileSync(file(version), format.write(records, version));
  }
  return { capture: join(folder, 'capture'), home: homeOf('graded'), file };
}

function exportVerifier(capture: string, out: string, how: string[]): string {
  runOnce(node(CLI, 'export', capture, out, ...how));
  return join(out, 'verifiers/task.mjs');
}

function elementTree(...files: string[]): Command {
  return {
    argv: [
      'python3',
      '-c',
      'import sys, xml.etree.ElementTree as T; [T.parse(f) for f in sys.argv[1:]]',
      ...files,
    ],
  };
}

export function corpusFigures(scratch: string): Figure[] {
  const ratios = readdirSync(CORPUS)
    .filter((name) => !name.includes('.'))
    .map((name) => {
      const { prompt } = JSON.parse(readFileSync(join(CORPUS, name, 'case.json'), 'utf8')) as {
        prompt: string;
      };
      const verifier = exportVerifier(join(CORPUS, name), join(scratch, name), [
        '--name',
        'task',
        '--prompt',
        prompt,
      ]);
      const right = readdirSync(join(CORPUS, name)).findLast((state) => state.startsWith('right-'))!;
      const costs = sideBySide(
        { idle: node('-e', '0'), verifier: node(verifier, '--home', join(CORPUS, name, right)) },
        5,
      );
      return {
        ratio: costs.verifier.ms / costs.idle.ms,
        isText: name.startsWith('mousepad-'),
        hasSqlite: readFileSync(verifier, 'utf8').includes('sqlite3_open'),
      };
    });
  const of = (hasSqlite: boolean): number[] =>
    ratios.filter((it) => it.hasSqlite === hasSqlite).map((it) => it.ratio);
  const text = ratios.filter((it) => it.isText).map((it) => it.ratio);
  return [
    { work: 'Verifier on a text task, to `node -e 0`', value: median(text), unit: '×', bar: 1.8 },
    { work: 'The same on a corpus case without SQLite, median', value: median(of(false)), unit: '×' },
    { work: 'The slowest such case', value: Math.max(...of(false)), unit: '×' },
    { work: 'The same with SQLite', value: median(of(true)), unit: '×' },
  ];
}

export function largeXmlFigures(scratch: string): Figure[] {
  const { capture, home, file } = writeCase(join(scratch, 'large'), FORMATS.XML, 100_000);
  const guarded = exportVerifier(capture, join(scratch, 'guarded'), ['--name', 'task', '--prompt', PROMPT]);
  const costs = sideBySide(
    {
      python: elementTree(file('graded')),
      pythonBoth: elementTree(file('seed'), file('end')),
      guarded: node(guarded, '--home', home),
      draft: nodeWithMemory(CLI, 'draft', capture, '--prompt', PROMPT, '--json'),
    },
    5,
  );
  const size = `${(statSync(file('end')).size / MEGABYTE).toFixed(0)} MB`;
  return [
    { work: `ElementTree parsing a ${size} XML file of 100,000 records`, value: costs.python.ms, unit: 'ms' },
    {
      work: 'Verifier with `rest_unchanged` on it, to that',
      value: costs.guarded.ms / costs.python.ms,
      unit: '×',
      bar: 1.5,
    },
    {
      work: '`draft` on two such files, to parsing both',
      value: costs.draft.ms / costs.pythonBoth.ms,
      unit: '×',
      bar: 3,
    },
    { work: 'Its peak memory', value: costs.draft.megabytes, unit: 'MB', bar: 600 },
  ];
}

/** Start-up is the same work on a document of a thousand records. */
export function scalingFigures(scratch: string): Figure[] {
  return Object.entries(FORMATS).flatMap(([name, format]) => {
    const [tiny, small, large] = [1000 * format.recordBytes, 5 * MEGABYTE, 50 * MEGABYTE].map((bytes) => {
      const folder = join(scratch, `${name}-${bytes}`);
      const { capture, home } = writeCase(folder, format, Math.round(bytes / format.recordBytes));
      const verifier = exportVerifier(capture, join(folder, 'bundle'), [
        '--name',
        'task',
        '--prompt',
        PROMPT,
      ]);
      return {
        verifier: nodeWithMemory(verifier, '--home', home),
        draft: nodeWithMemory(CLI, 'draft', capture, '--prompt', PROMPT, '--json'),
      };
    });
    return (['verifier', 'draft'] as const).flatMap((work) => {
      const costs = sideBySide({ tiny: tiny![work], small: small![work], large: large![work] }, 3);
      const growth = (key: 'ms' | 'megabytes'): number =>
        (costs.large[key] - costs.tiny[key]) / (costs.small[key] - costs.tiny[key]);
      return [
        {
          work: `${name}, 5 to 50 MB: ${work}'s time (${(costs.large.ms / 1000).toFixed(1)} s)`,
          value: growth('ms'),
          unit: '×',
          bar: 12,
        },
        {
          work: `${name}, 50 MB: ${work}'s peak memory, to the document's size`,
          value: (costs.large.megabytes * 2 ** 20) / (50 * MEGABYTE),
          unit: '×',
          ...(work === 'verifier' && { bar: 10 }),
        },
      ];
    });
  });
}
