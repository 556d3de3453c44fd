import partsUrl from '../../../lib/verifier-parts.json?url';
import type { VerifierParts } from '../../engine/bundle/types';

let parts: VerifierParts | undefined;

/** The same file that the command line reads, so both emit the same verifier. */
export async function loadVerifierParts(): Promise<VerifierParts> {
  if (parts) return parts;
  const response = await fetch(new URL(partsUrl, import.meta.url)).catch(() => undefined);
  if (!response?.ok)
    throw new Error('The verifier could not be fetched. Check the connection, and try again.');
  return (parts = (await response.json()) as VerifierParts);
}
