import type { RecordingRef } from '../../platform/model';
import type { Looking, Spot } from '../../worker/viewer/types';

/** What every view of a document takes. */
export interface ViewProps {
  ref: RecordingRef;
  looking: Looking;
  onpick: (spot: Spot) => void;
}
