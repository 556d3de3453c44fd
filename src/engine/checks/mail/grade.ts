import { jsonEqual, type Json } from '../../base/json-value';
import { shown } from '../../base/shown';
import type { Message } from '../../formats/mail/model';
import { wordsOf } from '../../formats/pdf/likeness';
import { requireReference } from '../open-file';
import { failed, PASSED } from '../outcome';
import { seedDigest } from '../seed-digest';
import type { GradeInput, Outcome } from '../types';
import type { MailCheckOf } from './schema';
import { chosenIds, isClientsOwn, isTrash, readStore, type MailStore } from './store';

function storesOf(file: string, input: GradeInput): [MailStore, MailStore] {
  return [readStore(requireReference(input).seed, file), readStore(input.views, file)];
}

export function foldersOf(store: MailStore, id: string): string[] {
  return (store.copies.get(id) ?? []).map(({ folder }) => folder).sort();
}

function contentOf({ from, to, subject, text, attachments }: Message): Json {
  return [from ?? '', to ?? [], subject, text, attachments ?? []];
}

export function gradeFiled(check: MailCheckOf<'mail_filed'>, input: GradeInput): Outcome {
  const [before, after] = storesOf(check.file, input);
  const ids = [...chosenIds(before, check.messages)].filter(
    (id) => !check.from || foldersOf(before, id).includes(check.from),
  );
  if (ids.length === 0) return failed('the seed has no such message');
  for (const id of ids) {
    const { message } = before.copies.get(id)![0]!;
    const wanted = [
      ...foldersOf(before, id).filter((it) => it !== check.from && it !== check.to),
      ...(check.to ? [check.to] : []),
    ].sort();
    // Deleting a message, or copying it and then deleting the original, leaves it in the trash.
    const mayBeInTrash = check.from !== undefined && !check.for_good && !isTrash(check.from);
    const copies = (after.copies.get(id) ?? []).filter(
      ({ folder }) => wanted.includes(folder) || !(mayBeInTrash && isTrash(folder)),
    );
    const found = copies.map(({ folder }) => folder).sort();
    if (!jsonEqual(found, wanted))
      return failed(`${shown(message.subject)} is in ${found.join(' and ') || 'no folder'}`, wanted, found);
    const fault = copies.map((copy) => changeIn(message, copy.message, check)).find(Boolean);
    if (fault) return failed(`${shown(message.subject)} ${fault}`);
  }
  return PASSED;
}

/** Whether it was read counts only where the check says, since an agent opens a message to see what it is. */
function changeIn(
  seed: Message,
  found: Message,
  marks: Pick<Message, 'read' | 'flagged' | 'tags'>,
): string | undefined {
  if (!jsonEqual(contentOf(seed), contentOf(found))) return 'has other content';
  if (marks.read !== undefined && marks.read !== !!found.read)
    return found.read ? 'is marked as read' : 'is unread';
  if ((marks.flagged ?? !!seed.flagged) !== !!found.flagged)
    return found.flagged ? 'is flagged' : 'is not flagged';
  return jsonEqual([...(marks.tags ?? seed.tags ?? [])].sort(), found.tags ?? [])
    ? undefined
    : 'has other tags';
}

export function gradeWritten(check: MailCheckOf<'mail_written'>, input: GradeInput): Outcome {
  const [before, after] = storesOf(check.file, input);
  const faults = [...after.copies]
    .flatMap(([id, copies]) =>
      before.copies.has(id) ? [] : copies.filter(({ folder }) => folder === check.folder),
    )
    .map(({ message }) => writtenFault(check, message, input));
  if (faults.includes(undefined)) return PASSED;
  return failed(faults.length === 0 ? `${check.folder} has no new message` : `the new message ${faults[0]}`);
}

function writtenFault(
  check: MailCheckOf<'mail_written'>,
  message: Message,
  input: GradeInput,
): string | undefined {
  for (const field of ['to', 'cc', 'bcc'] as const) {
    const wanted = (check[field] ?? []).map((it) => it.toLowerCase()).sort();
    if (!jsonEqual(wanted, message[field] ?? []))
      return `has ${message[field]?.join(', ') ?? 'no one'} under ${field}`;
  }
  const isSubject =
    check.subject === undefined ? message.subject !== '' : check.subject.trim() === message.subject.trim();
  if (!isSubject) return `has the subject ${shown(message.subject)}`;
  if ((check.reply_to ?? message.reply_to) !== message.reply_to) return 'does not answer that message';
  const words = ` ${wordsOf(ownText(message)).join(' ')} `;
  const missing = check.holds?.find((it) => !words.includes(` ${wordsOf(it).join(' ')} `));
  if (missing !== undefined || (check.holds && words.trim() === ''))
    return `does not say ${shown(missing ?? 'anything')}`;
  const carried = (check.attachments ?? []).map((path) => seedDigest(requireReference(input), path)).sort();
  return jsonEqual(carried, (message.attachments ?? []).map(({ content }) => content).sort())
    ? undefined
    : 'has other attachments';
}

/** Without what a reply quotes, the line that introduces that, and the signature. */
export function ownText({ text }: Message): string {
  return text.replace(/^.*:\n+(?=>)|^>.*|^--$[^]*/gm, '').trim();
}

export function gradeFolder(
  { file, folder, absent }: MailCheckOf<'mail_folder'>,
  { views }: GradeInput,
): Outcome {
  const exists = readStore(views, file).folders.has(folder);
  return exists === !absent ? PASSED : failed(exists ? 'it is there' : 'it is not there');
}

export function gradeMailUnchanged(check: MailCheckOf<'mail_unchanged'>, input: GradeInput): Outcome {
  const [before, after] = storesOf(check.file, input);
  const left = chosenIds(before, check.apart_from ?? []);
  for (const [id, copies] of before.copies) {
    if (left.has(id)) continue;
    const name = shown(copies[0]!.message.subject);
    const found = foldersOf(after, id);
    if (!jsonEqual(found, foldersOf(before, id)))
      return failed(`${name} is now in ${found.join(' and ') || 'no folder'}`);
    for (const { folder, message } of copies) {
      const now = after.copies.get(id)!.find((it) => it.folder === folder)!.message;
      const fault = changeIn(message, now, { read: check.watch_read ? !!message.read : undefined });
      if (fault) return failed(`${name} ${fault}`);
    }
  }
  const added = [...after.copies].filter(
    ([id, copies]) => !before.copies.has(id) && !copies.every(({ folder }) => isTrash(folder)),
  );
  if (added.length > (check.new_messages ?? 0))
    return failed(`${shown(added.at(-1)![1][0]!.message.subject)} is new`);
  const stray = [...before.folders, ...after.folders].find(
    (it) =>
      before.folders.has(it) !== after.folders.has(it) && !isClientsOwn(it) && !check.folders?.includes(it),
  );
  return stray ? failed(`the folder ${stray} ${before.folders.has(stray) ? 'is gone' : 'is new'}`) : PASSED;
}
