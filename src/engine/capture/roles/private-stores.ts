import { isStatePath } from './places';

interface Store {
  /** Matches a path under an application's state. A folder's name stands for all that it holds. */
  names: RegExp;
  /** A prompt that is about such a store. */
  subject: RegExp;
}

function store(subject: RegExp, ...names: string[]): Store {
  return { subject, names: new RegExp(`(^|/)(${names.join('|')})(/|-wal$|-shm$|-journal$|$)`, 'i') };
}

const STORES: Store[] = [
  store(
    /password|log-?in|credential|autofill/i,
    String.raw`[^/]*(logins?|signons|passwords?|credentials?|secrets?|tokens?|autofill)(?![a-z])[^/]*`,
    String.raw`\.netrc|\.pgpass|(account )?web data|auth\.json|\.docker/config\.json|\.kube|gh/hosts\.yml`,
  ),
  store(
    /cookie|site data/i,
    String.raw`[^/]*cookies[^/]*|(local|session|web) ?storage|indexeddb|webappsstore\.sqlite`,
    String.raw`storage/(default|permanent)|service worker|sync data`,
  ),
  store(
    /\bkey(ring|chain)?s\b|certificate/i,
    String.raw`key\d\.db|cert\d\.db|keyrings?|keychains|encrypted-openpgp[^/]*|secring\.gpg`,
  ),
  store(
    /history|bookmark|visit|recent/i,
    String.raw`[^/]*history[^/]*|[^/]*recent(ly)?[-_ ]?(used|files|documents)[^/]*|places\.sqlite`,
    String.raw`favicons(\.sqlite)?|top sites|visited links|network action predictor|dips`,
    String.raw`sessionstore[^/]*|sessions(_encrypted)?(?=/)`,
  ),
];

/** These are private in any folder. */
const KEY_FILE =
  /(^|\/)id_(rsa|dsa|ecdsa|ed25519)$|\.(p12|pfx|ppk|jks|kdbx?|keyring|kwl)$|(^|\/)cookies\.txt$/i;

/** Whether the file keeps logins, cookies, keys or history. It ships only when the task is about it. */
export function isPrivateStore(path: string): boolean {
  return KEY_FILE.test(path) || (isStatePath(path) && STORES.some(({ names }) => names.test(path)));
}

export function speaksOfStore(prompt: string, path: string): boolean {
  return STORES.some(({ names, subject }) => names.test(path) && subject.test(prompt));
}
