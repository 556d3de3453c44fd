// Identifiers that only number the members of a list.

import { own } from '../../base/json-value';
import type { XmlElement } from '../../formats/types';
import { NONE } from '../places/pairing';
import { isIdentifier, rankedAttributes } from './attribute-ranks';
import { conditionOn } from './naming';
import type { Siblings } from './siblings';

/** `position`: members were seen to take new numbers. `ordinal`: they count from zero, so they may. */
export type Numbering = 'position' | 'ordinal';

/** By attribute. To be asked once equal members are paired, since only the others can have moved. */
export function numberingsOf(list: Siblings): Map<string, Numbering> {
  const { seed, end, pairing } = list;
  const found = new Map<string, Numbering>();
  const growth = Math.sign(end.length - seed.length);
  const loose = pairing.looseAtSeed();
  if (!seed[0] || !end[0] || (growth === 0 && loose.length < 2)) return found;
  for (const key of Object.keys(seed[0].attributes).filter(isIdentifier)) {
    const [before, after] = [risingNumbers(seed, key), risingNumbers(end, key)];
    if (!before || !after) continue;
    const shifts = loose.flatMap((atSeed) => {
      const atEnd = followByOtherAttribute(list, atSeed, key);
      return (atEnd !== NONE && Math.sign(after[atEnd]! - before[atSeed]!)) || [];
    });
    // A list that kept its length shifts when members come or go in a list numbered before it.
    const enough = shifts.length >= (growth === 0 ? 2 : 1);
    if (enough && shifts.every((shift) => shift === (growth || shifts[0]))) found.set(key, 'position');
    else if (growth !== 0 && [seed, end].every((members) => countsFromZero(members, key)))
      found.set(key, 'ordinal');
  }
  return found;
}

function followByOtherAttribute({ seed, holders }: Siblings, atSeed: number, except: string): number {
  for (const attribute of rankedAttributes(seed[atSeed]!)) {
    if (attribute.key === except || attribute.rank === 'nothing') continue;
    const atEnd = holders.follow([conditionOn(attribute)], atSeed);
    if (atEnd !== NONE) return atEnd;
  }
  return NONE;
}

function countsFromZero(members: readonly XmlElement[], key: string): boolean {
  return members.every(({ attributes }, i) => own(attributes, key) === String(i));
}

/** The members' numbers, where their values differ in one number only and it rises along the list. */
function risingNumbers(members: readonly XmlElement[], key: string): number[] | undefined {
  const numbers: number[] = [];
  let frame: string | undefined;
  for (const { attributes } of members) {
    const [, head, digits, tail] = /^(\D*)(\d+)(\D*)$/.exec(own(attributes, key) ?? '') ?? [];
    if (digits === undefined || (frame ??= `${head}\0${tail}`) !== `${head}\0${tail}`) return undefined;
    if (Number(digits) <= (numbers.at(-1) ?? -1)) return undefined;
    numbers.push(Number(digits));
  }
  return numbers;
}

/** Whether the values count the members off from 0 or 1, as `layer-00.png`, `layer-01.png` do. */
export function countsOff(members: readonly XmlElement[], key: string): boolean {
  const numbers = members.length > 1 ? risingNumbers(members, key) : undefined;
  return !!numbers && numbers[0]! <= 1 && numbers.at(-1) === numbers[0]! + numbers.length - 1;
}
