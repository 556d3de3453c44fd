import { latin1 } from '../../base/bytes';
import { extensionOf } from '../file';
import type { ParsedFile } from '../types';

const FIELD = /^[!-9;-~]+:/;

/** `1700000000.M1P2.host:2,S`, or with `!` or `;` where a name may hold no colon. */
const MAILDIR_NAME = /^\d{9,}[._][^/]+$|[:!;]2,[A-Za-z]*$/;

export function isMbox(bytes: Uint8Array): boolean {
  return /^From [^\n]*\n[!-9;-~]+:/.test(latin1(bytes.subarray(0, 400)));
}

export function isMail(file: ParsedFile): boolean {
  if (isMbox(file.bytes)) return true;
  if (extensionOf(file) !== 'eml' && !MAILDIR_NAME.test(file.name)) return false;
  const head = latin1(file.bytes.subarray(0, 16_384));
  return FIELD.test(head) && /^(from|to|subject):/im.test(head);
}
