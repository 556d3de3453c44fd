import { agentPrompt, takesAnswer } from '../suite/prompt';
import type { Task } from '../task/schema';

/** A reply that the verifier reads as declining the task. */
export const DECLINING_REPLY = 'INFEASIBLE';

/**
 * The prompt, for a harness that does not hand the agent's reply to a verifier.
 * Every task of a dataset gets the same `mayDecline`, so that the wording does not give an infeasible one away.
 */
export function promptWithReplyFile(task: Task, file: string, mayDecline = false): string {
  return [
    agentPrompt(task),
    ...(takesAnswer(task) && !task.infeasible
      ? [`Write your answer, and nothing else, to the file ${file}.`]
      : []),
    ...(mayDecline
      ? [`If the task cannot be done, change nothing and write ${DECLINING_REPLY} to ${file}.`]
      : []),
  ].join('\n\n');
}
