import { compact, sortedBy } from '../compact';
import type { DefinedName, Sheet, Workbook } from './model';

/** Sorts the lists whose stored order means nothing. Conditional formats keep theirs within one range. */
export function finishSheet({ name, cells, ...rest }: Sheet): Sheet {
  const byContent = <T>(list: T[] = []): T[] => sortedBy(list, (it) => JSON.stringify(it));
  const byRange = <T extends { range: string }>(list: T[] = []): T[] =>
    sortedBy(list.map(compact), (it) => it.range);
  return {
    name,
    cells,
    ...compact({
      ...rest,
      merges: byContent(rest.merges),
      validations: byRange(rest.validations),
      conditional_formats: byRange(rest.conditional_formats),
      charts: byContent(rest.charts),
      pivots: byContent(rest.pivots?.map(compact)),
      objects: byContent(rest.objects?.map(compact)),
      page: compact(rest.page ?? {}),
    }),
  };
}

export function finishWorkbook({ sheets, names = [], default_font = {}, ...rest }: Workbook): Workbook {
  const keyOf = ({ sheet = '', name }: DefinedName): string => `${sheet}!${name}`;
  return {
    sheets,
    ...compact({ default_font: compact(default_font), names: sortedBy(names.map(compact), keyOf), ...rest }),
  };
}

export function frozenAt(rows = 0, columns = 0): Sheet['frozen'] {
  return rows > 0 || columns > 0 ? { rows, columns } : undefined;
}

/** The left, middle and right parts of a page's header or footer. */
export function marginText(parts: readonly (string | undefined)[]): string | undefined {
  return parts.some((part) => part?.trim()) ? parts.map((part) => part?.trim() ?? '').join('|') : undefined;
}
