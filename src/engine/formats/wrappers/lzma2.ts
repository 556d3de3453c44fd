// The LZMA2 stream inside an xz file; `xz.ts` says why this is not a library.
import type { Output } from './output';

// Where each kind of probability starts in one shared table.
const IS_MATCH = 0;
const IS_REPEAT = 192;
const IS_REPEAT_0 = 204;
const IS_REPEAT_1 = 216;
const IS_REPEAT_2 = 228;
const IS_LONG_REPEAT = 240;
const SLOT = 432;
const SHORT_DISTANCE = 688;
const ALIGN = 816;
const MATCH_LENGTH = 832;
const REPEAT_LENGTH = 1346;
const LITERAL = 1860;
const AFTER_MATCH = 7;

/** Decodes the chunks that begin at `start`, and gives the offset just past them. */
export function decodeLzma2(bytes: Uint8Array, start: number, output: Output): number {
  const decoder = new Decoder(bytes, output);
  let at = start;
  const byte = (): number => bytes[at++] ?? cutShort();
  const size = (): number => (byte() << 8) + byte() + 1;
  for (let control = byte(); control !== 0; control = byte()) {
    if (control === 1 || control >= 0xe0) decoder.dictionaryStart = output.length;
    if (control > 2 && control < 0x80) throw new Error('a chunk is of no known kind');
    const unpacked = (control > 2 ? (control & 0x1f) << 16 : 0) + size();
    const packed = control > 2 ? size() : unpacked;
    if (control >= 0xc0) decoder.setProperties(byte());
    if (control >= 0xa0) decoder.reset();
    if (at + packed > bytes.length) cutShort();
    if (control > 2) decoder.decode(at, unpacked);
    else output.append(bytes.subarray(at, at + packed));
    at += packed;
  }
  return at;
}

function cutShort(): never {
  throw new Error('it is cut short');
}

class Decoder {
  dictionaryStart = 0;
  private readonly odds = new Uint16Array(LITERAL + (0x300 << 4));
  private contextBits = 0;
  private literalMask = 0;
  private positionMask = 0;
  private state = 0;
  private distances = [0, 0, 0, 0];
  private range = 0;
  private code = 0;
  private at = 0;

  constructor(
    private readonly input: Uint8Array,
    private readonly output: Output,
  ) {}

  setProperties(packed: number): void {
    this.contextBits = packed % 9;
    this.literalMask = (1 << (Math.floor(packed / 9) % 5)) - 1;
    this.positionMask = (1 << Math.floor(packed / 45)) - 1;
  }

  reset(): void {
    this.odds.fill(1024);
    this.state = 0;
    this.distances = [0, 0, 0, 0];
  }

  decode(start: number, count: number): void {
    const { output } = this;
    output.reserve(count);
    this.range = 0xffffffff;
    this.code = 0;
    for (this.at = start + 1; this.at < start + 5;) this.code = this.code * 256 + this.input[this.at++]!;
    for (const end = output.length + count; output.length < end;) {
      const position = output.length - this.dictionaryStart;
      const phase = position & this.positionMask;
      if (!this.bit(IS_MATCH + (this.state << 4) + phase)) {
        this.literal(position);
        continue;
      }
      const length = this.bit(IS_REPEAT + this.state) ? this.repeat(phase) : this.match(phase);
      const back = this.distances[0]! + 1;
      if (back > position || output.length + length > end) throw new Error('it refers to data that it lacks');
      for (let i = 0; i < length; i++, output.length++)
        output.bytes[output.length] = output.bytes[output.length - back]!;
    }
  }

  private literal(position: number): void {
    const { output, contextBits, state } = this;
    const previous = position > 0 ? output.bytes[output.length - 1]! : 0;
    const table =
      LITERAL + 0x300 * (((position & this.literalMask) << contextBits) + (previous >> (8 - contextBits)));
    let symbol = 1;
    if (state >= AFTER_MATCH) {
      for (let guide = output.bytes[output.length - this.distances[0]! - 1]!; symbol < 256; guide <<= 1) {
        const expected = (guide >> 7) & 1;
        symbol = (symbol << 1) | this.bit(table + ((1 + expected) << 8) + symbol);
        if ((symbol & 1) !== expected) break;
      }
    }
    while (symbol < 256) symbol = (symbol << 1) | this.bit(table + symbol);
    output.bytes[output.length++] = symbol;
    this.state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
  }

  private match(phase: number): number {
    const length = this.length(MATCH_LENGTH, phase);
    this.state = this.state < AFTER_MATCH ? 7 : 10;
    this.distances.pop();
    this.distances.unshift(this.distance(this.tree(SLOT + (Math.min(length - 2, 3) << 6), 6)));
    return length;
  }

  private repeat(phase: number): number {
    const { state, distances } = this;
    if (this.bit(IS_REPEAT_0 + state)) {
      const which = this.bit(IS_REPEAT_1 + state) ? 2 + this.bit(IS_REPEAT_2 + state) : 1;
      distances.unshift(distances.splice(which, 1)[0]!);
    } else if (!this.bit(IS_LONG_REPEAT + (state << 4) + phase)) {
      this.state = state < AFTER_MATCH ? 9 : 11;
      return 1;
    }
    this.state = state < AFTER_MATCH ? 8 : 11;
    return this.length(REPEAT_LENGTH, phase);
  }

  private length(table: number, phase: number): number {
    if (!this.bit(table)) return 2 + this.tree(table + 2 + (phase << 3), 3);
    return this.bit(table + 1)
      ? 18 + this.tree(table + 258, 8)
      : 10 + this.tree(table + 130 + (phase << 3), 3);
  }

  private distance(slot: number): number {
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) * 2 ** bits;
    if (slot < 14) return base + this.reversedTree(SHORT_DISTANCE + base - slot, bits);
    let direct = 0;
    for (let i = 4; i < bits; i++) {
      this.refill();
      this.range >>>= 1;
      const bit = Number(this.code >= this.range);
      this.code -= bit * this.range;
      direct = direct * 2 + bit;
    }
    return base + direct * 16 + this.reversedTree(ALIGN, 4);
  }

  private tree(table: number, bits: number): number {
    let node = 1;
    for (let i = 0; i < bits; i++) node = (node << 1) | this.bit(table + node);
    return node - (1 << bits);
  }

  private reversedTree(table: number, bits: number): number {
    const forward = this.tree(table, bits);
    let value = 0;
    for (let i = 0; i < bits; i++) value = (value << 1) | ((forward >> i) & 1);
    return value;
  }

  private bit(index: number): number {
    this.refill();
    const odds = this.odds[index]!;
    const bound = (this.range >>> 11) * odds;
    if (this.code < bound) {
      this.range = bound;
      this.odds[index] = odds + ((2048 - odds) >> 5);
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    this.odds[index] = odds - (odds >> 5);
    return 1;
  }

  private refill(): void {
    if (this.range >= 1 << 24) return;
    this.range *= 256;
    this.code = this.code * 256 + (this.input[this.at++] ?? cutShort());
  }
}
