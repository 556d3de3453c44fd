import { isMachineMade } from '../../base/tokens';
import { isStatePath } from '../../capture/roles/places';
import { hintFor } from '../../diff/hints/hint';
import { nameMember, pointerVia, type Naming } from '../../diff/naming';
import { isAutoName, referencesOf } from '../../diff/references';
import { EditedParts } from '../../diff/edited-parts';
import type { FileEdits, Freedom } from '../../edits/file-edits';
import { PromptEvidence } from '../../edits/prompt-evidence';
import type { LensName } from '../../formats/lens';
import { leavesOf, lineage, type Part } from '../../formats/tree/part';
import { isOwnId, isRecord, ownerOf, titleOf } from '../../formats/tree/records';
import { printPointer } from '../../pointer/pointer';
import type { Policy } from '../../policy/policy';
import { isUnorderedList } from '../../policy/signs/order';

const SMALL_RECORD = 12;

/** One changed file, as the writers of goals need it: what may be relied on there, and how to point at it. */
export class GoalContext {
  readonly editedParts: EditedParts;
  readonly prompt: PromptEvidence;
  /** The fields by which a check names the file. */
  readonly source: { file: string; lens?: LensName };
  private readonly namings = new Map<Part, Naming | undefined>();
  private readonly freedoms = new Map<Part, Freedom | undefined>();
  private looseIds?: { any: boolean; names: Set<string>; fields: Set<string> };

  constructor(
    readonly file: FileEdits,
    readonly policy: Policy,
  ) {
    this.editedParts = file.editedParts!;
    this.prompt = policy.evidence.prompt;
    this.source = { file: file.path, ...(file.lens && { lens: file.lens }) };
  }

  /** Why a right solution need not hold this leaf as the end does. */
  freedomAt(leaf: Part): Freedom | undefined {
    if (!this.freedoms.has(leaf)) {
      const asAdded = { kind: 'added', end: leaf, other: leaf } as const;
      this.freedoms.set(leaf, this.policy.freedomOf(this.file, asAdded));
    }
    return this.freedoms.get(leaf);
  }

  looksLikeNoise(leaf: Part): boolean {
    return hintFor(leaf, isStatePath(this.file.path)) !== undefined;
  }

  private get loose(): NonNullable<GoalContext['looseIds']> {
    if (this.looseIds) return this.looseIds;
    const added = this.editedParts.differences.flatMap((it) =>
      it.kind === 'added' ? leavesOf(it.end, 3000) : [],
    );
    const names = added.filter((it) => isAutoName(it) && this.freedomAt(it)?.kind === 'renumbered');
    const fields = new Set([...this.editedParts.renumbered.keys()].map(idField));
    const any = fields.size > 0 || added.some(isOwnId);
    return (this.looseIds = { any, names: new Set(names.map((it) => it.text)), fields });
  }

  /** Whether the id may differ in another right solution. */
  isLooseId(id: Part): boolean {
    if (!this.freedomAt(id)) return false;
    return this.editedParts.isNew(id) || this.loose.fields.has(idField(id));
  }

  /** The id that the leaf refers to, when that id may differ; null when it is such a value but leads nowhere. */
  looseReferent(leaf: Part): Part | null | undefined {
    if (!leaf.isLeaf || leaf.isShown) return undefined;
    if (this.loose.names.has(leaf.text)) return null;
    if (!this.loose.any || leaf.text.length > 4000) return undefined;
    const references = referencesOf(lineage(leaf).at(-1)!);
    const id = isMachineMade(leaf.text) ? references.referent(leaf) : undefined;
    if (id) return this.isLooseId(id) ? id : undefined;
    return references.mentionedIn(leaf).some((it) => this.isLooseId(it)) ? null : undefined;
  }

  /** For a leaf of the end. One that the edit changed names its record only as a last resort. */
  readonly trust = (leaf: Part): number | undefined => {
    if (isOwnId(leaf))
      return this.isLooseId(leaf) ||
        this.editedParts.renumbered.has(leaf) ||
        this.mayBeRetyped(ownerOf(leaf)!)
        ? undefined
        : 0;
    // What a lens derives, such as a slide's title, is as steady as what it derives it from.
    const isFree = this.freedomAt(leaf) && !(leaf.isShown && /^(title|text)$/.test(leaf.name));
    if (isFree || this.looseReferent(leaf) !== undefined || leaf.label === 'formula') return undefined;
    if (this.editedParts.isNew(leaf)) {
      if (isUnorderedList(leaf, this.prompt)) return undefined;
      return this.prompt.valueOf(leaf, 'text') ? -2 : this.prompt.valueOf(leaf, 'day') ? undefined : 0;
    }
    return this.editedParts.isEdited(leaf) ? undefined : this.prompt.says(leaf.text) ? -1.5 : 0;
  };

  /** A small record is as soon deleted and typed anew as renamed, and then has another id and place. */
  private mayBeRetyped(record: Part): boolean {
    const title = !record.isShown && isRecord(record) ? titleOf(record) : undefined;
    return (
      !!title && this.editedParts.changed.has(title) && leavesOf(record, SMALL_RECORD).length < SMALL_RECORD
    );
  }

  naming(member: Part): Naming | undefined {
    if (!this.namings.has(member)) {
      const isNew = this.editedParts.isNew(member);
      // A field that an older record gained does not name that record at the start.
      const trust = (leaf: Part): number | undefined =>
        !isNew &&
        (this.editedParts.isNew(leaf) ||
          this.editedParts.holdsEdit(leaf) ||
          (leaf.isShown &&
            !/^(name|role|title|text|kind|type)$/.test(leaf.label) &&
            leaf.parent!.parent?.label !== 'rows'))
          ? undefined
          : this.trust(leaf);
      this.namings.set(member, nameMember(member, trust));
    }
    return this.namings.get(member);
  }

  /** A member with no name keeps its position while nothing around it comes, goes or moves. */
  private keepsItsPosition(member: Part): boolean {
    const { editedParts } = this;
    const list = member.parent!;
    if (
      !member.ordered ||
      editedParts.reordered.has(list) ||
      editedParts.isNew(member) ||
      this.policy.hasFreeOrder(this.file, member)
    )
      return false;
    if (this.mayBeRetyped(member)) return false;
    const position = member.steps.at(-1) as number;
    if ((editedParts.partners.get(member)?.steps.at(-1) ?? position) !== position) return false;
    return !editedParts.differences.some((it) => it.kind === 'added' && it.end.parent === list);
  }

  private readonly step = (member: Part): string | undefined => {
    if (typeof member.steps.at(-1) === 'string')
      return this.editedParts.isNew(member) ? undefined : String(member.steps.at(-1));
    const isOnly =
      !member.isShown &&
      Array.isArray(member.parent!.raw) &&
      member.parent!.members.length === 1 &&
      !titleOf(member);
    if (isOnly && this.keepsItsPosition(member)) return '0';
    return (
      this.naming(member)?.selector ??
      (this.keepsItsPosition(member) ? String(member.steps.at(-1)) : undefined)
    );
  };

  /** Undefined when no pointer would find the part in every right solution. */
  pointerTo(part: Part, from?: Part): string | undefined {
    return pointerVia(part, this.step, from);
  }

  /** The pointer to the list that a member is in. */
  listPointer(member: Part): string | undefined {
    const holder = this.pointerTo(member.parent!);
    return holder === undefined ? undefined : holder + printPointer(member.steps.slice(0, -1));
  }

  hasFixedPlace(member: Part): boolean {
    return this.policy.hasFixedPlace(this.file, member);
  }
}

function idField(id: Part): string {
  return lineage(id)
    .slice(0, 3)
    .map((it) => it.name)
    .join(' ');
}
