import { failed, PASSED, undecided } from '../outcome';
import type { CheckKinds, GradeInput, Outcome } from '../types';
import type { PresenceCheck } from './schema';

export const kinds: CheckKinds<PresenceCheck> = {
  file_present: { grade: gradePresence, sentence: ({ file }) => `${file} exists` },
  file_absent: { grade: gradePresence, sentence: ({ file }) => `${file} does not exist` },
};

function gradePresence({ kind, file }: PresenceCheck, { views }: GradeInput): Outcome {
  const state = views.home.file(file);
  if (state.kind === 'unreadable' && !state.exists)
    return undecided(`${file} cannot be read: ${state.reason}`);
  const exists = state.kind !== 'absent';
  if (exists === (kind === 'file_present')) return PASSED;
  return failed(exists ? 'it is there' : 'it is not there', !exists, exists);
}
