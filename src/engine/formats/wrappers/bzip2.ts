// The maintained bzip2 packages need Node's Buffer or streams, and set no limit on what they unpack.
import { latin1 } from '../../base/bytes';
import type { Wrapper } from '../types';
import { Output } from './output';

const BLOCK_MARK = 0x314159265359;
const END_MARK = 0x177245385090;
const LONGEST_CODE = 20;
const SYMBOLS_PER_SELECTOR = 50;

/** A canonical Huffman code: how many codes have each length, and the symbols in the order of their codes. */
interface Code {
  counts: number[];
  symbols: number[];
}

export const wrapper: Wrapper = {
  name: 'bzip2',
  matches: (bytes) => /^BZh[1-9](1AY&SY|.rE8P.)/s.test(latin1(bytes.subarray(0, 10))),
  unwrap(bytes, maxBytes) {
    const output = new Output(maxBytes);
    const bits = new Bits(bytes);
    do readStream(bits, output);
    while (bits.skipToByte() < bytes.length);
    return output.since(0);
  },
};

class Bits {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  read(count: number): number {
    if (this.at + count > this.bytes.length * 8) throw new Error('it is cut short');
    let value = 0;
    for (const end = this.at + count; this.at < end; this.at++) {
      value = value * 2 + ((this.bytes[this.at >>> 3]! >> (7 - (this.at & 7))) & 1);
    }
    return value;
  }

  skipToByte(): number {
    this.at = Math.ceil(this.at / 8) * 8;
    return this.at / 8;
  }
}

function damaged(): never {
  throw new Error('a block cannot be decoded');
}

function readStream(bits: Bits, output: Output): void {
  if (bits.read(24) !== 0x425a68) throw new Error('other data follows it');
  const block = new Uint8Array(Math.min(9, Math.max(1, bits.read(8) - 0x30)) * 100_000);
  for (let mark = bits.read(48); mark !== END_MARK; mark = bits.read(48)) {
    const checksum = bits.read(32);
    if (mark !== BLOCK_MARK || bits.read(1)) damaged();
    const origin = bits.read(24);
    const start = output.length;
    writeUnsorted(readSorted(bits, block), origin, output);
    if (crc(output.since(start)) !== checksum) throw new Error('its checksum does not match');
  }
  bits.read(32);
}

/** Undoes the Huffman, run-length and move-to-front stages. */
function readSorted(bits: Bits, block: Uint8Array): Uint8Array {
  const setBits = (): number[] => upTo(16).filter(() => bits.read(1));
  const recent = setBits().flatMap((high) => setBits().map((low) => high * 16 + low));
  const order = upTo(bits.read(3));
  const selectors = upTo(bits.read(15)).map(() => {
    let rank = 0;
    while (bits.read(1)) rank++;
    return moveToFront(order, rank);
  });
  const codes = order.map(() => readCode(bits, recent.length + 2));
  let length = 0;
  for (let count = 0, weight = 1; ; count++) {
    const selector = selectors[Math.floor(count / SYMBOLS_PER_SELECTOR)] ?? damaged();
    const symbol = readSymbol(bits, codes[selector]!);
    if (symbol === recent.length + 1) return block.subarray(0, length);
    const run = symbol < 2 ? weight * (symbol + 1) : 1;
    weight = symbol < 2 ? weight * 2 : 1;
    if (length + run > block.length) damaged();
    block.fill(moveToFront(recent, Math.max(0, symbol - 1)), length, (length += run));
  }
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function moveToFront(list: number[], rank: number): number {
  const value = list[rank] ?? damaged();
  for (let i = rank; i > 0; i--) list[i] = list[i - 1]!;
  return (list[0] = value);
}

function readCode(bits: Bits, symbolCount: number): Code {
  let length = bits.read(5);
  const lengths = upTo(symbolCount).map(() => {
    while (bits.read(1)) length += bits.read(1) ? -1 : 1;
    return length;
  });
  return {
    counts: upTo(LONGEST_CODE + 1).map((size) => lengths.filter((it) => it === size).length),
    symbols: upTo(symbolCount).sort((a, b) => lengths[a]! - lengths[b]!),
  };
}

function readSymbol(bits: Bits, { counts, symbols }: Code): number {
  for (let length = 1, offset = 0, skipped = 0; length <= LONGEST_CODE; length++) {
    offset = offset * 2 + bits.read(1);
    if (offset < counts[length]!) return symbols[skipped + offset]!;
    offset -= counts[length]!;
    skipped += counts[length]!;
  }
  return damaged();
}

/** Undoes the Burrows-Wheeler transform, and the counts that follow four equal bytes. */
function writeUnsorted(sorted: Uint8Array, origin: number, output: Output): void {
  const starts = new Uint32Array(257);
  for (const byte of sorted) starts[byte + 1]!++;
  for (let i = 1; i < 256; i++) starts[i]! += starts[i - 1]!;
  const next = new Uint32Array(sorted.length);
  for (let i = 0; i < sorted.length; i++) next[starts[sorted[i]!]!++] = i;
  for (let i = 0, at = origin, previous = -1, equal = 0; i < sorted.length; i++) {
    at = next[at] ?? damaged();
    const byte = sorted[at]!;
    output.reserve(equal === 4 ? byte : 1);
    if (equal === 4) {
      output.bytes.fill(previous, output.length, (output.length += byte));
      equal = 0;
    } else {
      equal = byte === previous ? equal + 1 : 1;
      output.bytes[output.length++] = previous = byte;
    }
  }
}

/** The usual CRC-32 polynomial, taken most significant bit first. */
function crc(bytes: Uint8Array): number {
  const table = Int32Array.from(upTo(256), (byte) => {
    let value = byte << 24;
    for (let bit = 0; bit < 8; bit++) value = value < 0 ? (value << 1) ^ 0x04c11db7 : value << 1;
    return value;
  });
  let value = -1;
  for (let i = 0; i < bytes.length; i++) value = (value << 8) ^ table[(value >>> 24) ^ bytes[i]!]!;
  return ~value >>> 0;
}
