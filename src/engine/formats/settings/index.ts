import { textOf } from '../file';
import type { Lens } from '../lens';
import { rootOf } from '../office/xml';
import type { ParsedFile } from '../types';
import { readDconf } from './dconf';
import { isSettings, storeOf } from './kind';
import type { Settings } from './model';
import { readChromium, readFlat, readLibreOffice, readMozilla } from './texts';

export const lens: Lens = {
  name: 'settings',
  accepts: isSettings,
  // As a document, such a file has comments and an order that this lens leaves out.
  isOptional: (file) => storeOf(file) !== 'dconf',
  read: readSettings,
};

function readSettings(file: ParsedFile): Settings {
  switch (storeOf(file)) {
    case 'dconf':
      return readDconf(file.bytes);
    case 'mozilla':
      return readMozilla(textOf(file));
    case 'libreoffice':
      return readLibreOffice(rootOf(file));
    case 'chromium':
      return readChromium(file.view!);
    default:
      // VLC reads a key under any heading.
      return readFlat(textOf(file), file.name !== 'vlcrc');
  }
}
