import { describeBytes, LimitError } from '../../base/limits';

/** What a decoder has written so far. It grows on demand, so a size that a file merely claims costs nothing. */
export class Output {
  bytes = new Uint8Array(1 << 16);
  length = 0;

  constructor(private readonly maxBytes: number) {}

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed > this.maxBytes)
      throw new LimitError(`it unpacks to more than ${describeBytes(this.maxBytes)}`);
    if (needed <= this.bytes.length) return;
    const grown = new Uint8Array(Math.min(this.maxBytes, Math.max(needed, this.bytes.length * 2)));
    grown.set(this.since(0));
    this.bytes = grown;
  }

  append(chunk: Uint8Array): void {
    this.reserve(chunk.length);
    this.bytes.set(chunk, this.length);
    this.length += chunk.length;
  }

  since(start: number): Uint8Array {
    return this.bytes.subarray(start, this.length);
  }
}
