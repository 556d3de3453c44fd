"""A Harbor sandbox and an agent for the tests. Everything else in a trial is Harbor's own code."""

import asyncio
import json
import os
import shutil

from harbor.agents.nop import NopAgent
from harbor.environments.base import BaseEnvironment, ExecResult
from harbor.environments.capabilities import EnvironmentCapabilities
from machine import Machine, image


class MachineEnvironment(BaseEnvironment):
    @staticmethod
    def type():
        return "machine"

    @property
    def capabilities(self):
        return EnvironmentCapabilities()

    def _validate_definition(self):
        assert (self.environment_dir / "Dockerfile").is_file()

    async def start(self, force_build):
        """Follows the Dockerfile, with a root from debootstrap for its base image."""
        lines = (self.environment_dir / "Dockerfile").read_text().replace("\\\n", "").splitlines()
        assert lines[0] == "FROM debian:bookworm-slim"
        (install,) = (line.removeprefix("RUN ") for line in lines if "apt-get" in line)
        self.machine = Machine(image(install))
        for line in lines:
            word, _, rest = line.partition(" ")
            if word == "RUN" and "apt-get" not in rest:
                done = self.machine.run(json.loads(rest) if rest.startswith("[") else ["sh", "-c", rest])
                assert done.returncode == 0, done.stderr
            elif word == "COPY":
                *sources, target = rest.split()
                self.machine.path(target).mkdir(parents=True, exist_ok=True)
                for source in (self.environment_dir / name for name in sources):
                    await (self.upload_dir if source.is_dir() else self.upload_file)(source, target)
            elif word == "ENV":
                self.machine.env.update(pair.split("=") for pair in rest.split())
        await self.ensure_dirs(["/logs", "/logs/agent", "/logs/verifier", "/logs/artifacts"])
        self.machine.run(["chmod", "-R", "777", "/logs"])

    async def stop(self, delete):
        self.machine.close()

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        how = {"user": self._resolve_user(user), "env": self._merge_env(env), "cwd": cwd or "/"}
        done = await asyncio.to_thread(self.machine.run, ["bash", "-c", command], **how)
        self.logger.debug("%s\n%s%s", command, done.stdout, done.stderr)
        return ExecResult(stdout=done.stdout, stderr=done.stderr, return_code=done.returncode)

    async def upload_file(self, source_path, target_path):
        shutil.copy(source_path, self.machine.path(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self.machine.path(target_dir), dirs_exist_ok=True)

    async def download_file(self, source_path, target_path):
        shutil.copy(self.machine.path(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self.machine.path(source_dir), target_dir, dirs_exist_ok=True)


class ScriptedAgent(NopAgent):
    async def run(self, instruction, environment, context):
        done = await environment.exec(os.environ["AGENT_SCRIPT"])
        (self.logs_dir / "said.txt").write_text(done.stdout)
