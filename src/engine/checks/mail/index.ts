import { baseName } from '../../base/home';
import type { CheckKinds, Reads, Reference } from '../types';
import { list, said } from '../wording';
import { gradeFiled, gradeFolder, gradeMailUnchanged, gradeWritten } from './grade';
import type { MailCheck, MailCheckOf } from './schema';
import { mailFilesIn } from './store';

function reads({ file }: MailCheck, reference: Reference | undefined): Reads {
  return { trees: [file], seed: reference ? mailFilesIn(reference.seed, file) : [file] };
}

export const kinds: CheckKinds<MailCheck> = {
  mail_filed: {
    lens: 'mail',
    grade: gradeFiled,
    sentence: (check) =>
      `${messageWords(check)} ${check.messages.length > 1 ? 'are' : 'is'} ${list(filingWords(check))}`.replace(
        /^t/,
        'T',
      ),
    fault: (check) => (filingWords(check).length > 0 ? undefined : 'it needs a folder or a mark'),
    reads,
  },
  mail_written: {
    lens: 'mail',
    grade: gradeWritten,
    sentence: (check) => `${check.folder} has a new ${writtenWords(check)}`,
    reads: (check, reference) => ({ ...reads(check, reference), digests: check.attachments }),
  },
  mail_folder: {
    lens: 'mail',
    grade: gradeFolder,
    sentence: ({ folder, absent }) => `The mail folder ${folder} ${absent ? 'does not exist' : 'exists'}`,
    reads: ({ file }) => ({ trees: [file] }),
  },
  mail_unchanged: {
    lens: 'mail',
    grade: gradeMailUnchanged,
    sentence: ({ apart_from }) =>
      `${apart_from?.length ? 'All other' : 'All'} mail is where it was, and as it was`,
    reads,
  },
};

export function messageWords({ messages }: MailCheckOf<'mail_filed'>): string {
  return list(
    messages.map(({ id, subject, from }) =>
      subject === undefined && from ? `the mail from ${from}` : said(subject ?? id),
    ),
  );
}

export function filingWords({
  from,
  to,
  for_good,
  read,
  flagged,
  tags,
}: MailCheckOf<'mail_filed'>): string[] {
  return [
    from && (to ? `moved from ${from} to ${to}` : `deleted from ${from}${for_good ? ' for good' : ''}`),
    !from && to && `copied to ${to}`,
    read !== undefined && `marked as ${read ? 'read' : 'unread'}`,
    flagged !== undefined && (flagged ? 'flagged' : 'no longer flagged'),
    tags && `tagged ${list(tags) || 'with nothing'}`,
  ].filter((it) => typeof it === 'string');
}

export function writtenWords({ to, subject, holds, attachments }: MailCheckOf<'mail_written'>): string {
  const parts = [
    to?.length && `to ${list(to)}`,
    subject && `about ${said(subject)}`,
    holds?.length && `that says ${list(holds.map(said))}`,
    attachments?.length && `with ${list(attachments.map(baseName))}`,
  ];
  return ['message', ...parts.filter(Boolean)].join(' ');
}
