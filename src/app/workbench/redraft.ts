import type { FreePlace } from '../../engine/checks/schemas';
import type { Check, CheckOf } from '../../engine/task/schema';
import { samePlace, subjectOf, withFreeId, wordingOf, type Card } from './cards';

type Rest = CheckOf<'rest_unchanged'>;

export function sameChecks(a: readonly Check[], b: readonly Check[]): boolean {
  return (
    a.length === b.length &&
    a.every((check, at) => check.id === b[at]!.id && wordingOf(check) === wordingOf(b[at]!))
  );
}

/**
 * Brings in what changed between two drafts. Whatever the author added, edited, switched off or deleted since
 * the earlier one stays so.
 */
export function mergeDraft(
  cards: readonly Card[],
  earlier: readonly Check[],
  later: readonly Check[],
): Card[] {
  const wasDrafted = new Set(earlier.map(wordingOf));
  const isDrafted = new Set(later.map(wordingOf));
  const untouched = ({ check, on }: Card): boolean => on && wasDrafted.has(wordingOf(check));
  const intact = new Set(cards.filter(untouched).map(({ check }) => wordingOf(check)));
  const overruled = earlier.filter((check) => !intact.has(wordingOf(check)));
  const authored = cards.filter((card) => !untouched(card)).map(({ check }) => check);
  const settled = new Set([...overruled, ...authored].map(subjectOf));

  const merged = cards
    .filter((card) => !untouched(card) || isDrafted.has(wordingOf(card.check)))
    .map((card) =>
      card.check.kind === 'rest_unchanged' && !untouched(card)
        ? { ...card, check: withDraftedPlaces(card.check, earlier, later) }
        : card,
    );
  for (const check of later) {
    if (intact.has(wordingOf(check)) || settled.has(subjectOf(check))) continue;
    insertCard(merged, withFreeId(check, merged));
  }
  return merged;
}

/** The guard of everything else reads best last. */
export function insertCard(cards: Card[], check: Check): void {
  const last = cards.at(-1)?.check.kind === 'rest_unchanged' && check.kind !== 'rest_unchanged';
  cards.splice(last ? -1 : cards.length, 0, { check, on: true });
}

function withDraftedPlaces(check: Rest, earlier: readonly Check[], later: readonly Check[]): Rest {
  const among = (places: FreePlace[], place: FreePlace): boolean => places.some((it) => samePlace(it, place));
  let merged = check;
  for (const list of ['except', 'watch'] as const) {
    const placesIn = (checks: readonly Check[]): FreePlace[] =>
      checks.flatMap((it) => (it.kind === 'rest_unchanged' ? (it[list] ?? []) : []));
    const [own, old, now] = [placesIn([check]), placesIn(earlier), placesIn(later)];
    const kept = own.filter((place) => !among(old, place) || among(now, place));
    const added = now.filter((place) => !among(old, place) && !among(own, place));
    if (kept.length < own.length || added.length > 0) merged = { ...merged, [list]: [...kept, ...added] };
  }
  return merged;
}
