import { compact } from '../compact';
import type { Marks } from './model';

/** Where each kind of store keeps a mark: Thunderbird's bits, the letters of `Status`, and those of a Maildir name. */
const MARKS = {
  read: { bit: 0x1, status: 'R', maildir: 'S' },
  replied: { bit: 0x2, status: 'A', maildir: 'R' },
  flagged: { bit: 0x4, status: 'F', maildir: 'F' },
  deleted: { bit: 0x8, status: 'D', maildir: 'T' },
  forwarded: { bit: 0x1000, status: '!', maildir: 'P' },
};

export type StoredMarks = Marks & { deleted?: boolean };

export function marksInHeaders(header: (name: string) => string | undefined): StoredMarks {
  const bits = header('x-mozilla-status');
  const letters = `${header('status') ?? ''}${header('x-status') ?? ''}`;
  const tags = `${header('x-mozilla-keys') ?? ''} ${header('x-keywords') ?? ''}`
    .toLowerCase()
    .split(/[\s,]+/)
    // Thunderbird's junk filter writes "nonjunk" by itself.
    .filter((tag) => tag && tag !== 'nonjunk');
  return compact({
    ...marksWhere(({ bit, status }) =>
      bits === undefined ? letters.includes(status) : (parseInt(bits, 16) & bit) > 0,
    ),
    tags: [...new Set(tags)].sort(),
  });
}

/** Undefined for a name that is not a Maildir's. */
export function marksInName(name: string): StoredMarks | undefined {
  const letters = /[:!;]2,([A-Za-z]*)$/.exec(name)?.[1];
  return letters === undefined ? undefined : marksWhere(({ maildir }) => letters.includes(maildir));
}

function marksWhere(isSet: (mark: (typeof MARKS)['read']) => boolean): StoredMarks {
  return Object.fromEntries(Object.entries(MARKS).map(([name, mark]) => [name, isSet(mark)]));
}
