import { sha256, utf8 } from '../base/bytes';
import { whyReserved } from '../task/reserved-names';

const MAX_LENGTH = 54;

/** A name that every harness takes, made from a folder's or a variant's. It leaves room for a number. */
export function portable(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, MAX_LENGTH).replace(/-$/, '');
}

/** Letters of other scripts cannot be kept, so a short hash of them keeps two such names apart. */
export function taskNameFor(captureName: string): string {
  const kept = portable(captureName);
  const name = kept === '' || whyReserved(kept) ? portable(`task ${kept}`) : kept;
  if (!/(?![a-z0-9])[\p{L}\p{N}]/iu.test(captureName.normalize('NFKD'))) return name;
  const hash = sha256(utf8(captureName.normalize())).slice(0, 4);
  return `${portable(name.slice(0, MAX_LENGTH - 5))}-${hash}`;
}

/** `name-v2`, since `name-2` is the name of an instance. */
export function freeTaskName(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/-v\d+$/, '');
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-v${number}`;
  return name;
}
