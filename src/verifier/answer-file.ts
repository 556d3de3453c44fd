import { basename, dirname } from 'node:path';
import { decodeText } from '../engine/formats/text/decode';
import { locateHome } from './paths';
import { readHomeFile } from './read-home';

const TRAJECTORY = 'trajectory.json';

/** As much of Harbor's trajectory format as the final reply needs. */
interface Trajectory {
  steps: { source: string; message?: string | { text?: string }[] }[];
}

function lastReply({ steps }: Trajectory): string | undefined {
  return steps
    .filter((step) => step.source === 'agent')
    .map(({ message = '' }) =>
      typeof message === 'string' ? message : message.map((it) => it.text).join('\n'),
    )
    .findLast((text) => text.trim() !== '');
}

/** The agent can write this file, so anything wrong with it is no answer rather than an error. */
export function readAnswerFile(path: string): string | undefined {
  try {
    const file = readHomeFile(locateHome(dirname(path)), basename(path));
    const text = file.kind === 'file' ? decodeText(file.bytes)?.content : undefined;
    return text && basename(path) === TRAJECTORY ? lastReply(JSON.parse(text)) : text;
  } catch {
    return undefined;
  }
}
