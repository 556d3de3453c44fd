import { baseName, extensionOf, folderOf } from '../../base/home';
import { isLock, type Exists } from './locks';
import { isStatePath, stateRootOf } from './places';

/** Names that say by themselves that an application left the file behind. */
const BY_NAME: readonly { reason: string; pattern: RegExp }[] = [
  { reason: 'a backup', pattern: /~$|[.-](bak\d*|bck|bkp|backup\d*|fcbak|wbk|xlk|bak\.\w+)$|^\..+,$/i },
  {
    reason: 'an autosave',
    pattern: /^#.+#$|\.(autosaved?|auto-save|asv|asd|emergency|recover|sv\$)$|^_autosave-/i,
  },
  { reason: 'an autosave', pattern: /^\..*[._-]autosave|[._-]autosave[._-]\d/i },
  { reason: 'a swap file', pattern: /^\..+\.(sw[a-p]|kate-swp|un~)$/i },
  { reason: 'a lock', pattern: /^(~\$|\.#)|\.(laccdb|dwl2?)$/i },
  {
    reason: 'a temporary file',
    pattern: /\.(tmp|temp|crswap|crdownload)$|^\.(goutputstream-|nfs\d|fuse_hidden)/i,
  },
  {
    reason: "a file manager's record",
    pattern: /^(\.DS_Store|\._.+|Thumbs\.db|desktop\.ini|\.directory|\.localized|Icon\r)$/i,
  },
  {
    reason: "a mail folder's index",
    pattern: /\.(msf|cmeta|ev-summary|ibex\.index(\.data)?)$|^dovecot[.-](index|uid|list|mailbox)/,
  },
  { reason: 'a cache', pattern: /^fp-info-cache$|\.(pyc|synctex\.gz|fdb_latexmk)$/i },
  { reason: 'a record of the session', pattern: /\.(tiled-session|kicad_prl|sublime-workspace|pro\.user)$/i },
];

const TIME = String.raw`(\d{4}[-_.]?\d\d[-_.]?\d\d([-_.T ]?\d\d([-_.:]?\d\d){0,2})?|\d{10,})`;
/** What may follow a document's whole name in the name of a copy of it. */
const AFTER_WHOLE_NAME = new RegExp(
  String.raw`^([._-]?\d+|\.(old|orig|prev|save|saved|new|part)([._-]?\d+)?|[._-](${TIME}|autosave|backup|bak)([._-]\w+)*)$`,
  'i',
);
/** What may stand between a document's stem and its extension. A bare number or date is a user's own copy. */
const AFTER_STEM = new RegExp(
  String.raw`^[._-](auto-?saved?([._-].*)?|(backup|bak)[._-]${TIME}|\d{8}[-_T]?\d{6})$`,
  'i',
);
const SPARE_FOLDER = /(^|\/)(__pycache__|\.mscbackup|\.thumbnails|\.ipynb_checkpoints)\//;
const SPARE_STATE_FOLDER =
  /\/\.?(\w*caches?|code cache|backups?|auto-?saves?|recovery|crash\w*|te?mp|thumb(nail)?s)\//i;

/** Why the file is something that an application leaves behind as it works, or undefined when it is not. */
export function byProductReason(path: string, exists: Exists): string | undefined {
  const name = baseName(path);
  const folder = folderOf(path);
  const inState = isStatePath(path);
  if (isLock(path, exists, folder === '' || (inState && stateRootOf(path) === folder))) return 'a lock';
  const named = BY_NAME.find(({ pattern }) => pattern.test(name));
  if (named) return named.reason;
  if (SPARE_FOLDER.test(path) || (inState && SPARE_STATE_FOLDER.test(path))) return 'a cache or a backup';
  if (isInProjectBackups(path)) return 'a backup';
  const prefix = path.slice(0, -name.length);
  if (copiesSibling(name, (other) => exists(prefix + other))) return 'a backup or an autosave';
  return undefined;
}

/** A log is a by-product only beside a document: alone in its folder, it may be what the user works on. */
export function isLog(path: string): boolean {
  return /\.log(\.\d+)?$/i.test(path) && !isStatePath(path);
}

/** `board-backups/board-2026-01-05_101500.zip` */
function isInProjectBackups(path: string): boolean {
  const [, project] = /([^/]+)[-_.]backups?$/i.exec(folderOf(path)) ?? [];
  return project !== undefined && baseName(path).startsWith(project) && new RegExp(TIME).test(baseName(path));
}

function copiesSibling(name: string, beside: Exists): boolean {
  if (/^[#~]/.test(name) && beside(name.slice(1))) return true;
  const extension = name.slice(name.length - extensionOf(name).length);
  const bare = name.replace(/^\./, '');
  for (const { index } of bare.matchAll(/[._-]|(?<!\d)\d/g)) {
    const head = bare.slice(0, index);
    const tail = bare.slice(index);
    // QSaveFile and mkstemp add six random characters, which a real extension never mixes like this.
    const isSuffix =
      AFTER_WHOLE_NAME.test(tail) || /^\.(?=.*[A-Z].*)(?=.+[a-z])(?![A-Z]+[a-z]+$)[A-Za-z0-9]{6}$/.test(tail);
    if (isSuffix && extensionOf(head) !== '' && beside(head)) return true;
    if (extension && AFTER_STEM.test(tail.slice(0, -extension.length)) && beside(head + extension))
      return true;
  }
  return false;
}

/** The database that a `-wal`, `-shm` or `-journal` file belongs to. */
export function databaseOf(path: string, exists: Exists): string | undefined {
  const database = /^(.+)-(wal|shm|journal)$/.exec(path)?.[1];
  return database !== undefined && exists(database) ? database : undefined;
}
