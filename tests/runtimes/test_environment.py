"""The variables that the libraries are given, each case in a new process."""

import subprocess
import sys

import pytest


def printed(code, **variables):
    return subprocess.check_output([sys.executable, "-c", code], env=variables, text=True).strip()


@pytest.mark.parametrize(
    ("variables", "limit"), [({}, "AVX512_CORE_FP16"), ({"ONEDNN_MAX_CPU_ISA": "AVX2"}, "AVX2")]
)
def test_amx_is_ruled_out_unless_the_user_sets_a_limit(variables, limit):
    code = "import os, mitopipe.runtimes; print(os.environ['ONEDNN_MAX_CPU_ISA'])"
    assert printed(code, **variables) == limit


def test_ultralytics_leaves_the_environment_as_it_was_and_never_empties_it():
    pytest.importorskip("ultralytics")
    code = """
import os, sys
from mitopipe.runtimes.yolo import ultralytics_tasks
before, removed = dict(os.environ), set()
sys.addaudithook(lambda event, names: event == "os.unsetenv" and removed.add(names[0].decode()))
ultralytics_tasks()
print(os.environ == before, "YOLO_CONFIG_DIR" in removed, removed & before.keys())
"""
    assert printed(code, YOLO_VERBOSE="true", OWN="1") == "True True set()"
