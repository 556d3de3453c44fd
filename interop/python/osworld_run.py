"""Runs one task through OSWorld's DesktopEnv. The package has no guest server, so a small one stands in for it."""

import email
import email.policy
import importlib.machinery
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest.mock import MagicMock, patch

from machine import Machine

# Imported by OSWorld's other evaluators, and not installed here.
UNUSED = """PIL PyPDF2 acoustid borb bs4 cv2 docx easyocr fastdtw fitz formulas imagehash librosa lxml mutagen odf openpyxl
pandas pdfplumber playwright pptx pydrive pypdf pytz rapidfuzz scipy skimage tldextract xmltodict yaml""".split()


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
        if self.path == "/setup/launch":
            launched.append(command)
            return self.answer(200, {})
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
        return {"score": env.evaluate(), "said": said, "launched": launched}
    except Exception as error:
        return {"raised": stage, "message": str(error)}


request = json.loads(sys.argv[1])
os.chdir(request["bundle"])
launched = []
machine = Machine()
try:
    machine.run(["useradd", "--create-home", "user"])
    server = ThreadingHTTPServer(("127.0.0.1", 0), Guest)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(json.dumps(play(request, server.server_port)))
finally:
    machine.close()
