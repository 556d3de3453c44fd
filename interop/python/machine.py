"""A stand-in for a container or a guest: a real Debian root, with a file system, processes and a network of its own."""

import fcntl
import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

CACHE = Path(__file__).resolve().parents[2] / ".interop"
BASE = CACHE / "debian"

BOOT = """
set -e
mount -t overlay overlay -o "lowerdir=$1,upperdir=$0/upper,workdir=$0/work" "$0/root"
mount -t proc proc "$0/root/proc"
mount -t tmpfs tmpfs "$0/root/dev"
for device in null zero random urandom; do touch "$0/root/dev/$device"; mount --bind /dev/$device "$0/root/dev/$device"; done
mkdir -m 1777 "$0/root/dev/shm"
ln -s /proc/self/fd "$0/root/dev/fd"
[ "$2" = shared ] || ip link set lo up
echo ready
# The first process of a namespace must reap the others.
exec 3<&0
cat <&3 &
wait
"""


def image(install):
    """The layers of Debian 12 after a shell command that installs packages. Each is made once."""
    layer = CACHE / "layers" / hashlib.sha256(install.encode()).hexdigest()[:16]
    layer.parent.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "layers/lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not BASE.exists():
            partial = CACHE / "debian-partial"
            shutil.rmtree(partial, ignore_errors=True)
            subprocess.run(["debootstrap", "--variant=minbase", "bookworm", partial], check=True, stdout=2)
            partial.rename(BASE)
        if not layer.exists():
            builder = Machine([BASE], network="shared")
            try:
                for name in ("resolv.conf", "hosts"):
                    shutil.copy(f"/etc/{name}", builder.path("/etc"))
                proxies = {name: value for name, value in os.environ.items() if name.lower().endswith("_proxy")}
                done = builder.run(["sh", "-c", install], env=proxies)
                assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
                builder.path("/etc/hosts").write_text("127.0.0.1 localhost\n")
                builder.stop()
                (builder.folder / "upper").rename(layer)
            finally:
                builder.close()
    return [layer, BASE]


class Machine:
    def __init__(self, layers, network="own"):
        self.folder = Path(tempfile.mkdtemp(prefix="machine-", dir=CACHE))
        for name in ("root", "upper", "work"):
            (self.folder / name).mkdir()
        spaces = ["--mount", "--pid", *(["--net"] if network == "own" else [])]
        # The machine's first process ends with its input, and takes every other one with it.
        self.holder = subprocess.Popen(
            ["unshare", *spaces, "--kill-child", "sh", "-c", BOOT, self.folder, ":".join(map(str, layers)), network],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        assert self.holder.stdout.readline() == b"ready\n"
        self.env = {"PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}

    def path(self, inside):
        return Path(f"/proc/{self.holder.pid}/root{self.folder}/root") / str(inside).lstrip("/")

    def command(self, argv, user=None, env=None, cwd="/"):
        spaces = f"/proc/{self.holder.pid}/ns"
        enter = ["nsenter", f"--mount={spaces}/mnt", f"--pid={spaces}/pid_for_children", f"--net={spaces}/net"]
        as_user = ["runuser", "-u", user, "--"] if user not in (None, "root") else []
        variables = [f"{name}={value}" for name, value in {**self.env, **(env or {})}.items()]
        return [*enter, "chroot", self.folder / "root", "env", "-i", "-C", cwd, *variables, *as_user, *argv]

    def run(self, argv, **how):
        """Output goes through files: a program left in the background would hold a pipe open."""
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
            code = subprocess.call(self.command(argv, **how), stdin=subprocess.DEVNULL, stdout=out, stderr=err)
            out.seek(0), err.seek(0)
            return subprocess.CompletedProcess(argv, code, out.read(), err.read())

    def stop(self):
        if self.holder.returncode is None:
            self.holder.communicate()

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)
