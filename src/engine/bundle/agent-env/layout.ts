import { agentPrompt } from '../../suite/prompt';
import { inFolder, jsonFile, textFile, tomlFile } from '../files';
import { packagesOf } from '../packages';
import {
  agentSeconds,
  firstAlike,
  mayDeclineIn,
  plainLaunch,
  stepsScript,
  type Layout,
  type PackedTask,
} from '../packed-task';
import { fenced } from '../readme';
import { AGENT_ENV_NOTICE, type BundleFile, type VerifierParts } from '../types';
import { environmentFiles } from './environment';
import { checkShim, startShim } from './shim';

/** Tasks that start alike share an environment. Gives each task's, by name. */
function environmentNames(tasks: readonly PackedTask[]): string[] {
  const firsts = firstAlike(tasks, (it) => [
    [it.application, it.recording.ownedPaths, it.folders],
    [plainLaunch(it), packagesOf(it)],
  ]);
  const names = new Map<PackedTask, string>();
  for (const first of new Set(firsts)) {
    const taken = new Set(names.values());
    let name = first.application.environment;
    for (let count = 2; taken.has(name); count++) name = `${first.application.environment}-${count}`;
    names.set(first, name);
  }
  return firsts.map((first) => names.get(first)!);
}

/** The environment starts one application by itself. Anything more takes the start steps. */
function runsStartSteps(packed: PackedTask): boolean {
  return packed.steps.start.length > 0 && !plainLaunch(packed);
}

function runSteps(packed: PackedTask, env: string, mayDecline: boolean): object[] {
  const { name, task } = packed;
  const verifier = (id: string, verifierId: string, after: string): object => ({
    id,
    type: 'env_outcome_verifier',
    env_id: env,
    file_artifact_id: `${name}-${id}`,
    verifier_id: verifierId,
    depends_on: [after],
  });
  const hasStart = runsStartSteps(packed);
  return [
    { id: 'env', type: 'deploy_env', env_id: env },
    // A verifier is the one step that can call into the computer and fail the run.
    ...(hasStart ? [verifier('start', `${name}-start`, 'env')] : []),
    { id: 'agent', type: 'deploy_agent', env_ids: [env] },
    // Release 0.9.1364 ignores `env_ids` here. The format's own release takes the environment's skill by it.
    { id: 'skills', type: 'add_skills', env_ids: [env] },
    { id: 'record', type: 'start_computer_recording', env_id: env, name: 'agent', depends_on: ['env'] },
    {
      id: 'task',
      type: 'prompt_agent',
      depends_on: ['skills', 'record', ...(hasStart ? ['start'] : [])],
      prompt: agentPrompt(task, { mayDecline }),
      timeout_seconds: agentSeconds(packed),
      ...(task.metadata?.max_steps && { max_turns: task.metadata.max_steps }),
    },
    verifier('check', name, 'task'),
    { id: 'end', type: 'end_computer_recording', name: 'agent', depends_on: ['task'] },
  ];
}

function taskFiles(packed: PackedTask, env: string, parts: VerifierParts, mayDecline: boolean): BundleFile[] {
  const { name } = packed;
  const steps = stepsScript([packed], parts);
  return [
    jsonFile(`tasks/${name}.json`, runSteps(packed, env, mayDecline)),
    textFile(`artifacts/${name}-check/verify.py`, checkShim(packed, env, steps)),
    ...(runsStartSteps(packed) ? [textFile(`artifacts/${name}-start/verify.py`, startShim(steps))] : []),
  ];
}

function instructions(name: string): string {
  return `## Run with agent-env

${AGENT_ENV_NOTICE}

With a release that has \`computer_app\` environments, it needs Node on the runner's PATH. Set \`LITELLM_BASE_URL\` and \`LITELLM_API_KEY\` for the agent's model.

${fenced(
  `agent-env run . --task smoke
for run in 1 2 3; do
  agent-env run . --task ${name} --agent claude-code --model MODEL
done`,
  'sh',
)}

The solve rate is the share of runs reported as passed. A run that scored below 1 is a miss. A run reported as failed reached no verdict: run it again.`;
}

export function agentEnvLayout(tasks: readonly PackedTask[], parts: VerifierParts): Layout {
  const envs = environmentNames(tasks);
  const shared = [...new Set(envs)].flatMap((env) => {
    const members = tasks.filter((_, index) => envs[index] === env);
    return [
      ...inFolder(`envs/${env}`, environmentFiles(members[0]!, env)),
      tomlFile(`evals/${env}.toml`, { tasks: members.map(({ name }) => name) }),
    ];
  });
  return {
    files: [
      ...shared,
      jsonFile('tasks/smoke.json', [{ id: 'env', type: 'deploy_env', env_id: envs[0] }]),
      ...tasks.flatMap((task, index) => taskFiles(task, envs[index]!, parts, mayDeclineIn(tasks))),
    ],
    seedFolders: envs.map((env) => `envs/${env}/seed`),
    instructions: instructions(tasks[0]!.name),
  };
}
