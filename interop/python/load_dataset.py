"""Loads a Harbor dataset with another trainer's own loader, and prints the tasks' prompts by name."""

import json
import sys
from pathlib import Path

request = json.loads(sys.argv[1])
dataset = Path(request["dataset"])
if request["loader"] == "verifiers":
    from verifiers.v1.tasksets.harbor.taskset import HarborConfig, parse_task

    # It builds no Dockerfile, and is given the built image in its place.
    config = HarborConfig(ignore_dockerfile=True)
    tasks = [parse_task(path.parent, i, config) for i, path in enumerate(sorted(dataset.glob("*/task.toml")))]
    print(json.dumps({task.name: task.prompt for task in tasks}))
else:
    from inspect_harbor import harbor

    print(json.dumps({sample.id: sample.input for sample in harbor(path=dataset).dataset}))
