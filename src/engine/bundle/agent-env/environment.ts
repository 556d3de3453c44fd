import { asciiJson, inFolder, pythonValue, textFile, tomlFile } from '../files';
import { packagesOf } from '../packages';
import { plainLaunch, type PackedTask } from '../packed-task';
import type { BundleFile } from '../types';

/** The framework starts a command in the environment's own folder. */
const IN_HOME = ['sh', '-c', 'cd && exec "$@"', 'sh'];

function className(env: string): string {
  const name = env.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
  // Neither a digit nor a keyword can name a class.
  return /^(\d|(None|True|False|Path|Launch|Packages|Ready)$)/.test(name) ? `App${name}` : name;
}

function launchArgument(packed: PackedTask): string {
  const command = plainLaunch(packed);
  if (!command) return '';
  const { windowClass } = packed.application;
  const window = windowClass
    ? `\n        window=${pythonValue({ class: windowClass })},\n        ready=Ready(window=True),`
    : '';
  return `
    launch=Launch(
        at="boot",
        command=${pythonValue([...IN_HOME, ...command])},${window}
    ),`;
}

function applicationModule(packed: PackedTask, env: string): string {
  return `"""The application, and the files that it starts with. Written by Checksmith."""

import shutil
from pathlib import Path

from agentenv_protocol.computer import ComputerAppEnvironment, Launch, Packages, Ready, computer_app, linux
from agentenv_protocol.computer.app_data import INITIAL, keep_initial

SEED = Path(__file__).parent / "seed"
FOLDERS = ${pythonValue(packed.folders)}
MODES = ${pythonValue(packed.layout.modes)}
LINKS = ${pythonValue(packed.layout.links)}


@computer_app(supports=[{"os": {"type": "linux", "display": ["x11"]}, "arch": ["amd64", "arm64"]}])
@linux(
    packages=Packages(apt=${pythonValue(packagesOf(packed))}),${launchArgument(packed)}
    skill="SKILL.md",
    paths=${pythonValue(packed.recording.ownedPaths)},
)
class ${className(env)}(ComputerAppEnvironment):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        if INITIAL.exists():
            return
        for folder in FOLDERS:
            (Path.home() / folder).mkdir(parents=True, exist_ok=True)
        for source in SEED.rglob("*"):
            if source.is_file():
                target = Path.home() / source.relative_to(SEED)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
        for path, mode in MODES.items():
            (Path.home() / path).chmod(mode)
        for path, spelled in LINKS.items():
            (Path.home() / path).unlink(missing_ok=True)
            (Path.home() / path).symlink_to(spelled)
        keep_initial(self.paths)
`;
}

function skill({ application }: PackedTask, env: string): string {
  return `---
name: ${asciiJson(env)}
description: ${asciiJson(`Work in ${application.name} on the computer's screen.`)}
---

Use the computer's tools to look at the screen, click and type. The application's files are on that computer, under /home/user, and your own shell cannot reach them.
`;
}

export function environmentFiles(packed: PackedTask, env: string): BundleFile[] {
  const module = `${env.replaceAll('-', '_')}_app.py`;
  return [
    tomlFile('env.toml', {
      type: 'computer_app',
      module: `${module}:${className(env)}`,
      computer: 'ubuntu-24.04',
      driver: 'reference',
    }),
    textFile(module, applicationModule(packed, env)),
    textFile('SKILL.md', skill(packed, env)),
    ...inFolder('seed', packed.seed),
  ];
}
