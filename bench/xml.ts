// npx tsx bench/xml.ts: our XML parser against saxes, each building the same tree in a process of its own.
import { SaxesParser } from 'saxes';
import { fileURLToPath } from 'node:url';
import { execFileSync } from 'node:child_process';
import type { XmlNode } from '../src/engine/formats/types';
import { parseXml } from '../src/engine/formats/xml/parse';
import { FORMATS } from './documents';
import { median } from './processes';

const ROUNDS = 5;

/** Enough for the generated file, whose only text between elements is whitespace. */
function bySaxes(text: string): XmlNode[] {
  const parser = new SaxesParser();
  const open: XmlNode[][] = [[]];
  parser.on('opentag', ({ name, attributes }) => {
    const children: XmlNode[] = [];
    open.at(-1)!.push({ name, attributes, children });
    open.push(children);
  });
  parser.on('text', (content) => content.trim() && open.at(-1)!.push(content));
  parser.on('closetag', () => open.pop());
  parser.write(text).close();
  return open[0]!;
}

const PARSERS: Record<string, (text: string) => unknown> = { ours: parseXml, saxes: bySaxes };
const chosen = PARSERS[process.argv[2] ?? ''];

if (chosen) {
  const text = Buffer.from(FORMATS.XML.write(100_000, 'end')).toString();
  const start = process.cpuUsage();
  chosen(text);
  const { user, system } = process.cpuUsage(start);
  console.log(Math.round((user + system) / 1000));
} else {
  const names = Object.keys(PARSERS);
  const run = (name: string): number =>
    Number(execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), name]));
  const rounds = Array.from({ length: ROUNDS }, () => names.map(run));
  names.forEach((name, i) => console.log(`${name}: ${median(rounds.map((it) => it[i]!))} ms of CPU`));
}
