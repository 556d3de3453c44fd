import { SHIPPED_HOME } from '../../capture/scrub';
import { isScreenTask } from '../../task/run-faults';
import { folderOf } from '../../base/home';
import { textFile } from '../files';
import type { PackedTask } from '../packed-task';
import { DECLINING_REPLY, promptWithReplyFile } from '../reply';

const STARTING = '/tmp/checksmith-start';
const GRADING = '/tmp/checksmith-grade';
const REPLY_FILE = '/tmp/answer.txt';

const OPENING = `#!/bin/sh
# OSWorld ignores a failed command, but raises on a failed upload. So "gate" is a folder, which
# no file can be uploaded over, until this script has done its work and removes it.
here=$(dirname "$0")
# The agent can write to some folders of the session's PATH, and to none of these.
PATH=/usr/local/bin:/usr/bin:/bin:/snap/bin:$PATH
export DISPLAY="\${DISPLAY:-:0}"
unset NODE_OPTIONS
`;

const START = `${OPENING}
node "$here/steps.mjs" start "$@" && rmdir "$here/gate"
`;

const GRADE = `${OPENING}
task=$1 home=$2 scored=$3
shift 3
if [ -e "$here/steps.mjs" ]; then node "$here/steps.mjs" finish --task "$task" --home "$home" || exit 2; fi
if [ -e "$here/judge.toml" ]; then export AGENT_ENV_CONFIG="$here/judge.toml"; fi
line=$(node "$here/verifier.mjs" --home "$home" --settle "$@")
printf '%s\\n' "$line"
case $line in
  '{"verdict":"pass"'*) echo PASS >"$here/result" ;;
  '{"verdict":"fail"'*) echo FAIL >"$here/result" && [ "$scored" = both ] || exit 1 ;;
  *) exit 2 ;;
esac
rmdir "$here/gate"
`;

export const GUEST_FILES = [
  textFile('guest/start.sh', START),
  textFile('guest/grade.sh', GRADE),
  textFile('guest/gate', 'The upload of this file fails when the step before it did.\n'),
];

export const JUDGE_SETTINGS = `[model]
# base_url = "https://..."
# api_key = "..."
# default = "the name of the model"
`;

function execute(...command: string[]): object {
  return { type: 'execute', parameters: { command } };
}

function upload(files: [from: string, to: string][]): object[] {
  const listed = files.map(([from, to]) => ({ local_path: from, path: to }));
  return files.length > 0 ? [{ type: 'upload_file', parameters: { files: listed } }] : [];
}

/** Runs one of the guest's scripts in a fresh folder, and makes the harness raise unless it succeeds. */
function gated(
  folder: string,
  script: string,
  args: string[],
  files: [from: string, name: string][],
): object[] {
  return [
    execute('/bin/rm', '-rf', folder),
    execute('/bin/mkdir', '-p', `${folder}/gate`),
    ...upload(
      [[`guest/${script}`, script] as const, ...files].map(([from, name]) => [from, `${folder}/${name}`]),
    ),
    execute('/bin/sh', `${folder}/${script}`, ...args),
    ...upload([['guest/gate', `${folder}/gate`]]),
  ];
}

function setup(packed: PackedTask, seedFolder: string): object[] {
  const { name, steps, seed, folders, recording } = packed;
  const { whole, folders: direct } = recording.reach;
  const inHome = (path: string): string => `${SHIPPED_HOME}/${path}`;
  const needed = new Set([...folders, ...seed.map(({ path }) => folderOf(path))]);
  return [
    execute('/bin/rm', '-rf', REPLY_FILE, ...whole.map(inHome)),
    execute('/bin/mkdir', '-p', SHIPPED_HOME, ...[...needed].map(inHome)),
    ...direct.map((folder) =>
      execute('/usr/bin/find', inHome(folder), '-maxdepth', '1', '-type', 'f', '!', '-name', '.*', '-delete'),
    ),
    ...upload(seed.map(({ path }) => [`${seedFolder}/${path}`, inHome(path)])),
    ...(steps.start.length > 0
      ? gated(STARTING, 'start.sh', ['--task', name, '--home', SHIPPED_HOME], [['steps.mjs', 'steps.mjs']])
      : []),
  ];
}

function evaluator({ name, task, steps, gradesReply }: PackedTask): object {
  const files: [string, string][] = [[`verifiers/${name}.mjs`, 'verifier.mjs']];
  if (steps.finish.length > 0) files.push(['steps.mjs', 'steps.mjs']);
  if (isScreenTask(task)) files.push(['guest/judge.toml', 'judge.toml']);
  const grading = (...args: string[]): object[] =>
    gated(GRADING, 'grade.sh', [name, SHIPPED_HOME, ...args], files);
  // OSWorld scores a refusal by the agent's FAIL action alone, so a changed file can only withhold the score.
  if (task.infeasible)
    return { postconfig: grading('pass', '--answer', DECLINING_REPLY), func: 'infeasible' };
  return {
    postconfig: grading('both', ...(gradesReply ? ['--answer-file', REPLY_FILE] : [])),
    func: 'exact_match',
    result: { type: 'vm_command_line', command: ['/bin/cat', `${GRADING}/result`] },
    expected: { type: 'rule', rules: { expected: 'PASS\n' } },
  };
}

export function taskJson(packed: PackedTask, seedFolder: string): object {
  const { name, task, application, metadata } = packed;
  return {
    id: name,
    snapshot: 'os',
    instruction: promptWithReplyFile(task, REPLY_FILE),
    source: 'Checksmith',
    related_apps: [application.environment],
    metadata,
    config: setup(packed, seedFolder),
    evaluator: evaluator(packed),
  };
}
