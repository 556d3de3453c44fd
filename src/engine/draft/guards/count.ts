import type { ValuePair } from '../json/value-pair';
import { NONE, type ListPairing } from '../places/pairing';
import { isInXml, isReordering, wayOut } from '../places/places';
import type { DraftDifference } from '../places/types';
import { elementCount, memberCount } from '../suggest/counts';
import type { Claim } from '../suggest/suggestion';
import type { TextEdits } from '../suggest/xml-text';
import type { ElementPair } from '../xml/element-pair';
import { isRun } from '../xml/shapes';
import { membersOnTheWay, recordOfField } from './like-members';

const EDITS_TRIED = 50;

/** For each edit, the number of records in the innermost list that it goes through, if none came or went. */
export function* countGuards(edits: readonly DraftDifference[], texts: TextEdits): Generator<Claim> {
  const inOrder = [
    ...edits.filter(({ part }) => part === 'text'),
    ...edits.filter(({ part }) => part !== 'text'),
  ];
  for (const edit of inOrder.slice(0, EDITS_TRIED)) {
    if (isReordering(edit)) continue;
    if (edit.part === 'value') {
      const record = editedMember(edit.place);
      if (record && keptAll(record.parent!.members.pairing)) yield memberCount([record]);
    } else if (isInXml(edit)) {
      const record = editedRecord(edit.place, texts);
      if (record && keptAll(record.siblings!.pairing)) yield elementCount([record]);
    }
  }
}

function editedRecord(place: ElementPair, texts: TextEdits): ElementPair | undefined {
  return membersOnTheWay(place).find(
    (it) => it.parent!.reachable && !isRun(it) && !texts.reads(it.parent) && !recordOfField(it),
  );
}

function editedMember(place: ValuePair): ValuePair | undefined {
  return wayOut(place).find(
    ({ isMember, parent }) => isMember && parent!.reachable && parent!.members.end.length > 1,
  );
}

function keptAll({ seedOf, endOf }: ListPairing): boolean {
  return !seedOf.includes(NONE) && !endOf.includes(NONE);
}
