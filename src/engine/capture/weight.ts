// Grading and drafting cost time and memory by the node, and 9 MB of line ends are nine million nodes. So files are weighed
// before they are parsed, and what far outweighs the recorded files is not read.
import type { HomeViews } from './types';
import type { ParsedFile } from '../formats/types';
import { isSqlite } from '../formats/sqlite/kind';
import { InputError } from '../base/errors';
import type { Json } from '../base/json-value';

/** A right result may be this many times as heavy as the recorded one, and this much more. */
const ALLOWED = { growth: 3, nodes: 200_000 };
const BYTES_A_NODE = { text: 256, binary: 1024, database: 16 };
/** Drafting takes about 3 GB of memory for this many. */
const DRAFTED_NODES = 8_000_000;
/** A node that the edit adds or removes costs this many more than one that stays. */
const CHANGED_NODE = 4;
/** What may open a line, an element, an attribute, a value or a field. */
const OPENS_NODE = new Uint8Array(256);
for (const character of '\n\r<=,;\t[{') OPENS_NODE[character.charCodeAt(0)] = 1;

export function allowedWeight(recordedWeight: number): number {
  return recordedWeight * ALLOWED.growth + ALLOWED.nodes;
}

/** About how many nodes parsing the file would make. It stops counting once past `enough`. */
export function weightOf(file: ParsedFile, enough = Infinity): number {
  let weight = 0;
  for (const part of file.entries?.values() ?? [file]) {
    const { bytes } = part;
    if (!part.text) weight += bytes.length / BYTES_A_NODE.binary;
    else {
      weight += bytes.length / BYTES_A_NODE.text;
      for (let i = 0; i < bytes.length; i++) weight += OPENS_NODE[bytes[i]!]!;
    }
    if (weight > enough) break;
  }
  return Math.ceil(weight);
}

/** A database, or a sheet with repeated cells, holds more than its bytes show. */
export function recordedWeight(views: HomeViews, paths: readonly string[]): number {
  let total = 0;
  for (const path of paths) {
    const file = views.parsed(path);
    if (!file) continue;
    const lens = file.entries && views.lensFor(path);
    const opened = lens || file.format === 'sqlite' ? views.open(path, lens) : undefined;
    total += Math.max(weightOf(file), opened?.kind === 'view' ? containersIn(opened.value) : 0);
  }
  return total;
}

function containersIn(value: Json): number {
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, member) => sum + containersIn(member), 1);
}

/** The files that do not fit into the allowance, taken in turn. */
export function overweightFiles(views: HomeViews, paths: readonly string[], allowance: number): string[] {
  let room = allowance;
  return paths.filter((path) => {
    const file = views.parsed(path);
    const weight = file ? weightOf(file, room) : 0;
    if (weight > room) return true;
    room -= weight;
    return false;
  });
}

/** Throws when drafting on these documents would run out of memory, before any of them is parsed. */
export function refuseTooHeavyToDraft(seed: HomeViews, end: HomeViews, edited: readonly string[]): void {
  let total = 0;
  for (const path of edited) {
    const [before = 0, after = 0] = [seed, end].map((views) => {
      const file = views.parsed(path);
      if (!file) return 0;
      return isSqlite(file.bytes) ? file.bytes.length / BYTES_A_NODE.database : weightOf(file, DRAFTED_NODES);
    });
    total += Math.max(before, after) + CHANGED_NODE * Math.abs(after - before);
    if (total <= DRAFTED_NODES) continue;
    throw new InputError(
      `${path} is too large to draft a task from. The limit for all edited documents is ${DRAFTED_NODES.toLocaleString('en')} nodes (tags, attributes, values and lines), or about 50 MB unpacked, and a fifth of that when they are new. Record the edit on a smaller document.`,
    );
  }
}
