/** A fault in what the user gave. The message names the file and the cause, and is shown as it is. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
