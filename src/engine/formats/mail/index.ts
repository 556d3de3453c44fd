import { compact } from '../compact';
import type { Lens } from '../lens';
import { readAhead } from '../read-ahead';
import { isMail } from './kind';
import { marksInName } from './marks';
import type { Mail } from './model';

const stored = readAhead(async (bytes) => (await import('./read')).readMessages(bytes));

export const lens: Lens = {
  name: 'mail',
  accepts: isMail,
  prepare: (file) => stored.prepare(file.bytes),
  read: (file): Mail => ({
    messages: stored
      .result(file.bytes)
      .map((message) => compact({ ...message, ...marksInName(file.name) }))
      .filter((message) => !message.deleted),
  }),
};
