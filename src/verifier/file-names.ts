/** A name that is not UTF-8 is read as Latin-1, which is what such names mostly are, and which any bytes spell. */
export function nameOf(bytes: Buffer): string {
  const name = bytes.toString();
  return Buffer.from(name).equals(bytes) ? name : bytes.toString('latin1');
}

export function childPath(folder: Buffer | string, name: Buffer | string): Buffer<ArrayBuffer> {
  return Buffer.concat([Buffer.from(folder), Buffer.from('/'), Buffer.from(name)]);
}
