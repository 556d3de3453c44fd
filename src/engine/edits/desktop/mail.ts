import { commonFolder } from '../../base/home';
import { jsonEqual } from '../../base/json-value';
import { foldersOf, ownText } from '../../checks/mail/grade';
import { filingWords, messageWords, writtenWords } from '../../checks/mail/index';
import type { MailCheck, MailCheckOf } from '../../checks/mail/schema';
import {
  isClientsOwn,
  isTrash,
  mailFilesIn,
  mailFolderAt,
  readStore,
  type MailStore,
} from '../../checks/mail/store';
import { seedDigest } from '../../checks/seed-digest';
import { list } from '../../checks/wording';
import { compact } from '../../formats/compact';
import type { Message } from '../../formats/mail/model';
import { wordsOf } from '../../formats/pdf/likeness';
import { holdsWords } from '../../task/prompt/spelling';
import type { EditContext, NamedEdit, Recogniser } from '../types';
import { similarTo } from './files-of';

type Filing = Omit<MailCheckOf<'mail_filed'>, 'kind' | 'file' | 'messages'>;

/** Messages filed, deleted, marked or written, and mail folders made or removed. */
export const recogniseMail: Recogniser = (context) => {
  const { seed, end } = context.reference;
  const isMail = (path: string): boolean =>
    [seed, end].some((views) => mailFolderAt(views, path) !== undefined);
  const changed = context.files.map(({ path }) => path).filter(isMail);
  const file = rootOf(context);
  if (changed.length === 0 || !file) return [];
  const stores = [seed, end].map(
    (views) =>
      mailFilesIn(views, file).every(
        (it) => views.lensFor(it) !== 'mail' || views.open(it, 'mail').kind === 'view',
      ) && readStore(views, file),
  );
  const [before, after] = stores;
  if (!before || !after) return [];

  const filings = filingsOf(file, before, after, context);
  const written = [...after.copies].flatMap(([id, [copy]]) =>
    before.copies.has(id) || isTrash(copy!.folder) ? [] : writing(file, copy!.folder, copy!.message, context),
  );
  const folders = [...before.folders, ...after.folders].filter(
    (it) => before.folders.has(it) !== after.folders.has(it) && !isClientsOwn(it),
  );
  const isFilled = (folder: string): boolean =>
    filings.some(({ to }) => to === folder) || written.some((it) => it.folder === folder);
  const edit = (sentence: string, check: MailCheck): NamedEdit => ({
    sentence,
    file: changed[0]!,
    checks: [check],
    rules: [],
  });
  const edits = [
    ...filings.map((check) =>
      edit(
        `Get ${messageWords(check)} ${list(filingWords(check))}`
          .replace(/^Get (.*) moved from/, 'Move $1 from')
          .replace(/^Get (.*) deleted from/, 'Delete $1 from'),
        check,
      ),
    ),
    ...written.map((check) => edit(`Save a ${writtenWords(check)} in ${check.folder}`, check)),
    ...folders
      .filter((it) => !isFilled(it))
      .map((folder) => {
        const absent = before.folders.has(folder);
        return edit(
          `${absent ? 'Remove' : 'Make'} the mail folder ${folder}`,
          compact({ kind: 'mail_folder', file, folder, absent }),
        );
      }),
  ];
  const guard = compact<MailCheck>({
    kind: 'mail_unchanged',
    file,
    guard: true,
    apart_from: filings.flatMap(({ messages }) => messages),
    folders,
    new_messages: written.length || undefined,
    watch_read: filings.some(({ read }) => read !== undefined),
  });
  if (edits.length === 0 || ![guard, ...edits.flatMap((it) => it.checks)].every(context.holds)) return [];
  const stored = [...new Set([seed, end].flatMap((views) => mailFilesIn(views, file)))];
  const places = stored.every((it) => mailFolderAt(seed, it) === it || mailFolderAt(end, it) === it)
    ? stored
    : [file];
  const reason = 'mail is its folders and their messages, however they are stored';
  context.guard(guard);
  const last = edits.pop()!;
  return [
    ...edits,
    {
      ...last,
      files: changed,
      rules: places.map((it) => similarTo(it, reason, 'mail_unchanged')),
    },
  ];
};

/** The folder that holds all the mail folders. */
function rootOf({ reference: { seed, end, documents } }: EditContext): string {
  const places = documents.flatMap((path) => {
    const folder = mailFolderAt(seed, path) ?? mailFolderAt(end, path);
    return folder === undefined ? [] : [{ folder, isMaildir: folder !== path }];
  });
  // A Maildir++ inbox holds the other folders.
  const isTop = ({ folder, isMaildir }: (typeof places)[number]): boolean =>
    isMaildir && (!folder.includes('/') || places.some((it) => it.folder.startsWith(`${folder}/.`)));
  return commonFolder(places.map((it) => (isTop(it) ? `${it.folder}/cur` : it.folder)));
}

/** One check for each group of messages to which the same was done. */
function filingsOf(
  file: string,
  before: MailStore,
  after: MailStore,
  context: EditContext,
): MailCheckOf<'mail_filed'>[] {
  const changes = [...before.copies].map(([id, [copy]]) => ({
    message: copy!.message,
    filing: filingOf(id, before, after, context),
  }));
  // Opening a message marks it as read. That is the edit only where the prompt says so, or nothing else was done.
  const isAboutReading =
    /\b(un)?read\b/.test(context.prompt.instruction) &&
    /\bmark|\bas (un)?read/.test(context.prompt.instruction);
  const isAllReading =
    after.copies.size <= before.copies.size &&
    after.folders.size === before.folders.size &&
    changes.every(({ filing }) => Object.keys(filing).every((it) => it === 'read'));
  const groups = new Map<string, MailCheckOf<'mail_filed'>>();
  for (const { message, filing } of changes) {
    if (filing.read && !isAboutReading && !isAllReading) delete filing.read;
    const key = JSON.stringify(filing);
    if (key === '{}') continue;
    if (!groups.has(key)) groups.set(key, { kind: 'mail_filed', file, messages: [], ...filing });
    groups.get(key)!.messages.push({ id: message.id, subject: message.subject });
  }
  return [...groups.values()];
}

function filingOf(id: string, before: MailStore, after: MailStore, context: EditContext): Filing {
  const [was, is] = [foldersOf(before, id), foldersOf(after, id)];
  const from = was.find((it) => !is.includes(it));
  const gained = is.filter((it) => !was.includes(it));
  const [old, now] = [before, after].map((store) => store.copies.get(id)?.at(-1)?.message);
  const to = gained.find((it) => !isTrash(it));
  if (from && !to) return { from, ...deletionOf(gained[0], context) };
  const marks = (['read', 'flagged'] as const).flatMap((mark) =>
    !!old![mark] === !!now![mark] ? [] : [[mark, !!now![mark]]],
  );
  return {
    ...compact({ from, to: to ?? gained[0] }),
    ...Object.fromEntries(marks),
    ...(!jsonEqual(old!.tags, now!.tags) && { tags: now!.tags ?? [] }),
  };
}

function deletionOf(trash: string | undefined, { ask, prompt }: EditContext): Filing {
  const chosen = ask({
    id: 'mail-deleted',
    text: trash
      ? `Must deleted messages end up in ${trash}?`
      : 'Must deleted messages be gone from the trash too?',
    chosen: !trash || holdsWords(prompt.text, trash.replace(/\/.*/, '')) ? 'same' : 'either',
    options: [
      { id: 'either', text: 'No, in the trash or gone for good' },
      { id: 'same', text: 'Yes', add_to_prompt: trash ? `Move them to ${trash}.` : 'Delete them for good.' },
    ],
    weight: 0.5,
  });
  return chosen === 'either' ? {} : trash ? { to: trash } : { for_good: true };
}

function writing(
  file: string,
  folder: string,
  message: Message,
  context: EditContext,
): MailCheckOf<'mail_written'> {
  const { prompt, reference } = context;
  const { to, cc, bcc, subject, reply_to } = message;
  const attachments = message.attachments?.map(
    ({ name, content }) =>
      reference.seed.home.paths.find(
        (path) => path.endsWith(name) && seedDigest(reference, path) === content,
      ) ?? name,
  );
  const isOwnSubject =
    subject !== '' && !prompt.says(subject) && !/subject|titled|headed/.test(prompt.instruction);
  const check = compact<MailCheckOf<'mail_written'>>({
    kind: 'mail_written',
    file,
    folder,
    to,
    cc,
    bcc,
    subject: isOwnSubject ? undefined : subject,
    reply_to,
    attachments,
  });
  const text = ownText(message);
  return text ? { ...check, holds: keyTerms(text, `${folder}:${subject}`, context) } : check;
}

/** The whole text where the prompt dictates it, or else the values and names that the prompt gives and the text has. */
function keyTerms(text: string, id: string, { prompt, ask }: EditContext): string[] {
  const holds = (whole: string, part: string): boolean =>
    ` ${wordsOf(whole).join(' ')} `.includes(` ${wordsOf(part).join(' ')} `);
  if (holds(prompt.text, text)) return [text];
  const names = prompt.text.match(/(?<=\p{Ll} )\p{Lu}\p{Ll}{2,}/gu) ?? [];
  const body = text.replace(/^.{0,30},$/m, '');
  const terms = [...new Set([...prompt.values.map((it) => it.text), ...names])].filter((it) =>
    holds(body, it),
  );
  const chosen = ask({
    id: `mail-text:${id}`,
    text: 'Must the new message have the recorded words?',
    chosen: prompt.isEmpty ? 'same' : 'own',
    options: [
      { id: 'own', text: `No, any words${terms.length > 0 ? ` with ${list(terms)}` : ''}` },
      { id: 'same', text: 'Yes', add_to_prompt: `Write: "${text}"` },
    ],
    weight: 0.6,
  });
  return chosen === 'same' ? [text] : terms;
}
