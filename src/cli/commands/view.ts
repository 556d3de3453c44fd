import type { Json } from '../../engine/base/json-value';
import { escapeSegment } from '../../engine/pointer/pointer';
import { NO_LENS, viewOfFile } from '../../node/view';
import { command } from '../command';

const LINE_LENGTH = 160;
const LINES_SHOWN = 400;

/** A line for each part that is short enough for one, opening with its pointer. */
function* linesOf(value: Json, pointer: string): Generator<string> {
  const whole = JSON.stringify(value);
  if (typeof value !== 'object' || value === null || whole.length <= LINE_LENGTH)
    return yield `${pointer}  ${whole}`.trimStart();
  for (const [key, member] of Object.entries(value))
    yield* linesOf(member, `${pointer}/${escapeSegment(key)}`);
}

export const run = command(
  {
    operands: ['FILE'],
    about: 'Prints a file as checks see it, each part after its pointer.',
    options: {
      lens: {
        value: 'NAME',
        help: `The file's own lens by default; "${NO_LENS}" for the file as it is stored`,
      },
      pointer: {
        value: 'POINTER',
        help: 'Only this part; it may have selectors, as in /sheets/[name=Stock]',
      },
      json: { help: 'Print it whole, as JSON' },
    },
  },
  async ([path = ''], values) => {
    const { lens, value } = await viewOfFile(path, values);
    if (lens) console.error(`Shown through a lens: give a check "lens": "${lens}".`);
    if (values.json) {
      console.log(JSON.stringify(value));
      return 0;
    }
    let shown = 0;
    for (const line of linesOf(value, values.pointer ?? '')) {
      if (shown++ < LINES_SHOWN) console.log(line.replace(/\p{Cc}/gu, ' '));
      else {
        console.error('There is more. Give --pointer for one part, or --json for all.');
        break;
      }
    }
    return 0;
  },
);
