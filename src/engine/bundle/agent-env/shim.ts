import { zlibSync } from 'fflate';
import { isScreenTask } from '../../task/run-faults';
import { toBase64, utf8 } from '../../base/bytes';
import { pythonValue } from '../files';
import type { PackedTask } from '../packed-task';
import { COMPUTER_PYTHON, GRADING_PYTHON, IMPORTS_PYTHON } from './shim-python';

/** agent-env imports a verifier from a copy with no files beside it, so the scripts travel inside. */
function packed(script: string): string {
  return `zlib.decompress(base64.b64decode("${toBase64(zlibSync(utf8(script)))}"))`;
}

export function checkShim(packedTask: PackedTask, env: string, steps: string): string {
  const { task, gradesReply, metadata, verifier } = packedTask;
  return `"""Hands the application's files to the Node verifier, which does all the grading. Written by Checksmith."""
${IMPORTS_PYTHON}
ENVIRONMENT = "${env}"
METADATA = ${pythonValue(metadata)}
HAS_READERS = ${task.readers ? 'True' : 'False'}
JUDGES_SCREEN = ${isScreenTask(task) ? 'True' : 'False'}


async def verify(mcp_url, env_url=None${gradesReply ? ', run=None' : ''}):
    """One row for each check. Raises when there is no verdict, so that the run fails and is not scored."""
    return await grade(mcp_url, address_of(mcp_url, env_url), ${gradesReply ? 'final_reply(run)' : 'None'})
${GRADING_PYTHON}${COMPUTER_PYTHON}

FINISH_STEPS = ${task.finish?.length ? packed(steps) : 'None'}
VERIFIER = ${packed(verifier)}
`;
}

export function startShim(steps: string): string {
  return `"""Runs the task's start steps in the computer, and raises when one fails. Written by Checksmith."""
${IMPORTS_PYTHON}

async def verify(mcp_url, env_url=None):
    await run_steps(address_of(mcp_url, env_url), START_STEPS, "start")
    return [{"id": "start", "result": True, "description": "The start steps ran"}]
${COMPUTER_PYTHON}

START_STEPS = ${packed(steps)}
`;
}
