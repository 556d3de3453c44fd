import { recogniseBookmarks } from './desktop/bookmarks';
import { recogniseLayout } from './desktop/layout';
import { recogniseMail } from './desktop/mail';
import { recogniseDeletions, recogniseMoves } from './desktop/moves';
import { recogniseArchives } from './desktop/archives';
import { recogniseSettings } from './desktop/settings';
import { recogniseSchema } from './desktop/schema';
import { recognisePictures } from './desktop/pictures';
import { recognisePdfs } from './desktop/pdfs';
import { recogniseSounds } from './desktop/sounds';
import type { SingleCheck } from '../task/schema';
import { recogniseDuplicateLines } from './duplicate-lines';
import type { FileEdits } from './file-edits';
import { recogniseTexts } from './office/text';
import { recogniseWorkbooks } from './office/workbook';
import { recogniseOwnWords } from './own-words';
import type { EditContext, NamedEdit, Recogniser } from './types';

/** Tried in order, so one that explains more comes earlier. */
const RECOGNISERS: readonly Recogniser[] = [
  recogniseMail,
  recogniseMoves,
  recogniseArchives,
  recogniseBookmarks,
  recogniseSettings,
  recogniseSchema,
  recognisePictures,
  recognisePdfs,
  recogniseSounds,
  recogniseDeletions,
  recogniseLayout,
  recogniseWorkbooks,
  recogniseTexts,
  recogniseDuplicateLines,
  recogniseOwnWords,
];

/** The edits that have a name, and the files with the differences that no check of theirs holds. */
export function recognise(context: Omit<EditContext, 'guard'>): {
  named: NamedEdit[];
  guards: SingleCheck[];
  rest: FileEdits[];
} {
  const guards: SingleCheck[] = [];
  const guard = (check: SingleCheck): void => {
    if (context.holds(check)) guards.push(check);
  };
  const named: NamedEdit[] = [];
  let unnamed = context.files;
  for (const recogniser of RECOGNISERS) {
    const found = recogniser({ ...context, files: unnamed, guard }).filter((it) =>
      it.checks.every(context.holds),
    );
    named.push(...found);
    if (found.length > 0) unnamed = without(unnamed, found);
  }
  return {
    named,
    guards,
    rest: without(
      context.files,
      named.filter((it) => it.checks.length > 0),
    ),
  };
}

function without(files: readonly FileEdits[], named: readonly NamedEdit[]): FileEdits[] {
  const paths = new Set(named.flatMap((it) => it.files ?? []));
  const differences = new Set(named.flatMap((it) => it.differences ?? []));
  return files
    .filter((file) => !paths.has(file.path))
    .map((file) => ({ ...file, edits: file.edits.filter((it) => !differences.has(it.difference)) }));
}
