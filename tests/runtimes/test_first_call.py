"""Tiles reach OpenVINO from several threads at once, from the very first on."""

import subprocess
import sys

# The race is over once a process has made its first call, so each try is a fork.
RACE = """
import os, signal, threading, time
import numpy as np
import mitopipe.runtimes.openvino_cpu
import openvino as ov

def call(at):
    while time.monotonic() < at:
        pass
    ov.Type.u8.to_dtype()
    ov.Tensor(np.zeros(4, np.uint8), shared_memory=True).data

for _ in range(30):
    if not os.fork():
        signal.alarm(60)
        threads = [threading.Thread(target=call, args=[time.monotonic() + 0.05]) for _ in range(4)]
        [thread.start() for thread in threads]
        [thread.join() for thread in threads]
        os._exit(0)
    assert os.wait()[1] == 0, "deadlock"
"""


def test_the_first_calls_of_several_threads_do_not_deadlock():
    done = subprocess.run([sys.executable, "-c", RACE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
