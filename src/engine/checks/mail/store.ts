import { baseName, extensionOf, folderOf, isUnder } from '../../base/home';
import { byProductReason } from '../../capture/roles/by-products';
import type { HomeViews } from '../../capture/types';
import type { Mail, Message } from '../../formats/mail/model';
import { requireView } from '../open-file';
import type { MessageChoice } from './schema';

/** A mail client's folders, each with its messages, however they are stored. */
export interface MailStore {
  folders: Set<string>;
  /** By the message's id: each place where it lies. */
  copies: Map<string, { folder: string; message: Message }[]>;
}

const TRASH = /(^|[/.])(trash|deleted( items| messages)?|bin|papierkorb|corbeille|papelera|cestino)(\/|$)/i;
/** A client makes these when it first needs them. */
const OWN_FOLDER = /^(drafts|sent|templates|junk|outbox|unsent messages)$/i;

export function isTrash(folder: string): boolean {
  return TRASH.test(folder);
}

export function isClientsOwn(folder: string): boolean {
  return isTrash(folder) || OWN_FOLDER.test(baseName(folder));
}

/** The path of the mail folder that a file is or lies in. Undefined for an index, a backup, or a message saved by itself. */
export function mailFolderAt(views: HomeViews, path: string): string | undefined {
  if (byProductReason(path, () => false) || baseName(path).startsWith('nstmp')) return undefined;
  const isInMaildir = /\/(cur|new)$/.test(folderOf(path));
  if (views.lensFor(path) === 'mail')
    return isInMaildir ? folderOf(folderOf(path)) : extensionOf(path) === '.eml' ? undefined : path;
  const file = views.home.file(path);
  const isEmptyMbox =
    file.kind === 'file' && file.bytes.length === 0 && ['', '.mbox'].includes(extensionOf(path));
  return isEmptyMbox && !baseName(path).startsWith('.') && baseName(path) !== 'maildirfolder'
    ? path
    : undefined;
}

export function mailFilesIn(views: HomeViews, root: string): string[] {
  return views.home.paths.filter((path) => isUnder(path, root) && mailFolderAt(views, path) !== undefined);
}

/** Stops the check when a folder cannot be read. */
export function readStore(views: HomeViews, root: string): MailStore {
  const store: MailStore = { folders: new Set(), copies: new Map() };
  for (const path of mailFilesIn(views, root)) {
    // Thunderbird keeps the folders inside Archives in Archives.sbd, and Maildir++ spells one .Archives.
    const folder =
      mailFolderAt(views, path)!
        .slice(root.length + 1)
        .replace(/\.sbd(?=\/)|^\./g, '') || 'Inbox';
    store.folders.add(folder);
    if (views.lensFor(path) !== 'mail') continue;
    for (const message of requireView<Mail>(views, path, 'mail').messages) {
      store.copies.set(message.id, [...(store.copies.get(message.id) ?? []), { folder, message }]);
    }
  }
  return store;
}

export function chosenIds(store: MailStore, choices: readonly MessageChoice[]): Set<string> {
  return new Set(
    choices.flatMap(({ id, subject, from }) => {
      if (id !== undefined) return store.copies.has(id) ? [id] : [];
      const fits = ({ message }: { message: Message }): boolean =>
        (subject ?? message.subject) === message.subject &&
        (message.from ?? '').toLowerCase().includes(from?.toLowerCase() ?? '');
      return [...store.copies].flatMap(([key, copies]) => (copies.some(fits) ? [key] : []));
    }),
  );
}
