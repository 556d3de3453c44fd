/** Long enough for the browser to have started reading the blob. */
const RELEASE_AFTER_MS = 60_000;

export function download(name: string, content: Uint8Array | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([content as Uint8Array<ArrayBuffer> | Blob], { type: 'application/octet-stream' }),
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
