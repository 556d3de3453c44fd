import { diffWordsWithSpace } from 'diff';

export interface Piece {
  text: string;
  differs: boolean;
}

const MAX_EDITS = 120;

/** Both texts in pieces, with the words marked that the other lacks. Texts that share little differ whole. */
export function wordPieces(before: string, after: string): { before: Piece[]; after: Piece[] } {
  // A number is one word, or 42.10 and 24.10 would seem to share their cents.
  const isNumber = [before, after].every((text) => /^[-+]?[\d.,]+$/.test(text));
  const runs = isNumber ? undefined : diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS });
  if (!runs) return { before: [{ text: before, differs: true }], after: [{ text: after, differs: true }] };
  const side = (lacks: 'added' | 'removed'): Piece[] =>
    joined(
      runs
        .filter((run) => !run[lacks])
        .map((run) => ({ text: run.value, differs: run.added || run.removed })),
    );
  return { before: side('added'), after: side('removed') };
}

/** A space between two words that differ is part of one difference. */
function joined(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const [index, { text, differs: own }] of pieces.entries()) {
    const last = result.at(-1);
    const differs = own || (text === ' ' && !!last?.differs && !!pieces[index + 1]?.differs);
    if (last?.differs === differs) last.text += text;
    else result.push({ text, differs });
  }
  return result;
}

/** Keeps `context` characters of what is the same on each side of a difference. */
export function withoutFarContext(pieces: Piece[], context = 48): Piece[] {
  return pieces.map((piece, index) => {
    if (piece.differs || piece.text.length <= context * 2.5) return piece;
    const [isFirst, isLast] = [index === 0, index === pieces.length - 1];
    const head = isFirst && !isLast ? '' : piece.text.slice(0, context).replace(/(?<=\s)\S*$/, '');
    const tail = isLast ? '' : piece.text.slice(-context).replace(/^\S*(?=\s)/, '');
    return { text: `${head}…${tail}`, differs: false };
  });
}
