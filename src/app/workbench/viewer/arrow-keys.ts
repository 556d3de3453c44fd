import type { Attachment } from 'svelte/attachments';

const VALUE = '[data-value]';
const STEPS: Record<string, { rows: number; columns: number }> = {
  ArrowUp: { rows: -1, columns: 0 },
  ArrowDown: { rows: 1, columns: 0 },
  PageUp: { rows: -10, columns: 0 },
  PageDown: { rows: 10, columns: 0 },
  ArrowLeft: { rows: 0, columns: -1 },
  ArrowRight: { rows: 0, columns: 1 },
};

/** Makes a view one stop for Tab. The arrows move between its `data-value`s, by their `data-row`s. */
export const arrowKeys: Attachment<HTMLElement> = (view) => {
  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = [...view.querySelectorAll('[data-row]')]
      .map((row) => (row.matches(VALUE) ? [row] : [...row.querySelectorAll(VALUE)]))
      .filter((values) => values.length > 0);
    const from = event.target as Element;
    const at = rows.findIndex((values) => values.includes(from));
    const row = rows[Math.max(0, Math.min(rows.length - 1, at + step.rows))];
    const column = Math.min((rows[at]?.indexOf(from) ?? 0) + step.columns, (row?.length ?? 0) - 1);
    const next = at < 0 ? firstInSight(view, rows.flat()) : row?.[column];
    if (!next) return;
    event.preventDefault();
    (next as HTMLElement).focus({ preventScroll: true });
    next.scrollIntoView({ block: 'nearest', inline: step.columns === 0 ? undefined : 'nearest' });
  }
  view.tabIndex = 0;
  view.addEventListener('keydown', move);
  return () => view.removeEventListener('keydown', move);
};

/** A marked value if there is one. */
function firstInSight(view: Element, values: Element[]): Element | undefined {
  const { top, bottom } = view.getBoundingClientRect();
  const inSight = values.filter((value) => {
    const box = value.getBoundingClientRect();
    return box.top >= top && box.bottom <= bottom;
  });
  return (
    inSight.find((value) => value.closest('[data-mark]:not([data-mark="within"])')) ?? inSight[0] ?? values[0]
  );
}
