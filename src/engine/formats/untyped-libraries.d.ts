declare module 'unbzip2-stream/lib/bit_iterator.js' {
  export type Bits = ((count: number | null) => number) & { bytesRead: number };
  export default function bitsOf(nextBytes: () => Uint8Array): Bits;
}

declare module 'unbzip2-stream/lib/bzip2.js' {
  import type { Bits } from 'unbzip2-stream/lib/bit_iterator.js';
  const bzip2: {
    /** The block size, in units of 100,000 bytes. */
    header(bits: Bits): number;
    /** One block. Gives the stream's checksum so far, or null at its end. */
    decompress(
      bits: Bits,
      write: (byte: number) => void,
      work: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}

declare module '*.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
