"""A stand-in for a container or a guest: the host's programs, with a file system, users and processes of its own."""

import shutil
import subprocess
import tempfile
from pathlib import Path

SETTINGS = "passwd group login.defs pam.d security nsswitch.conf alternatives ld.so.cache fonts dbus-1 xdg machine-id"

BOOT = """
set -e
mount --bind /usr "$0/usr"
mount -o remount,bind,ro "$0/usr"
mount -t proc proc "$0/proc"
for device in null zero urandom; do touch "$0/dev/$device"; mount --bind /dev/$device "$0/dev/$device"; done
echo ready
exec cat
"""


class Machine:
    def __init__(self):
        self.root = Path(tempfile.mkdtemp(prefix="checksmith-machine-"))
        self.root.chmod(0o755)
        for folder in "usr proc dev/shm etc home opt run root tmp var/log var/tmp var/lib/xkb".split():
            (self.root / folder).mkdir(parents=True)
        for folder in ("tmp", "var/tmp", "dev/shm"):
            (self.root / folder).chmod(0o1777)
        for name in ("bin", "sbin", "lib", "lib64"):
            (self.root / name).symlink_to(f"usr/{name}")
        for name in SETTINGS.split():
            subprocess.run(["cp", "-a", f"/etc/{name}", self.root / "etc"], stderr=subprocess.DEVNULL)
        (self.root / "etc/passwd").write_text("root:x:0:0::/root:/bin/sh\nmessagebus:x:100:100::/:/bin/false\n")
        (self.root / "etc/group").write_text("root:x:0:\nmessagebus:x:100:\n")
        # The machine's first process ends with its input, and takes every other one with it.
        self.holder = subprocess.Popen(
            ["unshare", "--mount", "--pid", "--net", "--kill-child", "sh", "-c", BOOT, self.root],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.holder.stdout.readline() == b"ready\n"
        self.env = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin"}

    def path(self, inside):
        return self.root / str(inside).lstrip("/")

    def command(self, argv, user=None, env=None, cwd="/"):
        spaces = f"/proc/{self.holder.pid}/ns"
        enter = ["nsenter", f"--mount={spaces}/mnt", f"--pid={spaces}/pid_for_children", f"--net={spaces}/net"]
        as_user = ["runuser", "-u", user, "--"] if user not in (None, "root") else []
        variables = [f"{name}={value}" for name, value in {**self.env, **(env or {})}.items()]
        return [*enter, "chroot", self.root, "env", "-i", "-C", cwd, *variables, *as_user, *argv]

    def run(self, argv, **how):
        return subprocess.run(self.command(argv, **how), stdin=subprocess.DEVNULL, capture_output=True, text=True)

    def close(self):
        self.holder.communicate()
        shutil.rmtree(self.root)
