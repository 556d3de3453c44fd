import { layoutCommands } from '../seed-layout';
import { SHIPPED_HOME } from '../../capture/scrub';
import { agentPrompt } from '../../suite/prompt';
import { isScreenTask } from '../../task/run-faults';
import { folderOf } from '../../base/home';
import { textFile } from '../files';
import type { PackedTask } from '../packed-task';
import { packagesOf } from '../packages';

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

const NODE_VERSION = 'v20.18.0';

/** Each call must end within the guest's 120 s, so Node and the packages get one each. */
const INSTALL = `#!/bin/sh
# Installs what this guest lacks. OSWorld fills in the password. A failure shows at the start steps, which then raise.
PATH=/usr/local/bin:/usr/bin:/bin:/snap/bin:$PATH
password=$1 what=$2
shift 2
as_root() { printf '%s\\n' "$password" | sudo -S "$@"; }
if [ "$what" = node ]; then
  node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' && exit
  name=node-${NODE_VERSION}-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  wget -q -O /tmp/node.tar.gz "https://nodejs.org/dist/${NODE_VERSION}/$name.tar.gz" &&
    as_root tar -xzf /tmp/node.tar.gz -C /usr/local --no-same-owner --strip-components=1 "$name/bin/node"
  rm -f /tmp/node.tar.gz
else
  lacking=
  # Each is a package, or PACKAGE=PROGRAM where the guest may have the program from elsewhere.
  for it; do command -v "\${it#*=}" >/dev/null || dpkg -s "\${it%%=*}" >/dev/null 2>&1 || lacking="$lacking \${it%%=*}"; done
  [ -z "$lacking" ] || { as_root apt-get update; as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y $lacking; }
fi
`;

const START = `${OPENING}
node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' || { echo "The guest has no Node 18 or later." >&2; exit 2; }
node "$here/steps.mjs" start "$@" && rmdir "$here/gate"
`;

const GRADE = `${OPENING}
task=$1 home=$2
shift 2
if [ -e "$here/steps.mjs" ]; then node "$here/steps.mjs" finish --task "$task" --home "$home" || exit 2; fi
if [ -e "$here/judge.toml" ]; then export AGENT_ENV_CONFIG="$here/judge.toml" CHECKSMITH_JUDGE_SECONDS=80; fi
line=$(node "$here/verifier.mjs" --home "$home" --settle "$@")
printf '%s\\n' "$line"
case $line in
  '{"verdict":"pass"'*) echo PASS >"$here/result" ;;
  '{"verdict":"fail"'*) echo FAIL >"$here/result" ;;
  *) exit 2 ;;
esac
rmdir "$here/gate"
`;

export const GUEST_FILES = [
  // run.py opens its log files here, and does not make the folder.
  textFile('logs/README.txt', 'OSWorld writes its logs here.\n'),
  textFile('guest/install.sh', INSTALL),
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

function install(packed: PackedTask): object[] {
  const programs = new Map(
    [packed.application, ...packed.otherApplications].map((it) => [it.package, it.launch?.[0]]),
  );
  const packages = [...packagesOf(packed), ...(isScreenTask(packed.task) ? ['scrot'] : [])]
    .filter((name) => name !== 'nodejs')
    .map((name) => [name, programs.get(name) ?? []].flat().join('='));
  const script = '/tmp/checksmith-install.sh';
  return [
    ...upload([['guest/install.sh', script]]),
    execute('/bin/sh', script, '{CLIENT_PASSWORD}', 'node'),
    execute('/bin/sh', script, '{CLIENT_PASSWORD}', 'packages', ...packages),
  ];
}

function setup(packed: PackedTask, seedFolder: string): object[] {
  const { name, seed, folders, recording } = packed;
  const { whole, folders: direct } = recording.reach;
  const inHome = (path: string): string => `${SHIPPED_HOME}/${path}`;
  const needed = new Set([...folders, ...seed.map(({ path }) => folderOf(path))]);
  return [
    ...install(packed),
    execute('/bin/rm', '-rf', REPLY_FILE, ...whole.map(inHome)),
    execute('/bin/mkdir', '-p', SHIPPED_HOME, ...[...needed].map(inHome)),
    ...direct.map((folder) =>
      execute('/usr/bin/find', inHome(folder), '-maxdepth', '1', '-type', 'f', '!', '-name', '.*', '-delete'),
    ),
    ...upload(seed.map(({ path }) => [`${seedFolder}/${path}`, inHome(path)])),
    ...layoutCommands(packed.layout, SHIPPED_HOME).map(([program, ...args]) =>
      execute(`/bin/${program}`, ...args),
    ),
    ...gated(STARTING, 'start.sh', ['--task', name, '--home', SHIPPED_HOME], [['steps.mjs', 'steps.mjs']]),
  ];
}

function evaluator({ name, task, steps, gradesReply }: PackedTask, mayDecline: boolean): object {
  const files: [string, string][] = [[`verifiers/${name}.mjs`, 'verifier.mjs']];
  if (steps.finish.length > 0) files.push(['steps.mjs', 'steps.mjs']);
  if (isScreenTask(task)) files.push(['guest/judge.toml', 'judge.toml']);
  const reply = gradesReply || mayDecline ? ['--answer-file', REPLY_FILE] : [];
  return {
    postconfig: gated(GRADING, 'grade.sh', [name, SHIPPED_HOME, ...reply], files),
    func: 'exact_match',
    result: { type: 'vm_command_line', command: ['/bin/cat', `${GRADING}/result`] },
    expected: { type: 'rule', rules: { expected: 'PASS\n' } },
  };
}

// After the action FAIL, OSWorld gives a score without asking the evaluator, so it could not see a wrecked file.
const NOT_BY_FAIL = ' Then finish with DONE: FAIL scores nothing.';

export function taskJson(packed: PackedTask, seedFolder: string, mayDecline: boolean): object {
  const { name, task, application, metadata } = packed;
  return {
    id: name,
    snapshot: 'os',
    instruction: agentPrompt(task, { mayDecline, file: REPLY_FILE }) + (mayDecline ? NOT_BY_FAIL : ''),
    source: 'Checksmith',
    related_apps: [application, ...packed.otherApplications].map((it) => it.environment),
    metadata,
    config: setup(packed, seedFolder),
    evaluator: evaluator(packed, mayDecline),
  };
}
