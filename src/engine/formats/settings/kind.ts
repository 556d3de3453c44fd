import { startsWithBytes } from '../../base/bytes';
import type { ParsedFile } from '../types';

export type Store = 'dconf' | 'mozilla' | 'libreoffice' | 'chromium' | 'flat';

export function storeOf(file: ParsedFile): Store | undefined {
  if (startsWithBytes(file.bytes, 'GVariant')) return 'dconf';
  if (file.name === 'prefs.js' || file.name === 'user.js') {
    return file.text?.content.includes('user_pref(') ? 'mozilla' : undefined;
  }
  if (file.name === 'registrymodifications.xcu') return 'libreoffice';
  if (/^(Preferences|Secure Preferences|Local State)$/.test(file.name)) {
    return file.format === 'json' ? 'chromium' : undefined;
  }
  const isFlat = /rc$|^config$|\.(conf|cfg|ini|properties)$/i.test(file.name) && file.text !== undefined;
  return isFlat && /^#?[\w.-]+ ?=/m.test(file.text.content) ? 'flat' : undefined;
}

export function isSettings(file: ParsedFile): boolean {
  return storeOf(file) !== undefined;
}
