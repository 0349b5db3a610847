"""Running the command line in a process that may not use the network."""

import os
import subprocess
import sys

# Exits at once, because libraries swallow the exceptions of their own failed calls home.
_GUARDED_MAIN = """
import os, sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print("network use:", event, arguments, file=sys.stderr, flush=True)
        os._exit(97)

sys.addaudithook(guard)
from mitopipe.cli import main
main()
"""


def run_mitopipe(*arguments, python=sys.executable, cwd=None, **variables):
    # Some libraries turn their telemetry off when they see CI, which would hide it from the tests.
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    return subprocess.run(
        [python, "-c", _GUARDED_MAIN, *map(str, arguments)],
        env=environment | {name: str(value) for name, value in variables.items()},
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=600,
    )
