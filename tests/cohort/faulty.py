"""The planted networks, with faults that a slide's name asks for in the middle of its search.

Beside the slides, `searches.log` gets a line for each search: the slide and the worker's id.
"""

import ctypes
import faulthandler
import os
import signal
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

import mitopipe.cohort
from mitopipe import Pipeline
from mitopipe.cli import main as real_main
from tests.planted import fake_pipeline


class Faulty(Pipeline):
    def run(self, slide, progress=None, **options):
        def misbehave(*done):
            progress(*done)
            _misbehave(slide.path, progress)

        with slide.path.with_name("searches.log").open("a") as log:
            print(slide.path.stem, os.getpid(), os.environ.get("CUDA_VISIBLE_DEVICES"), file=log)
        result = super().run(slide, misbehave, **options)
        if slide.path.stem.startswith("crowded"):
            many = result.candidates[np.zeros(2000, int)]
            many.score[1:] = 0.1
            return replace(result, candidates=many)
        return result


def _misbehave(path, progress):
    if path.stem == "raises":
        raise ZeroDivisionError("a bug")
    if path.stem == "crashes":
        faulthandler.disable()
        os.kill(os.getpid(), signal.SIGSEGV)
    if path.stem == "hangs":
        ctypes.PyDLL(None).sleep(900)  # in C, holding the interpreter's lock
    while path.with_suffix(".hold").exists():
        progress(0, 0)
        time.sleep(0.02)


def searches(folder):
    log = folder / "searches.log"
    return [line.split() for line in log.read_text().splitlines()] if log.exists() else []


class FaultyModel(mitopipe.cohort.Model):
    def __call__(self, threads):
        if log := os.environ.get("LOADS_LOG"):
            with Path(log).open("a") as file:
                print(os.getpid(), file=file)
        plain = fake_pipeline(threads=threads, **self.settings)
        return Faulty(plain.bundle, plain.runners, plain.settings)


def main():
    mitopipe.cohort.Model = FaultyModel
    real_main()
