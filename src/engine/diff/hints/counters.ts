import { namesCount, namesIdCounter, namesMetadata, namesStatistic } from '../../base/names';
import { isLine, type Part } from '../../formats/tree/part';
import { likeSiblings, ownerOf, recordOf } from '../../formats/tree/records';
import { TEXT } from '../../formats/xml/tags';
import * as names from './state-names';

export function isCounter(leaf: Part): boolean {
  if (!leaf.isLeaf || isLine(leaf) || leaf.role === 'blob') return false;
  const { label, text } = leaf;
  const owner = ownerOf(leaf);
  if (owner && namesMetadata(owner.label) && namesStatistic(label)) return true;
  if (!/^[A-Za-z]?-?\d+$/.test(text)) return false;
  if (namesIdCounter(label)) return true;
  const isDocuments = !recordOf(leaf) || (leaf.name === TEXT && !recordOf(leaf.parent!.parent!));
  // A record's `sequence` is its place in a list, except in a calendar, where it counts the edits.
  if (names.namesSaveCounter(label))
    return isDocuments || !/[cC]ounter|[sS]eed|[sS]erial|equence/.test(label);
  if (!namesCount(label) && !/^(size|length|num|total)$/i.test(label)) return false;
  if (leaf.form.hasFixedNames && isDocuments && namesCount(label)) return true;
  return countsMembers(Number(text), leaf.parent!);
}

/** Whether the number is how many members the container has, in all or of one name. */
function countsMembers(count: number, container: Part): boolean {
  const lists = container.form.hasFixedNames
    ? [container]
    : container.fields.filter((it) => Array.isArray(it.raw));
  return lists.some(
    ({ members }) =>
      members.length > 0 &&
      (members.length === count || members.some((it) => !it.isLeaf && likeSiblings(it) === count)),
  );
}
