import type { Form, Role } from '../tree/form';
import { storedGeometryOf } from '../tree/geometry';
import { looksLikeOwnId } from '../tree/records';
import { EMPTY_FIELD } from '../tree/upkeep';

export interface JsonForm extends Form {
  /** The names of lists whose order means nothing. */
  unordered?: readonly string[];
}

export const jsonForm: JsonForm = {
  roleOf(part): Role {
    if (part.isMember) return part.isLeaf ? 'item' : 'record';
    return !part.isShown && looksLikeOwnId(part) ? 'id' : 'field';
  },
  listSteps: [],
  geometryOf: storedGeometryOf,
  upkeep: [EMPTY_FIELD],
  selectors: {
    listOf: (holder) => (Array.isArray(holder.raw) ? holder.raw : undefined),
    conditionOn(member, leaf, between) {
      const value = String(leaf.value);
      if (leaf === member) return { key: '', value };
      const way = [...between, leaf];
      if (way.some((it) => it.isMember || it.name.includes('/'))) return undefined;
      if (between.length > 0) return { key: `>${way.map((it) => it.name).join('/')}`, value };
      return /^[@>]/.test(leaf.name) ? undefined : { key: leaf.name, value };
    },
  },
};
