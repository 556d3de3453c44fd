// The fixed parts of an agent-env verifier. They fetch, wait and relay; no check is evaluated here.

export const IMPORTS_PYTHON = `
import asyncio
import base64
import json
import os
import shutil
import tempfile
import time
import uuid
import zlib
from pathlib import Path

from agentenv_protocol import client
`;

export const GRADING_PYTHON = `

def final_reply(run):
    replies = [turn.reply.text for turn in (run.turns if run else ()) if turn.reply]
    return replies[-1] if replies else ""


async def grade(mcp_url, env_url, reply):
    if FINISH_STEPS:
        await run_steps(env_url, FINISH_STEPS, "finish")
    if HAS_READERS:
        # Readers call the application's own programs, which are installed in the computer.
        inputs = {"verifier.mjs": VERIFIER, "reply.txt": (reply or "").encode()}
        done = await run_in_computer(env_url, inputs, 'node "$0/verifier.mjs" --settle --answer-file "$0/reply.txt"')
        line = verdict_line(done["stdout"], done["stderr"])
    else:
        files, settling = await settle(await application_url(env_url))
        line = {**await grade_on_runner(mcp_url, files, reply), **settling}
    extra = {key: line[key] for key in ("settled", "read_cut") if not JUDGES_SCREEN}
    rows = [{"id": it["id"], "result": it["passed"], "description": it["description"]} for it in line["checks"]]
    if line.get("declined"):
        rows.append({"id": "declined", "result": False, "description": "The agent declined a task that can be done"})
    return [{**row, **extra} for row in rows]


def verdict_line(stdout, stderr):
    try:
        line = json.loads(stdout)
    except ValueError:
        raise RuntimeError(f"The verifier printed no verdict: {stderr[-1000:]}") from None
    if line["verdict"] not in ("pass", "fail"):
        raise RuntimeError(line["reason"])
    return line


async def application_url(env_url):
    card = await client.get_card(env_url)
    for child in card.get("children_environments") or [card]:
        if (child.get("environment_name") or child.get("name")) == ENVIRONMENT:
            return env_url + (child.get("url") or "/agentenv").removesuffix("/agentenv")
    raise RuntimeError(f"The computer at {env_url} has no environment named {ENVIRONMENT}.")


async def read_files(url):
    parts = (await client.get_data(url, timeout=120)).parts
    return {
        part.metadata["urn:agentenv:data-objects/v1"]["path"]: part.file.bytes for part in parts if part.kind == "file"
    }


async def settle(url, poll=0.5, quiet=3, bound=15):
    """Reads until the files have stayed the same for a while. Gives the last read that finished."""
    started = time.monotonic()
    deadline = started + bound
    files = await read_files(url)
    quiet_at = time.monotonic() + quiet
    while (started := max(time.monotonic(), min(started + poll, quiet_at))) < deadline:
        await asyncio.sleep(started - time.monotonic())
        try:
            latest = await asyncio.wait_for(read_files(url), deadline - time.monotonic())
        except asyncio.TimeoutError:
            return files, {"settled": False, "read_cut": True}
        if latest != files:
            files, quiet_at = latest, time.monotonic() + quiet
        elif started >= quiet_at:
            return files, {"settled": True, "read_cut": False}
    return files, {"settled": False, "read_cut": False}


async def grade_on_runner(mcp_url, files, reply):
    node = shutil.which("node")
    if not node:
        raise RuntimeError("The verifier needs Node 18 or later on the runner's PATH.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        home = folder / "home"
        home.mkdir()
        for path, content in files.items():
            target = (home / path).resolve()
            if home not in target.parents:
                raise RuntimeError(f"The computer sent a file outside its home: {path}")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(base64.b64decode(content))
        (folder / "verifier.mjs").write_bytes(VERIFIER)
        argv, env = [node, folder / "verifier.mjs", "--home", home], dict(os.environ)
        if reply is not None:
            (folder / "reply.txt").write_text(reply, "utf-8", "replace")
            argv += ["--answer-file", folder / "reply.txt"]
        if JUDGES_SCREEN:
            env.update(judge_settings())
            (folder / "screen.jpg").write_bytes(await screenshot(mcp_url))
            argv += ["--screenshot", folder / "screen.jpg"]
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(*argv, stdout=pipe, stderr=pipe, env=env)
        stdout, stderr = await process.communicate()
    return verdict_line(stdout, stderr.decode(errors="replace"))


def judge_settings():
    """The runner resolves its own configuration, since it may keep the key in a secret store."""
    from agent_env.config import get_config

    config = get_config()
    settings = {
        "LITELLM_BASE_URL": config.get_litellm_base_url(),
        "LITELLM_API_KEY": config.get_litellm_api_key(),
        "LITELLM_EXTRA_HEADERS": json.dumps(config.get_model_headers(config.get_litellm_base_url())),
        "CHECKSMITH_JUDGE_PARAMS": json.dumps(config.get_model_params()),
        "CHECKSMITH_JUDGE_MODEL": config.get_model_for_role("judge"),
    }
    return {name: value for name, value in settings.items() if value}


async def screenshot(mcp_url):
    from agentenv_protocol.tool_client import ToolSession

    async with ToolSession(mcp_url=mcp_url) as session:
        result = await session.call_tool("computer_screenshot", {"format": "jpeg", "quality": 70})
    for block in result.content:
        if block.get("type") == "image":
            return base64.b64decode(block["data"])
    raise RuntimeError(f"The computer gave no screenshot: {result.text}")
`;

export const COMPUTER_PYTHON = `

def address_of(mcp_url, env_url):
    """Some releases of agent-env pass the MCP address alone."""
    return (env_url or mcp_url.rstrip("/").removesuffix("/mcp")).rstrip("/")


async def run_steps(env_url, script, phase):
    done = await run_in_computer(env_url, {"steps.mjs": script}, f'node "$0/steps.mjs" {phase}')
    if done["exit_code"] != 0:
        raise RuntimeError(f"The {phase} steps failed: {done['stderr']}")


async def run_in_computer(env_url, files, command, limit_s=3000):
    """Puts files in a private folder of the computer, and runs a shell command in which $0 names that folder."""
    uri = "urn:agentenv:computer-exec/v1"
    card = await client.get_card(env_url)
    cards = [it for it in (card, *(card.get("children_environments") or [])) if client.find_extension(it, uri)]
    if not cards:
        raise RuntimeError(f"The computer at {env_url} cannot run commands.")
    folder = f"/tmp/checksmith-{uuid.uuid4().hex}"

    async def shell(script, *args, must=True):
        params = {"argv": ["sh", "-c", script, folder, *args], "request_id": uuid.uuid4().hex, "timeout_s": limit_s}
        done = await client.invoke_extension(env_url, cards[0], uri, params, method="run", timeout=limit_s + 60)
        if done["timed_out"] or (must and done["exit_code"] != 0):
            raise RuntimeError(f"A command in {folder} of the computer failed: {script}: {done['stderr']}")
        return done

    await shell('mkdir -m 700 "$0"')
    try:
        for name, content in files.items():
            # The command has no input, and one argument holds at most 128 KiB.
            for at in range(0, len(content), 90_000):
                piece = base64.b64encode(content[at : at + 90_000]).decode()
                await shell('printf %s "$2" | base64 -d >> "$0/$1"', name, piece)
        return await shell(command, must=False)
    finally:
        await shell('rm -r "$0"')
`;
