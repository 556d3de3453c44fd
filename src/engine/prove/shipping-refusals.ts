import { isOwned } from '../capture/roles/owned-paths';
import type { Recording } from '../capture/types';
import type { Task } from '../task/schema';
import type { Finding } from './types';

/** What must not leave the author's machine, and what must. */
export function shippingRefusals(task: Task, { secrets, changed, documents }: Recording): Finding[] {
  const leftOut = task.leave_out ?? [];
  const edited = changed.filter((it) => isOwned(it, leftOut) && documents.includes(it));
  const exposed = secrets.filter(({ fate }) => fate === 'exposed');
  return [
    ...edited.map((file) => ({
      code: 'edited_file_left_out',
      file,
      message: `The task edits ${file}, so it cannot be left out: the verifier would hold it all the same. Take it off "leave_out", or record again with a file that may ship.`,
    })),
    ...exposed.map(({ file, what }) => ({
      code: 'secret',
      file,
      message: `${file} holds ${what} that no dummy can stand for, and the task needs the file. Record again without the secret or, if it is not real, list the file under "allow_secrets" (--allow-secret).`,
    })),
  ];
}
