import type { Recording } from '../capture/types';
import { latin1 } from '../base/bytes';
import type { Home } from '../base/home';

export interface Secret {
  file: string;
  /** Such as "a private key". Never the secret itself. */
  what: string;
}

const SEARCHED_BYTES = 1024 * 1024;

const BY_NAME: [string, RegExp][] = [
  ['a private key', /(^|\/)id_(rsa|dsa|ecdsa|ed25519)$|\.(p12|pfx|ppk|jks)$/i],
  [
    'stored passwords',
    /(^|\/)(\.netrc|\.pgpass|\.git-credentials|logins\.json|key[34]\.db|Login Data)$|\.(kdbx|keyring|kwl)$/i,
  ],
  ['browser cookies', /(^|\/)(cookies(\.sqlite|\.txt)?)$/i],
];

const BY_CONTENT: [string, RegExp][] = [
  ['a private key', /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/],
  [
    'an access token',
    /\b(AKIA[0-9A-Z]{16}|gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20}|xox[abprs]-[\w-]{10,}|sk-[\w-]{24,}|AIza[\w-]{35}|eyJ[\w-]{10,200}\.eyJ[\w-]{10})/,
  ],
  ['a password in an address', /:\/\/[^\s:/@"'<>]{1,64}:[^\s/@"'<>]{3,64}@\w/],
  [
    'a password or a key',
    /(password|passwd|passphrase|secret|api[_-]?key|(access|auth|refresh)[_-]?token)["']?( ?[=:] ?["']?|>)(?!true|false|null|none|[$<{@*])[^\s"'<>,;]{6}/i,
  ],
];

const found = new WeakMap<Home, Secret[]>();

/** Files of the shipped seed that look as if they held a credential. */
export function secretsIn({ shippedSeed: { views } }: Recording): Secret[] {
  const secrets =
    found.get(views.home) ??
    views.home.paths.flatMap((file) => {
      const state = views.home.file(file);
      if (state.kind !== 'file') return [];
      const text = latin1(state.bytes.subarray(0, SEARCHED_BYTES));
      const [what] =
        BY_NAME.find(([, name]) => name.test(file)) ??
        BY_CONTENT.find(([, content]) => content.test(text)) ??
        [];
      return what === undefined ? [] : [{ file, what }];
    });
  found.set(views.home, secrets);
  return secrets;
}
