export type ArchivedFile = {
  name: string;
  size: number;
  /** SHA-256. */
  content: string;
  link?: string;
};

/** Sorted by name. */
export type Archive = { files: ArchivedFile[] };
