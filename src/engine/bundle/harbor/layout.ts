import { readersSeconds } from '../../task/readers';
import { isScreenTask } from '../../task/run-faults';
import { inFolder, textFile, tomlFile } from '../files';
import { agentPrompt } from '../../suite/prompt';
import { agentSeconds, stepsScript, type Layout, type PackedTask } from '../packed-task';
import { fenced } from '../readme';
import type { VerifierParts } from '../types';
import { BROWSER_STAND_IN, dockerfile, START_SCRIPT, testScript, TOOLS_FOLDER } from './scripts';
import { solutionFiles } from './solution';

const VERIFIER_SECONDS = 600;
/** Leaves time for the finish steps and the screenshot. */
const JUDGE_SECONDS = 420;
const DISPLAY_NOTE =
  'The desktop is X display :1. If you work from a shell, `scrot` takes a screenshot and `xdotool` clicks and types.';

function configuration(packed: PackedTask): object {
  const { name, task, metadata } = packed;
  const judgeEnv = {
    LITELLM_BASE_URL: '${LITELLM_BASE_URL}',
    LITELLM_API_KEY: '${LITELLM_API_KEY}',
    CHECKSMITH_JUDGE_MODEL: '${CHECKSMITH_JUDGE_MODEL:-}',
    LITELLM_EXTRA_HEADERS: '${LITELLM_EXTRA_HEADERS:-}',
    CHECKSMITH_JUDGE_PARAMS: '${CHECKSMITH_JUDGE_PARAMS:-}',
    CHECKSMITH_JUDGE_SECONDS: String(JUDGE_SECONDS),
  };
  return {
    schema_version: '1.1',
    task: { name: `local/${name}` },
    metadata,
    agent: { user: 'user', timeout_sec: agentSeconds(packed) },
    // It runs as the image's user, root. Naming a user here makes Prime Intellect's loader reject the task.
    verifier: {
      timeout_sec: VERIFIER_SECONDS + readersSeconds(task),
      ...(isScreenTask(task) && { env: judgeEnv }),
    },
    environment: {
      build_timeout_sec: 1800,
      memory_mb: 4096,
      workdir: '/home/user',
      // Every sandbox runs this before the agent and fails the trial with it; not every one runs an entry point.
      healthcheck: { command: `${TOOLS_FOLDER}/start.sh`, timeout_sec: 600, retries: 1 },
    },
  };
}

const RUNNING = `${fenced(
  `harbor run -p . -a oracle  # every task should score 1
harbor run -p . -a computer-1 -m MODEL -k 3  # k runs of each task
harbor run -p . -a computer-1 -m MODEL -k 3 -n 32 -e daytona  # on many machines`,
  'sh',
)}

The image has a 1024×900 desktop on display \`:1\`, and the agent runs as \`user\`. The test writes a reward only on a verdict, so a trial without one is an error and not a miss. The whole verdict is kept in the trial's \`verifier/verdict.json\`, and the start steps' output in \`agent/start.log\`.`;

export function harborLayout(packed: PackedTask, parts: VerifierParts, mayDecline: boolean): Layout {
  const instruction = `${agentPrompt(packed.task, { mayDecline })}\n\n${DISPLAY_NOTE}`;
  return {
    files: [
      tomlFile('task.toml', configuration(packed)),
      textFile('instruction.md', `${instruction}\n`),
      // The agent can read what is in the image: the seed and the steps, and nothing of the checks.
      ...inFolder('environment', [
        textFile('Dockerfile', dockerfile(packed)),
        textFile('start.sh', START_SCRIPT),
        textFile('chromium.sh', BROWSER_STAND_IN),
        textFile('steps.mjs', stepsScript([packed], parts)),
        ...inFolder('seed', packed.seed),
      ]),
      textFile('tests/test.sh', testScript(packed, packed.gradesReply || mayDecline)),
      textFile('tests/verifier.mjs', packed.verifier),
      ...inFolder('solution', solutionFiles(packed)),
    ],
    seedFolders: ['environment/seed'],
    instructions: `## Run with Harbor\n\n${RUNNING}`,
  };
}

export function harborDatasetReadme(tasks: readonly PackedTask[]): string {
  return `# Desktop tasks

A Harbor dataset of ${tasks.length} desktop tasks for computer-use agents, exported by Checksmith.

${RUNNING}

Each folder is a whole bundle, with a README that gives its prompt and its checks.

${tasks.map(({ name }) => `- [${name}](${name}/README.md)`).join('\n')}
`;
}
