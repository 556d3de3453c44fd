"""Runs one verifier step of a bundle with agent-env's own step class, against its reference computer driver."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock, patch

import agent_env
from agent_env.bundle.resolve import build_step
from agent_env.env.env import DeployedEnv
from agent_env.task_step.context import PromptResponse, TaskStepContext


def start_driver(request):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {
        "HOME": request["home"],
        "MCP_HOST": "127.0.0.1",
        "MCP_PORT": str(port),
        "ENVIRONMENT_NAME": request["environment"],
        "AGENTENV_COMPUTER_SETTINGS": json.dumps({"data_paths": ["Documents"]}),
    }
    script = Path(agent_env.__file__).parent / "drivers/envs/reference/driver.py"
    driver = subprocess.Popen([sys.executable, script], env={**os.environ, **settings}, stdout=sys.stderr)
    while driver.poll() is None:
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return driver, f"http://127.0.0.1:{port}/mcp"
        except OSError:
            time.sleep(0.1)
    raise SystemExit("The driver did not start.")


def verify(request, mcp_url):
    bundle = Path(request["bundle"])
    steps = json.loads((bundle / f"tasks/{request['task']}.json").read_text())
    step = build_step(next(it for it in steps if it["id"] == request["step"]))
    context = TaskStepContext(deployed_envs=[DeployedEnv(env_id=step.env_id, env_version=1, mcp_url=mcp_url)])
    context.prompt_responses.append(PromptResponse(prompt_id="task", response=request["reply"]))
    artifact = Mock(load=(bundle / "artifacts" / step.file_artifact_id / "verify.py").read_bytes)
    try:
        with patch("agent_env.artifact.FileArtifact.get", return_value=artifact):
            asyncio.run(step.execute(context))
    except Exception as error:
        return {"raised": f"{type(error).__name__}: {error}"}
    return context.metadata["verifications"][step.verifier_id]


request = json.loads(sys.argv[1])
driver, mcp_url = start_driver(request)
try:
    print(json.dumps(verify(request, mcp_url)))
finally:
    driver.kill()
