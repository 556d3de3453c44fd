import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runProgram } from '../src/verifier/testing';

const FOLDER = resolve('.interop');

/** The arguments of each install. The versions are those that docs/bundles.md names. */
const INSTALLS = {
  'agent-env': [
    ['agentenv-framework==0.9.1364', 'agentenv-framework-protocol[computer]', 'mss', 'python-xlib'],
  ],
  harbor: [['harbor==0.26.0']],
  verifiers: [['verifiers[harbor]==0.4.0']],
  'inspect-harbor': [['inspect-harbor==1.0.0']],
  litellm: [['litellm[proxy]==1.108.22']],
  // In full it brings PyTorch and some gigabytes more, for evaluators that a bundle does not call.
  osworld: [
    ['gymnasium~=0.28.1', 'requests', 'requests-toolbelt~=1.0.0', 'python-dotenv', 'numpy<2'],
    ['--no-deps', 'desktop-env==1.0.2'],
  ],
};

export type Harness = keyof typeof INSTALLS;

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: 'inherit' });
}

function recentPython(): string {
  const own = join(FOLDER, 'python/bin/python');
  const found = [process.env.PYTHON, own, 'python3', 'python3.13', 'python3.12'].find(
    (python) =>
      python && spawnSync(python, ['-c', 'import sys; assert sys.version_info >= (3, 12)']).status === 0,
  );
  if (found) return found;
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    throw new Error(
      'Harbor needs Python 3.12 or later. Put it on the PATH or in PYTHON, or install micromamba.',
    );
  }
  run('micromamba', 'create', '-y', '-q', '-p', join(FOLDER, 'python'), '-c', 'conda-forge', 'python=3.12');
  return own;
}

/** Each harness has an environment of its own, made once. Gives the folder of its programs. */
export function install(harness: Harness): string {
  const environment = join(FOLDER, harness);
  const [stamp, wanted] = [join(environment, 'installed.json'), JSON.stringify(INSTALLS[harness])];
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
    run(recentPython(), '-m', 'venv', '--clear', environment);
    for (const args of INSTALLS[harness])
      run(join(environment, 'bin/pip'), 'install', '-q', '--no-compile', ...args);
    writeFileSync(stamp, wanted);
  }
  return join(environment, 'bin');
}

/** No harness reports usage or fetches price lists during a test. */
export const HARNESS_ENV = {
  PYTHONPATH: resolve('interop/python'),
  PYTHONPYCACHEPREFIX: join(FOLDER, 'pycache'),
  HARBOR_TELEMETRY: '0',
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
};

/** Runs a module of interop/python, whose last line of output is JSON. */
export async function drive<Result>(
  harness: Harness,
  module: string,
  request: object,
  env = {},
): Promise<Result> {
  const argv = [join(install(harness), 'python'), '-m', module, JSON.stringify(request)];
  const { exitCode, stdout, stderr } = await runProgram(argv, { ...HARNESS_ENV, ...env });
  if (exitCode !== 0) throw new Error(`${module} failed:\n${stdout}\n${stderr}`);
  return JSON.parse(stdout.trimEnd().split('\n').at(-1)!);
}

/** A stand-in for a container is a Debian root in namespaces of its own, which takes root on Linux. */
export const CAN_ISOLATE = spawnSync('unshare', ['--mount', '--pid', '--net', '--fork', 'true']).status === 0;
