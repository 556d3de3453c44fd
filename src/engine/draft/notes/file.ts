import { opensLikeXml } from '../../formats/parse-text';
import { unreadParts, type FileChange } from '../file-change';
import type { FileNote } from '../suggest/suggestion';

/** How a limit of ours, or of the recorder's, is worded in a file's error. */
const PAST_A_LIMIT = /more than|larger than|limit|too (?:large|big|many)|not retained|omitted/i;

/** What kept the file from being read as the application means it. */
export function readingNotes(change: FileChange): FileNote[] {
  return [cutView, unreadableView, readAsText].flatMap((note) => note(change) ?? []);
}

function cutView(change: FileChange): FileNote | undefined {
  const errors = [change.seed.error, change.end.error].filter((it) => PAST_A_LIMIT.test(it ?? ''));
  const [cause] = [...errors, ...unreadParts(change)];
  if (!cause) return undefined;
  return {
    code: 'cut_view',
    message: `Not all of it was read (${cause}), so a change in the rest goes unseen.`,
  };
}

function unreadableView({ seed, end, comparison }: FileChange): FileNote | undefined {
  if (comparison.by !== 'nothing' || !end.present) return undefined;
  const error = end.error ?? seed.error;
  const message = `No check can read it: ${error ?? 'it is binary'}. A reader, a command that prints what the file holds, can.`;
  return { code: 'unreadable_view', message, ...(error && { error }) };
}

function readAsText({ seed, end }: FileChange): FileNote | undefined {
  const looksLikeXml = [end.parsed, seed.parsed].some(
    (it) => it?.format === 'text' && opensLikeXml('', it.text!.content),
  );
  if (!looksLikeXml) return undefined;
  return {
    code: 'read_as_text',
    message:
      'It opens like XML, but is not well formed or has a DOCTYPE with an internal subset. Its checks compare lines, so they depend on the order in which the application writes attributes.',
  };
}

/** For a file that yields no check, when no other note says why. */
export function noChecksNote({ comparison }: FileChange): FileNote {
  const causes = {
    lines: 'Too many lines changed to list, or only blank lines, line ends or the encoding did',
    rows: 'Only values that another run would not repeat changed in its rows',
    places: 'It was saved in another form with the same values, or changed where no check reads',
    nothing: 'It cannot be read',
  };
  return { code: 'no_checks', message: `${causes[comparison.by]}, so no check is suggested.` };
}
