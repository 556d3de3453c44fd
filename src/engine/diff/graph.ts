// Some records are nothing but references: a segment is its two points, a point its two numbers.

import { groupBy } from '../base/tally';
import { leavesOf, type Part } from '../formats/tree/part';
import { isOwnId, ownerOf, titleOf } from '../formats/tree/records';
import { referencesOf, type References } from './references';

const MOST_RECORDS = 2000;
const LEAVES_READ = 40;

/** Records by what they hold, with each reference replaced by what it leads to. */
class Graph {
  private readonly references: References;
  private readonly meanings = new Map<Part, number>();

  /** Both graphs number their meanings from one table. */
  constructor(
    root: Part,
    private readonly table: Map<string, number>,
  ) {
    this.references = referencesOf(root);
  }

  get ids(): Part[] {
    return this.references.ownIds;
  }

  private valuesOf(id: Part): Part[] {
    return leavesOf(ownerOf(id)!, LEAVES_READ).filter((leaf) => !isOwnId(leaf));
  }

  linksOf(id: Part): Part[] {
    return this.valuesOf(id).flatMap((leaf) => this.references.referent(leaf) ?? []);
  }

  /** It may say what type it is, but nothing else. */
  isOnlyLinks(id: Part): boolean {
    const links = this.linksOf(id).length;
    return links > 0 && this.valuesOf(id).length <= links + 1 && !titleOf(ownerOf(id)!);
  }

  meaningOf(id: Part): number {
    if (!this.meanings.has(id)) {
      // What a cycle of references finds.
      this.meanings.set(id, -1);
      const said = this.valuesOf(id).map((leaf) => {
        const target = this.references.referent(leaf);
        return `${leaf.label}${target ? `>${this.meaningOf(target)}` : `=${leaf.value}`}`;
      });
      const meaning = `${ownerOf(id)!.name} ${said.sort().join()}`;
      this.meanings.set(id, this.table.get(meaning) ?? this.table.set(meaning, this.table.size).size - 1);
    }
    return this.meanings.get(id)!;
  }
}

/** Corrects the id leaves that were paired by content, the other's first, where references say better. */
export function pairByReferences(end: Part, other: Part, paired: [Part, Part][]): [Part, Part][] {
  const table = new Map<string, number>();
  const [ours, theirs] = [new Graph(end, table), new Graph(other, table)];
  const isLinkedTo = new Set(
    ours.ids.length > MOST_RECORDS ? [] : ours.ids.flatMap((id) => ours.linksOf(id)),
  );
  if (![...isLinkedTo].some((id) => ours.isOnlyLinks(id))) return paired;

  const partners = new Map<Part, Part>();
  const taken = new Set<Part>();
  const join = (theirId: Part, ourId: Part): void => {
    if (partners.has(theirId) || taken.has(ourId) || theirs.meaningOf(theirId) !== ours.meaningOf(ourId))
      return;
    partners.set(theirId, ourId);
    taken.add(ourId);
    // Two equal numbers are told apart by what uses them.
    const ourLinks = ours.linksOf(ourId);
    for (const link of theirs.linksOf(theirId)) for (const candidate of ourLinks) join(link, candidate);
  };
  const byMeaning = groupBy(ours.ids, (id) => ours.meaningOf(id));
  const candidatesOf = (id: Part): Part[] => byMeaning.get(theirs.meaningOf(id)) ?? [];
  for (const id of theirs.ids.sort((a, b) => candidatesOf(a).length - candidatesOf(b).length)) {
    for (const candidate of candidatesOf(id)) join(id, candidate);
  }
  const rest = paired.filter(
    ([theirId, ourId]) => !partners.has(theirId) && !taken.has(ourId) && !ours.isOnlyLinks(ourId),
  );
  return [...partners, ...rest];
}
