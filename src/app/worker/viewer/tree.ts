import type { Recording } from '../../../engine/capture/types';
import type { LensName } from '../../../engine/formats/lens';
import { parsePointer, printPointer } from '../../../engine/pointer/pointer';
import { resolve } from '../../../engine/pointer/resolve';
import type { Json } from '../../../engine/base/json-value';
import { cut } from '../../../engine/base/shown';
import type { ZipEntryView } from '../../../engine/formats/types';
import { childNodes, hasChildren, previewOf, textOf, topNodes, type Node } from './nodes';
import { finder, focusIn, lastOnly, sidesOf, windowOf } from './source';
import type { Mark, Rows, RowsQuestion, TreeRow } from './types';

const SHOWN_LENGTH = 400;

export interface TreeQuestion extends RowsQuestion {
  lens?: LensName;
  /** The edits, by pointer. The way to each is open at first. */
  marks: Record<string, Mark>;
  /** The branches that the author opened or closed, by pointer. */
  toggled: Record<string, boolean>;
}

interface Line {
  node: Node;
  pointer: string;
  depth: number;
  open: boolean;
  mark: TreeRow['mark'];
}

const lastLines = lastOnly<Line[]>();

export function treeRows(recording: Recording, question: TreeQuestion): Rows<TreeRow> {
  const focus = focusIn(recording, question, question.lens);
  const lines = lastLines(recording, [{ ...question, from: 0, count: 0 }], () =>
    unfold(recording, { ...question, focus }),
  );
  const at = focus
    ? lines.findLastIndex(({ pointer }) => `${focus}/`.startsWith(`${pointer}/`))
    : lines.findIndex(({ mark }) => mark && mark !== 'within');
  return windowOf(lines, question, at, rowOf);
}

function unfold(recording: Recording, question: TreeQuestion): Line[] {
  const { file, state, lens, search, toggled, focus } = question;
  const opened = sidesOf(recording, state).shown.open(file, lens);
  if (opened.kind !== 'view') return [];
  const marks = byPosition(question.marks, opened.value);
  const aboveMarks = ancestorsOf(Object.keys(marks));
  const aboveFocus = ancestorsOf(focus ? [focus] : []);
  const holds = finder(search);
  const isHit = (node: Node): boolean => holds(node.label) || holds(textOf(node) ?? '');
  const leadsToHit = (node: Node): boolean => childNodes(node).some((it) => isHit(it) || leadsToHit(it));
  const lines: Line[] = [];

  const walk = (nodes: Node[], parent: string, depth: number, filtering: boolean, inherited?: Mark): void => {
    for (const node of nodes) {
      const hitBelow = filtering && leadsToHit(node);
      if (filtering && !hitBelow && !isHit(node)) continue;
      const pointer = parent + printPointer(node.steps);
      // An element's one text is shown on the element's row.
      const own = marks[pointer] ?? (textOf(node) === undefined ? undefined : marks[`${pointer}/children/0`]);
      const mark = own ?? inherited ?? (aboveMarks.has(pointer) ? 'within' : undefined);
      const openAtFirst = search
        ? hitBelow
        : Boolean(own) || aboveMarks.has(pointer) || aboveFocus.has(pointer) || nodes.length === 1;
      const open = toggled[pointer] ?? openAtFirst;
      lines.push({ node, pointer, depth, open, mark });
      if (open)
        walk(
          childNodes(node),
          pointer,
          depth + 1,
          hitBelow,
          mark === 'added' || mark === 'removed' ? mark : undefined,
        );
    }
  };
  walk(topNodes(opened.value, opened.format), '', 0, search !== '');
  return lines;
}

function byPosition(marks: Record<string, Mark>, view: Json): Record<string, Mark> {
  const placed = Object.entries(marks).flatMap(([pointer, mark]) => {
    const place = resolve(view, pointer);
    return place.found ? [[printPointer(place.path), mark] as const] : [];
  });
  return Object.fromEntries(placed);
}

function ancestorsOf(pointers: string[]): Set<string> {
  const ancestors = new Set<string>();
  for (const pointer of pointers) {
    for (let end = pointer.lastIndexOf('/'); end > 0; end = pointer.lastIndexOf('/', end - 1)) {
      ancestors.add(pointer.slice(0, end));
    }
  }
  return ancestors;
}

function rowOf({ node, pointer, depth, open, mark }: Line): TreeRow {
  const row = {
    path: parsePointer(pointer),
    depth,
    label: node.label,
    open: hasChildren(node) ? open : undefined,
    mark,
  };
  if (node.kind === 'entry') {
    const { view_error, size } = node.value as ZipEntryView;
    return { ...row, kind: 'field', preview: view_error ?? `${size.toLocaleString('en')} bytes` };
  }
  const text = textOf(node);
  const preview = text !== undefined || row.open ? undefined : previewOf(node.value);
  return { ...row, kind: node.kind, value: text && cut(text, SHOWN_LENGTH), preview };
}
