import type { Lens } from '../lens';
import { readAhead } from '../read-ahead';
import { isMedia, mediaKind } from './kind';
import { loadDecoder } from './sound';

const facts = readAhead(async (bytes) => (await import('./facts')).readMedia(bytes));

export const lens: Lens = {
  name: 'audio',
  accepts: isMedia,
  async prepare(file) {
    await loadDecoder(mediaKind(file.bytes)!);
    await facts.prepare(file.bytes);
  },
  read: (file) => facts.result(file.bytes),
};
