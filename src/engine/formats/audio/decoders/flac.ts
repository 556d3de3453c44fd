// RFC 9639. The kept FLAC decoder on npm is asynchronous, and brings an LGPL parser into every verifier.
import { dataView } from '../../../base/bytes';
import { flacFrames } from '../streams';
import type { Decode } from './types';

const FRAME_SYNC = 0x7ffc;
const [LEFT_AND_SIDE, SIDE_AND_RIGHT, MID_AND_SIDE] = [8, 9, 10];
const FIXED_PREDICTORS = [[], [1], [2, -1], [3, -3, 1], [4, -6, 4, -1]];

class Bits {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  read(count: number): number {
    if (this.at + count > this.bytes.length * 8) throw new Error('it is cut short');
    let value = 0;
    for (let left = count; left > 0;) {
      const room = 8 - (this.at & 7);
      const taken = Math.min(room, left);
      value = value * (1 << taken) + ((this.bytes[this.at >>> 3]! >> (room - taken)) & ((1 << taken) - 1));
      this.at += taken;
      left -= taken;
    }
    return value;
  }

  signed(count: number): number {
    const value = this.read(count);
    return count > 0 && value >= 2 ** (count - 1) ? value - 2 ** count : value;
  }

  unary(): number {
    let zeros = 0;
    while (this.read(1) === 0) zeros++;
    return zeros;
  }
}

export const decode: Decode = (bytes, write) => {
  const facts = dataView(bytes).getUint32(18);
  const [rate, depth] = [facts >>> 12, ((facts >> 4) & 31) + 1];
  const bits = new Bits(flacFrames(bytes));
  while (bits.at + 64 < bits.bytes.length * 8 && bits.read(15) === FRAME_SYNC) {
    write(
      readFrame(bits, depth).map((samples) => new Float32Array(samples.map((it) => it / 2 ** (depth - 1)))),
      rate,
    );
  }
};

function readFrame(bits: Bits, depth: number): Float64Array[] {
  const [, sizeCode, rateCode, layout] = [1, 4, 4, 4, 4].map((count) => bits.read(count)) as [
    number,
    number,
    number,
    number,
  ];
  // The frame's number is spelled as UTF-8 spells a character.
  bits.read(8 * Math.max(0, Math.clz32(~(bits.read(8) << 24)) - 1));
  const size = blockSize(bits, sizeCode);
  bits.read(rateCode === 12 ? 8 : rateCode > 12 ? 16 : 0);
  bits.read(8);
  const side = layout === SIDE_AND_RIGHT ? 0 : layout >= LEFT_AND_SIDE ? 1 : -1;
  const channels = Array.from({ length: side < 0 ? layout + 1 : 2 }, (_, channel) =>
    readChannel(bits, size, depth + Number(channel === side)),
  );
  bits.read((-bits.at & 7) + 16);
  const [first, second] = channels as [Float64Array, Float64Array];
  for (let i = 0; side >= 0 && i < size; i++) {
    if (layout === SIDE_AND_RIGHT) first[i]! += second[i]!;
    else if (layout === MID_AND_SIDE) first[i]! += Math.ceil(second[i]! / 2);
    if (layout !== SIDE_AND_RIGHT) second[i] = first[i]! - second[i]!;
  }
  return channels;
}

function blockSize(bits: Bits, code: number): number {
  if (code === 6 || code === 7) return bits.read(code === 6 ? 8 : 16) + 1;
  if (code === 1) return 192;
  return code < 6 ? 144 * 2 ** code : 2 ** code;
}

function readChannel(bits: Bits, size: number, fullDepth: number): Float64Array {
  const type = bits.read(7);
  const wasted = bits.read(1) ? bits.unary() + 1 : 0;
  const depth = fullDepth - wasted;
  const samples = new Float64Array(size);
  if (type === 0) return samples.fill(bits.signed(depth) * 2 ** wasted);
  if (type !== 1 && (type < 8 || type > 12) && (type < 32 || type > 63))
    throw new Error('its FLAC data is damaged');
  const order = type === 1 ? size : type < 32 ? type - 8 : type - 31;
  for (let i = 0; i < order; i++) samples[i] = bits.signed(depth);
  if (type !== 1) {
    const [precision, shift] = type < 32 ? [0, 0] : [bits.read(4) + 1, bits.signed(5)];
    const weights = FIXED_PREDICTORS[type - 8] ?? Array.from({ length: order }, () => bits.signed(precision));
    readResiduals(bits, samples, order);
    const divisor = 2 ** shift;
    for (let i = order; i < size; i++) {
      let predicted = 0;
      for (let j = 0; j < order; j++) predicted += weights[j]! * samples[i - 1 - j]!;
      samples[i]! += Math.floor(predicted / divisor);
    }
  }
  return wasted ? samples.map((it) => it * 2 ** wasted) : samples;
}

function readResiduals(bits: Bits, samples: Float64Array, order: number): void {
  const parameterBits = 4 + bits.read(2);
  const partitions = 2 ** bits.read(4);
  for (let partition = 1, i = order; partition <= partitions; partition++) {
    const parameter = bits.read(parameterBits);
    const plainBits = parameter === 2 ** parameterBits - 1 ? bits.read(5) : undefined;
    for (const end = (samples.length / partitions) * partition; i < end; i++) {
      if (plainBits !== undefined) samples[i] = bits.signed(plainBits);
      else {
        const folded = bits.unary() * (1 << parameter) + bits.read(parameter);
        samples[i] = folded % 2 ? -(folded + 1) / 2 : folded / 2;
      }
    }
  }
}
