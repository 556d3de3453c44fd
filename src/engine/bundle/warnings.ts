import type { Recording } from '../capture/types';
import type { Finding } from '../prove/types';
import { asksForNoEdit, singleChecks } from '../task/checks';
import type { Task } from '../task/schema';
import { DCONF_FILE } from '../capture/dconf';
import { isStatePath } from '../capture/roles/places';
import { applicationOf, otherApplicationsOf } from './application';
import { whyNoOracle } from './harbor/solution';
import { shippingList } from './shipping';
import type { Target } from './types';

const ASKS_TO_SAVE = /\b(sav(e[ds]?|ing)|export|write (the )?changes|commit)|ctrl\W?s\b/i;

/** Mail, dconf and a file that is moved are written at once. */
function needsSaving(path: string, { seed, end }: Recording): boolean {
  const isKept = [seed, end].every(({ views }) => views.home.file(path).kind === 'file');
  return isKept && path !== DCONF_FILE && end.views.lensFor(path) !== 'mail';
}

/** What does not block an export, but may spoil a run of the bundle. */
export function bundleWarnings(task: Task, recording: Recording, target: Target = 'agent-env'): Finding[] {
  const warnings: Finding[] = [];
  const read = singleChecks(task.checks).flatMap((check) =>
    'file' in check && !check.guard ? check.file : [],
  );
  const unsaved = read.filter((path) => needsSaving(path, recording));
  if (unsaved.length > 0 && !task.infeasible && !task.finish?.length && !ASKS_TO_SAVE.test(task.prompt)) {
    const isSetting = unsaved.every(isStatePath);
    const advice = isSetting ? 'quits the application, if it saves only on leaving' : 'presses Ctrl+S';
    warnings.push({
      code: 'no_save',
      message: `The prompt does not ask to save, and the checks read saved files. Ask for it, or add a finish step that ${advice}.`,
    });
  }
  for (const { path, stillNames, leftOut } of shippingList(task, recording)) {
    if (!stillNames || leftOut) continue;
    const message = `${path} still holds "${stillNames}", where it cannot be rewritten. List the file in "leave_out" if that must not ship.`;
    warnings.push({ code: 'unscrubbed', message, file: path });
  }
  const { missing } = applicationOf(task, recording);
  if (missing.length > 0) {
    warnings.push({
      code: 'unknown_application',
      message: `A harness cannot install and start the application until the task's "application" gives its ${missing.join(', ')}. The verifier needs none of these.`,
    });
  }
  for (const { name, missing } of otherApplicationsOf(task, recording)) {
    const message = `A harness cannot install and start ${name} until the task's "other_applications" gives its ${missing.join(', ')}.`;
    if (missing.length > 0) warnings.push({ code: 'unknown_application', message });
  }
  const hasDocuments = [...recording.roles.values()].includes('document');
  if (hasDocuments && recording.documents.length === 0 && asksForNoEdit(task)) {
    const message =
      'No document ships, since the prompt names none. List those that the agent needs under "own".';
    warnings.push({ code: 'no_document', message });
  }
  const noOracle = target === 'harbor' && whyNoOracle(task, recording);
  if (noOracle)
    warnings.push({ code: 'no_oracle', message: `The task gets no oracle solution: ${noOracle}.` });
  return warnings;
}
