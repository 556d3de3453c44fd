const MIB = 1024 * 1024;

/** Every limit on what is read. Each is far above a real document. */
export const LIMITS = {
  fileBytes: 256 * MIB,
  parsedBytes: 128 * MIB,
  /** All that is unpacked from one archive. */
  archiveBytes: 256 * MIB,
  archiveEntries: 100_000,
  depth: 1_000,
  /** Elements, lines, values or rows in one file. */
  nodes: 10_000_000,
  pixels: 100_000_000,
  pages: 10_000,
  soundSeconds: 4 * 3600,
  captureBytes: 2048 * MIB,
  captureFiles: 250_000,
};

/** Runs synchronous work under a lower limit on nodes. */
export function withNodeLimit<Result>(nodes: number, work: () => Result): Result {
  const usual = LIMITS.nodes;
  LIMITS.nodes = Math.min(usual, nodes);
  try {
    return work();
  } finally {
    LIMITS.nodes = usual;
  }
}

export function describeBytes(bytes: number): string {
  return bytes >= 1024 * MIB ? `${bytes / (1024 * MIB)} GiB` : `${Math.round(bytes / MIB)} MiB`;
}

/** The input is past a stated limit, which the message names. */
export class LimitError extends Error {}
