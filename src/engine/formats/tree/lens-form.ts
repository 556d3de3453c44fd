import { jsonForm, type JsonForm } from '../json/form';
import type { Lens, LensComparison } from '../lens';

const forms = new WeakMap<Lens, JsonForm>();

/** The form of what a lens gives: JSON, compared as the lens says. */
export function lensForm(lens: Lens): JsonForm {
  if (!forms.has(lens)) forms.set(lens, formOf(lens.comparison ?? {}));
  return forms.get(lens)!;
}

function formOf({ isStored, upkeep = [], driftOf, ...rest }: LensComparison): JsonForm {
  if (isStored) return { ...jsonForm, upkeep: [...jsonForm.upkeep, ...upkeep], driftOf, ...rest };
  return {
    ...jsonForm,
    isShown: true,
    storesNumbersAsText: true,
    upkeep,
    driftOf: (leaf) => Math.max(driftOf?.(leaf) ?? 0, Math.abs(Number(leaf.value)) * 1e-12, 1e-9),
    geometryOf: ({ label }) =>
      /^[xy]$/.test(label) ? 'place' : /^(width|height)$/.test(label) ? 'extent' : undefined,
    ...rest,
  };
}
