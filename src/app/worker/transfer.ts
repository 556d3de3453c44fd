import type { RecordingRef } from '../platform/model';
import { recordingFor } from './session';

/** Rejects, with the cause, when the files are no capture. */
export async function tryCapture(ref: RecordingRef): Promise<void> {
  await recordingFor(ref);
}
