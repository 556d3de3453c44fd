import { gunzipSync } from 'node:zlib';
import type { StoredPicture, VerifierData } from '../engine/bundle/script-data';
import type { Picture } from '../engine/capture/types';
import { unpackReference } from '../engine/grade/reference';
import type { Toolkit } from '../engine/formats/lens';
import type { Job } from './grade-home';

function picture({ base64, mediaType }: StoredPicture): Picture {
  return { bytes: Buffer.from(base64, 'base64'), mediaType };
}

export function unpackJob({ reference, examples, ...plain }: VerifierData, toolkit: Toolkit): Job {
  return {
    ...plain,
    toolkit,
    reference: reference === undefined ? undefined : unpackReference(reference, toolkit, unpackBlob),
    examples: examples && { seed: picture(examples.seed), end: picture(examples.end) },
  };
}

/** Our own data, so Node's inflater may read it: on 10 MB it saves a quarter of the run. */
function unpackBlob(base64: string): Uint8Array {
  return gunzipSync(Buffer.from(base64, 'base64'));
}
