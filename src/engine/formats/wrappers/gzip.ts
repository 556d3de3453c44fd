import { Gunzip, Inflate } from 'fflate';
import { concatBytes, crc32, dataView, startsWithBytes } from '../../base/bytes';
import { describeBytes, LimitError } from '../../base/limits';
import type { Wrapper } from '../types';

// Deflate expands a thousandfold at most, so feeding small pieces lets a bomb be stopped early.
const PIECE = 32 * 1024;
/** Those of an empty member. */
const MOST_CLOSING_ZEROS = 9;

function drain(stream: Inflate | Gunzip, bytes: Uint8Array, maxBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let total = 0;
  stream.ondata = (chunk) => {
    total += chunk.length;
    if (total > maxBytes) throw new LimitError(`it unpacks to more than ${describeBytes(maxBytes)}`);
    if (chunk.length > 0) chunks.push(chunk);
  };
  for (let at = 0; at < bytes.length; at += PIECE) {
    stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  return concatBytes(chunks);
}

/** Raw deflate data, as a zip entry holds it. */
export function inflate(bytes: Uint8Array, maxBytes: number): Uint8Array {
  return drain(new Inflate(), bytes, maxBytes);
}

/** Zeros may follow the last member, as on a tape. Its trailer ends in zeros too, so each possible end is tried. */
function gunzip(bytes: Uint8Array, maxBytes: number): Uint8Array {
  let lastSet = bytes.length;
  while (bytes[lastSet - 1] === 0) lastSet--;
  for (let end = Math.min(bytes.length, lastSet + MOST_CLOSING_ZEROS); ; end--) {
    try {
      return gunzipWhole(bytes.subarray(0, end), maxBytes);
    } catch (error) {
      if (end === lastSet || error instanceof LimitError) throw error;
    }
  }
}

function gunzipWhole(bytes: Uint8Array, maxBytes: number): Uint8Array {
  const memberEnds: number[] = [];
  const stream = new Gunzip();
  stream.onmember = (offset) => memberEnds.push(offset);
  const whole = drain(stream, bytes, maxBytes);
  let checked = 0;
  for (const end of [...memberEnds, bytes.length]) {
    const trailer = dataView(bytes.subarray(end - 8, end));
    const member = whole.subarray(checked, (checked += trailer.getUint32(4, true)));
    if (checked > whole.length || crc32(member) !== trailer.getUint32(0, true)) {
      throw new Error('its checksum does not match');
    }
  }
  if (checked !== whole.length || bytes.length < 20) throw new Error('it is cut short');
  return whole;
}

export const gzipWrapper: Wrapper = {
  name: 'gzip',
  matches: (bytes) => startsWithBytes(bytes, '\x1f\x8b\x08'),
  unwrap: gunzip,
};
