"""Carries out the Dockerfile without a container engine.

An empty folder in memory is the image's root. The host's /usr and Python, read-only, stand in for
the base image. All mounts are made in private namespaces, so none outlives the test.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from string import Template

CHECKOUT = Path(__file__).parents[2]
DOCKERFILE = CHECKOUT / "docker" / "Dockerfile"

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib64", "/sys", "/etc/ssl/certs", sys.base_prefix)
_FOR_DOWNLOADS = re.compile(r"(PIP|UV)_.*(INDEX|CERT|TIMEOUT).*|SSL_CERT_.*|.*_PROXY", re.I)


def instructions():
    text = re.sub(r"(?m)^\s*#.*\n", "", DOCKERFILE.read_text()).replace("\\\n", " ")
    return [line.split(maxsplit=1) for line in text.splitlines() if line.strip()]


@contextmanager
def built(root):
    """The image. Its files last as long as one process, which waits for the end of its input."""
    script = 'mount -t tmpfs -o mode=755 tmpfs "$0" && echo && cat'
    command = ["unshare", "--mount", "sh", "-c", script, root]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as keeper:
        assert keeper.stdout.readline()
        yield Image(root, keeper.pid)


class Image:
    def __init__(self, root, keeper):
        self.root, self.keeper = root, keeper
        self.user, self.folder, self.arguments = "0", "/", {}
        self.environment = {"PATH": "/base:/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}
        for name in ("base", "dev/shm", "etc", "proc", "tmp"):
            self.inside(name).mkdir(parents=True)
        self.inside("base/python").symlink_to(Path(sys.executable).resolve())
        self.inside("etc/passwd").write_text("root:x:0:0::/root:/bin/sh\n")
        self.inside("etc/group").write_text("root:x:0:\n")
        for name in ("/etc/resolv.conf", "/etc/hosts"):
            shutil.copy(name, self.inside(name))
        self.inside("tmp").chmod(0o1777)
        for word, rest in instructions():
            self._carry_out(word, rest)

    def inside(self, path):
        """A path of the image, as this process can reach it."""
        return Path(f"/proc/{self.keeper}/root{self.root}{Path(self.folder, path)}")

    def run(self, *arguments, read_only=(), writable=()):
        """The entry point, as the platform runs it. Mounts map a path inside to one outside."""
        command = [*self.entrypoint, *(arguments or self.cmd)]
        return self._enter(command, self.environment, dict(read_only), dict(writable), sealed=True)

    def _carry_out(self, word, rest):
        known = self.arguments | self.environment
        words = [] if word == "RUN" else shlex.split(Template(rest).substitute(known))
        match word:
            case "FROM":
                assert re.fullmatch(r"python:[\d.]+-slim-\w+", rest), "only Python is stood in for"
            case "ARG":
                self.arguments.update(pair.split("=", 1) for pair in words)
            case "ENV":
                self.environment.update(pair.split("=", 1) for pair in words)
            case "WORKDIR":
                self.folder = rest
                self.inside(".").mkdir(parents=True, exist_ok=True)
            case "USER":
                self.user = rest
            case "COPY":
                for name in words[:-1]:
                    self._copy(name, self.inside(words[-1]))
            case "RUN":
                host = {k: v for k, v in os.environ.items() if _FOR_DOWNLOADS.fullmatch(k)}
                done = self._enter(["sh", "-c", rest], host | known, {}, {}, sealed=False)
                assert done.returncode == 0, f"RUN {rest}\n{done.stdout}\n{done.stderr}"
            case "ENTRYPOINT" | "CMD":
                setattr(self, word.lower(), json.loads(rest))
            case _:
                raise NotImplementedError(word)

    def _copy(self, name, target):
        assert f"!{Path(name).parts[0]}" in (CHECKOUT / ".dockerignore").read_text().split()
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            target.mkdir(exist_ok=True)
            shutil.copy(CHECKOUT / name, target)

    def _enter(self, command, environment, read_only, writable, sealed):
        """`sealed` takes away the network, and all writing but to `writable` and a new /tmp."""
        read_only = {path: path for path in _SYSTEM if Path(path).exists()} | read_only
        steps = [["mount", "--bind", "-o", "ro", self.root, self.root]] if sealed else []
        for mode, mounts in (("ro", read_only), ("rw", writable)):
            for path, outside in mounts.items():
                self.inside(path).mkdir(parents=True, exist_ok=True)
                steps.append(["mount", "--bind", "-o", mode, outside, f"{self.root}{path}"])
        for device in ("/dev/null", "/dev/urandom"):
            self.inside(device).touch()
            steps.append(["mount", "--bind", device, f"{self.root}{device}"])
        steps.append(["mount", "-t", "proc", "proc", f"{self.root}/proc"])
        for path in ("/tmp", "/dev/shm") if sealed else ():
            steps.append(["mount", "-t", "tmpfs", "-o", "size=64m", "tmpfs", f"{self.root}{path}"])
        user = [f"--userspec={self.user}:{self.user}", "--groups="]
        variables = {"HOME": "/root" if self.user == "0" else "/home/none"} | environment
        start = ["env", "-i", "-C", self.folder, *(f"{k}={v}" for k, v in variables.items())]
        steps.append(["exec", "chroot", *user, self.root, *start, *command])
        script = " && ".join(shlex.join(map(str, step)) for step in steps)
        join = ["nsenter", f"--target={self.keeper}", "--mount"]
        namespaces = ["--mount", "--pid", "--kill-child", *["--net"] * sealed]
        return subprocess.run(
            [*join, "unshare", *namespaces, "sh", "-c", script],
            capture_output=True,
            text=True,
            timeout=1800,
        )
