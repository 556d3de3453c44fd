import { geometryOf } from '../formats/tree/geometry';
import { lineage, type Part } from '../formats/tree/part';
import { recordOf } from '../formats/tree/records';
import { subjectOf, type Comparison, type Difference } from './differences';

/** The places of the end at which the seed differs. */
export class EditedParts {
  readonly differences: Difference[];
  readonly partners: Map<Part, Part>;
  readonly renumbered: Map<Part, Part>;
  readonly changed = new Set<Part>();
  readonly reordered = new Set<Part>();
  /** The seed's parts that the end lacks, by the part of the end that held them. */
  readonly removed = new Map<Part, Part[]>();
  /** How many members each list gained. */
  readonly gains = new Map<Part | undefined, number>();
  /** Records whose wording the recording changed. */
  readonly retyped = new Set<Part>();
  private readonly added = new Set<Part>();
  private readonly aboveAnEdit = new Set<Part>();

  constructor({ differences, partners, renumbered }: Comparison) {
    this.differences = differences;
    this.partners = partners;
    this.renumbered = renumbered;
    // Remembered, since a sheet's cells are all fields of one part.
    const placed = new Map<Part, boolean>();
    const isPlaced = (part: Part): boolean =>
      placed.get(part) ?? placed.set(part, part.fields.some(geometryOf)).get(part)!;
    for (const difference of differences) {
      const { kind, end, other } = difference;
      if (kind === 'added' && end.isMember) this.gains.set(end.parent, (this.gains.get(end.parent) ?? 0) + 1);
      if (kind === 'added') this.added.add(end);
      else if (kind === 'changed') this.changed.add(end);
      else if (kind === 'order') this.reordered.add(end);
      else if (!this.removed.get(end)?.push(other)) this.removed.set(end, [other]);
      for (let at: Part | undefined = end; at && !this.aboveAnEdit.has(at); at = at.parent)
        this.aboveAnEdit.add(at);
      if (/\p{L}{3}/u.test(subjectOf(difference).text)) {
        const record = end.isShown ? lineage(end).find(isPlaced) : recordOf(end);
        if (record) this.retyped.add(record);
      }
    }
  }

  isNew(part: Part): boolean {
    return lineage(part).some((it) => this.added.has(it));
  }

  isEdited(part: Part): boolean {
    return lineage(part).some((it) => this.added.has(it) || this.changed.has(it));
  }

  holdsEdit(part: Part): boolean {
    return this.aboveAnEdit.has(part);
  }
}
