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

export function taskNameFor(captureName: string): string {
  const name = portable(captureName);
  return name === '' || whyReserved(name) ? portable(`task ${name}`) : name;
}
