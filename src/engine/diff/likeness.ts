import { namesStampTime } from '../base/names';
import { leavesOf, type Part } from '../formats/tree/part';
import { isOwnId } from '../formats/tree/records';

const MAX_FEATURES = 1500;
const SIBLINGS_SAMPLED = 60;

function hashText(text: string, start = 0x811c9dc5): number {
  let hash = start;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** Of what a part holds, without its ids, its stamps or its order. It only suggests pairs; no verdict rests on it. */
export function contentHash(part: Part): number {
  if (part.hash !== undefined) return part.hash;
  let sum = 0;
  if (!part.isLeaf) {
    for (const child of part.fields) sum = (sum + contentHash(child)) | 0;
    for (const child of part.members) sum = (sum + contentHash(child)) | 0;
  } else if (isIncidental(part)) return (part.hash = 0);
  else sum = hashText(part.text);
  return (part.hash = hashText(part.name, Math.imul(sum, 0x9e3779b1) ^ (sum >>> 13)));
}

function isIncidental(leaf: Part): boolean {
  return leaf.value === '' || isOwnId(leaf) || (!leaf.isShown && namesStampTime(leaf.label));
}

function featuresOf(part: Part): Set<number> {
  const features = new Set<number>();
  if (part.isLeaf) {
    const text = ` ${part.text.slice(0, MAX_FEATURES).trim().toLowerCase()} `;
    for (let i = 0; i + 3 <= text.length; i++) features.add(hashText(text.slice(i, i + 3)));
    return features;
  }
  for (const leaf of leavesOf(part, MAX_FEATURES)) {
    const field = hashText(leaf.label);
    features.add(hashText(leaf.text, field));
    const words = leaf.text.length < 2000 ? leaf.text.split(/\s+/) : [];
    if (words.length > 1) for (const word of words.slice(0, 40)) features.add(hashText(word, field));
  }
  return features;
}

/** Says how alike two members of a list are, from 0 to 1. What most of their siblings share counts for little. */
export function likenessAmong(siblings: readonly Part[]): (a: Part, b: Part) => number {
  const known = new Map<Part, Set<number>>();
  const features = (part: Part): Set<number> =>
    known.get(part) ?? known.set(part, featuresOf(part)).get(part)!;
  const holders = new Map<number, number>();
  for (const sibling of siblings.slice(0, SIBLINGS_SAMPLED)) {
    if (sibling.isLeaf) continue;
    for (const feature of features(sibling)) holders.set(feature, (holders.get(feature) ?? 0) + 1);
  }
  return (a, b) => {
    const [first, second] = [features(a), features(b)];
    let shared = 0;
    let total = 0;
    for (const feature of first) {
      const weight = 1 / (holders.get(feature) ?? 1);
      total += weight;
      if (second.has(feature)) shared += 2 * weight;
    }
    for (const feature of second) total += 1 / (holders.get(feature) ?? 1);
    return total === 0 ? 1 : shared / total;
  };
}
