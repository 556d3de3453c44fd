import { concatBytes, dataView, latin1, sha256, startsWithBytes, utf8 } from '../../base/bytes';
import type { ParsedFile } from '../types';
import type { Form } from './form';
import { Part, type Step } from './part';

/** A digest of a binary file that leaves out when and by what it was written, for the formats that say so. */
export function contentDigest(bytes: Uint8Array): string {
  if (startsWithBytes(bytes, '\x89PNG')) return sha256(pngPicture(bytes));
  return sha256(startsWithBytes(bytes, '%PDF') ? undatedPdf(bytes) : bytes);
}

function pngPicture(bytes: Uint8Array): Uint8Array {
  const view = dataView(bytes);
  const kept: Uint8Array[] = [];
  for (let at = 8; at + 12 <= bytes.length;) {
    const end = at + 8 + view.getUint32(at);
    const type = latin1(bytes.subarray(at + 4, at + 8));
    if (!/^(tIME|[tzi][EXT]{2}t|eXIf)$/.test(type)) kept.push(bytes.subarray(at + 4, end));
    at = end + 4;
  }
  return concatBytes(kept);
}

const PDF_STAMPS =
  /\/(?:CreationDate|ModDate) ?\([^)]*\)|\/ID ?\[[^\]]*\]|\/DocChecksum ?\/\w+|<(xmp|xmpMM):(\w*Date|\w+ID)>[^<]*/g;

function undatedPdf(bytes: Uint8Array): Uint8Array {
  return utf8(latin1(bytes).replace(PDF_STAMPS, ''));
}

const bytesForm: Form = { roleOf: () => 'blob', listSteps: [], upkeep: [] };

/** A file that no format reads. */
export function digestPart(
  parent: Part | undefined,
  steps: Step[],
  file: ParsedFile | undefined,
  state?: object,
): Part {
  const part = new Part(parent, 'bytes', 'content', steps, bytesForm);
  const stored = state && 'bytes' in state ? (state.bytes as Uint8Array) : undefined;
  part.value = contentDigest(file?.bytes.length ? file.bytes : (stored ?? new Uint8Array()));
  part.inner = 'digest';
  return part;
}
