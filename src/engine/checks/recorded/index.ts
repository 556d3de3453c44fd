import { baseName } from '../../base/home';
import { describePlace } from '../../pointer/words';
import type { FileCheckOf } from '../schemas';
import type { CheckKinds } from '../types';
import { inFileSentence, list } from '../wording';
import { gradeAsRecorded } from './as-recorded';
import { gradeRestUnchanged } from './rest-unchanged';
import type { RecordedCheck } from './schema';

export const kinds: CheckKinds<RecordedCheck> = {
  rest_unchanged: { grade: gradeRestUnchanged, sentence: describeRest },
  as_recorded: {
    grade: gradeAsRecorded,
    sentence(check) {
      const place = check.pointer
        ? ` to ${describePlace(check.pointer.replace(/\/children\/\d+$/, ''))}`
        : '';
      return inFileSentence(check, `the recorded change${place} is made in full`);
    },
  },
};

function describeRest({ files, except = [] }: FileCheckOf<'rest_unchanged'>): string {
  const free =
    except.length > 0 ? `, apart from ${except.length} free ${except.length > 1 ? 'places' : 'place'}` : '';
  return `Nothing else in ${files?.length ? list(files.map(baseName)) : 'the documents'} is changed${free}`;
}
