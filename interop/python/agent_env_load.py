"""Loads a bundle with agent-env's parser and resolver, and compiles its Python."""

import json
import sys
from pathlib import Path

from agent_env.bundle import BundleError, parse_bundle
from agent_env.bundle.resolve import resolve_bundle

root = Path(json.loads(sys.argv[1])["bundle"])
bundle = parse_bundle(root)
for path in root.rglob("*.py"):
    compile(path.read_bytes(), path, "exec")
try:
    resolve_bundle(bundle)
    problems = []
except BundleError as error:
    problems = error.problems
entries = [f"{entry.kind.value}/{entry.name}: {entry.type}" for entry in bundle.entries]
print(json.dumps({"entries": entries, "problems": problems}))
