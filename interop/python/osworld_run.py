"""Runs one task through OSWorld's DesktopEnv. The package has no guest server, so a small one stands in for it."""

import email
import email.policy
import importlib.machinery
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import MagicMock, patch

from machine import CACHE, Machine, image

# Imported by OSWorld's other evaluators, and not installed here.
UNUSED = """PIL PyPDF2 acoustid borb bs4 cv2 docx easyocr fastdtw fitz formulas imagehash librosa lxml mutagen odf openpyxl
pandas pdfplumber playwright pptx pydrive pypdf pytz rapidfuzz scipy skimage tldextract xmltodict yaml""".split()


# As OSWorld's guest has them: a desktop and sudo, and no Node.
PACKAGES = "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends xvfb x11-utils openbox dbus-x11 mousepad xdotool wmctrl sudo"
BOOT = """useradd --create-home --groups sudo user && echo user:password | chpasswd
Xvfb :0 -noreset &
until xdpyinfo; do sleep 0.1; done
runuser -u user -- openbox --startup 'touch /tmp/ready' &
until [ -e /tmp/ready ]; do sleep 0.1; done"""


def boot():
    """The guest has no network, so its wget hands over an archive of the host's Node, laid out as nodejs.org's are."""
    machine.env["DISPLAY"] = ":0"
    machine.run(["sh", "-c", BOOT])
    version = re.search(r"nodejs.org/dist/(v[\d.]+)/", Path("guest/install.sh").read_text())[1]
    name = f"node-{version}-linux-{'arm64' if os.uname().machine == 'aarch64' else 'x64'}"
    archive = CACHE / f"{name}.tar.gz"
    if not archive.exists():
        with tarfile.open(archive, "w:gz", compresslevel=1, dereference=True) as packed:
            packed.add(shutil.which("node"), f"{name}/bin/node")
    if not request.get("offline"):
        shutil.copy(archive, machine.path("/opt"))
    wget = machine.path("/usr/local/bin/wget")
    wget.write_text('#!/bin/sh\ncp "/opt/${4##*/}" "$3"\n')
    wget.chmod(0o755)


class UnusedModules:
    def find_spec(self, name, *_):
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if name.split(".")[0] in UNUSED else None

    def create_module(self, spec):
        return MagicMock(__path__=[], __spec__=spec)

    def exec_module(self, module):
        pass


class Guest(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, {})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/setup/upload":
            head = f"Content-Type: {self.headers['Content-Type']}\n\n".encode()
            form = email.message_from_bytes(head + body, policy=email.policy.HTTP)
            path, content = (part.get_payload(decode=True) for part in form.iter_parts())
            save = machine.command(["tee", path.decode()], user="user")
            return self.answer(500 if subprocess.run(save, input=content, capture_output=True).returncode else 200, {})
        command = json.loads(body)["command"]
        done = machine.run(command, user="user")
        self.answer(200, {"output": done.stdout, "error": done.stderr, "returncode": done.returncode})

    def answer(self, status, value):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())


def play(request, port):
    sys.meta_path.append(UnusedModules())
    from desktop_env import desktop_env

    provider = MagicMock()
    provider.get_ip_address.return_value = f"127.0.0.1:{port}:0:0:0"
    with patch.object(desktop_env, "create_vm_manager_and_provider", return_value=(MagicMock(), provider)):
        env = desktop_env.DesktopEnv(provider_name="docker", require_a11y_tree=False)
    env.controller.get_screenshot = lambda: b""
    ((domain, [name]),) = json.loads(Path("test_all.json").read_text()).items()
    stage = "reset"
    try:
        env.reset(task_config=json.loads(Path(f"examples/{domain}/{name}.json").read_text()))
        said = machine.run(["sh", "-c", request["script"]], user="user", cwd="/home/user").stdout
        env.step(request["action"], pause=0)
        stage = "evaluate"
        return {"score": env.evaluate(), "said": said}
    except Exception as error:
        return {"raised": stage, "message": str(error)}


request = json.loads(sys.argv[1])
os.chdir(request["bundle"])
machine = Machine(image(PACKAGES))
try:
    boot()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Guest)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(json.dumps(play(request, server.server_port)))
finally:
    machine.close()
