"""Runs a cohort of small slides, some broken, kills it at random, and checks every row.

python benchmarks/cohort.py
"""

import argparse
import csv
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psutil
import tifffile
from pyramid import resolution
from timing import MITOPIPE

from mitopipe import Pipeline, Result, open_slide
from mitopipe.slides.synthetic import MPP, draw_tumour

SIDE_PX = 384
PICTURES = 97
BROKEN_EVERY = 20
SLIDES_PER_CASE = 4
KILLED_SHARE = 0.6
"""The kills fall in this part of the cohort. The rest runs in one go, to show its memory."""
MAX_GROWTH = 0.1
FAULTS = {
    "missing": "is not a file",
    "empty": "is complete",
    "noise": "is complete",
    "half copied": "truncated",
    "no scale": "--mpp",
    "72 dpi": "72 dpi",
    "greyscale": "not an RGB image",
    "fluorescence": "H&E",
    "absurd size": "limit",
    "zeroed tile": "could not be read",
}
"""Each with words that the row's reason must hold."""


@dataclass(frozen=True)
class Truth:
    status: str
    reason: str = ""
    mitoses: int | None = None
    xy_um: np.ndarray | None = None


def write_slide(path: Path, pixels: np.ndarray, fault: str) -> None:
    options = {"tile": (128, 128), "compression": "jpeg", "description": path.name}
    options |= {"no scale": {}, "72 dpi": resolution(352.8)}.get(fault, resolution(MPP))
    changed = {"greyscale": pixels[..., 1], "fluorescence": (255 - pixels) // 3}
    tifffile.imwrite(path, changed.get(fault, pixels), **options)
    content = bytearray(path.read_bytes())
    with tifffile.TiffFile(path, mode="r+b") as tiff:
        page = tiff.pages[0]
        start, length = page.dataoffsets[4], page.databytecounts[4]
        if fault == "absurd size":
            page.tags["ImageWidth"].overwrite(2**31)
    if fault == "zeroed tile":
        path.write_bytes(content[:start] + bytes(length) + content[start + length :])
    elif fault == "missing":
        path.unlink()
    elif fault in ("empty", "noise", "half copied"):
        noise = np.random.default_rng(0).bytes(len(content))
        path.write_bytes({"empty": b"", "noise": noise, "half copied": content[:start]}[fault])


def build(folder: Path, slides: int) -> dict[str, Truth]:
    """Write the slides and their sheet. The truth is what `Pipeline.run` finds, undisturbed."""
    tumour, rng = draw_tumour((4, 4), 400, seed=0)[0], np.random.default_rng(0)
    corners = rng.integers(len(tumour) - SIDE_PX, size=(PICTURES, 2))
    pipeline, truths, known = Pipeline.load(device="cpu"), {}, {}
    lines = ["path;case;Number"]
    for number in range(slides):
        path, picture = folder / f"{number:04}.tif", number % PICTURES
        turn, place = divmod(number, BROKEN_EVERY)
        fault = list(FAULTS)[turn % len(FAULTS)] if place == 7 else ""
        top, left = corners[picture]
        write_slide(path, tumour[top : top + SIDE_PX, left : left + SIDE_PX], fault)
        lines.append(f"{path.name};{number // SLIDES_PER_CASE};{number}")
        if fault not in ("", "zeroed tile"):
            truths[path.stem] = Truth("failed", FAULTS[fault])
            continue
        if (picture, fault) not in known:
            with open_slide(path) as slide:
                result = pipeline.run(slide)
            found = len(result.mitoses), result.candidates.xy_um
            known[picture, fault] = Truth(
                "partial" if fault else "ok", FAULTS.get(fault, ""), *found
            )
        truths[path.stem] = known[picture, fault]
    (folder / "sheet.csv").write_text("\n".join(lines))
    return truths


def run_until(command: list, out: Path, folders: int, kill: int | None) -> list[float]:
    """Run until `out` has so many slides, then kill. Gives the memory in MB along the way."""
    megabytes, before = [], started(out)
    with psutil.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True) as process:
        while process.poll() is None:
            now = started(out)
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                if now > before and kill is None and now < folders:
                    megabytes.append(sum(one.memory_info().rss for one in family) / 1e6)
                if kill is not None and now >= folders and len(family) > 1:
                    os.kill(process.pid if kill % 2 else -process.pid, signal.SIGKILL)
                    psutil.wait_procs(family[1:], 1)
                    break
            time.sleep(0.05)
    expect(process.returncode == (1 if kill is None else -signal.SIGKILL), "the exit code")
    return megabytes


def started(out: Path) -> int:
    return sum(entry.name.isdigit() for entry in os.scandir(out)) if out.exists() else 0


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def check_table(out: Path, truths: dict[str, Truth], is_final: bool) -> None:
    """Before the end a row may be unfinished, but never wrong."""
    rows = read_rows(out / "cohort.csv")
    expect([row["slide"] for row in rows] == list(truths), "one row for each slide")
    for row, truth in zip(rows, truths.values(), strict=True):
        if is_final or row["mitoses"]:
            told = row["status"], row["mitoses"], int(row["Number"])
            mitoses = "" if truth.mitoses is None else str(truth.mitoses)
            expect(told == (truth.status, mitoses, int(row["slide"])), f"the row {row}")
            expect(truth.reason in row["reason"], f"the reason {row['reason']!r}")


def check_folders(out: Path, truths: dict[str, Truth]) -> None:
    sums: Counter[str] = Counter()
    for name, truth in truths.items():
        if truth.mitoses is None:
            expect(not (out / name / "result.json").exists(), f"no result for {name}")
            continue
        found_um = Result.load(out / name).candidates.xy_um
        is_same = found_um.shape == truth.xy_um.shape and np.allclose(found_um, truth.xy_um)
        expect(is_same, f"the detections of {name}")
        expect((out / name / "report.html").exists(), f"the report of {name}")
        sums[str(int(name) // SLIDES_PER_CASE)] += truth.mitoses
    cases = {row["case"]: int(row["mitoses"]) for row in read_rows(out / "cases.csv")}
    expect(cases == dict(sums), "the counts of the cases")
    expect(not list(out.rglob("*.tmp")), "no unfinished file")


def expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"Wrong: {what}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slides", type=int, default=2000)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    last = int(options.slides * KILLED_SHARE)
    moments = np.sort(np.random.default_rng(options.seed).choice(last, options.kills, False)) + 1
    with tempfile.TemporaryDirectory() as name:
        folder, out = Path(name), Path(name, "out")
        with ProcessPoolExecutor(1) as pool:
            truths = pool.submit(build, folder, options.slides).result()
        command = [*MITOPIPE, "detect", folder / "sheet.csv", "--out", out, "--device", "cpu"]
        start, written = time.perf_counter(), {}
        for kill, moment in enumerate(moments):
            run_until(command, out, max(moment, started(out) + 1), kill)
            check_table(out, truths, is_final=False)
            for record in out.glob("*/result.json"):
                written.setdefault(record, record.stat().st_mtime_ns)
        counted = sum(truth.mitoses is not None for truth in truths.values())
        megabytes = run_until(command, out, counted, None)
        seconds = time.perf_counter() - start
        check_table(out, truths, is_final=True)
        check_folders(out, truths)
        expect(all(path.stat().st_mtime_ns == t for path, t in written.items()), "nothing redone")
    statuses = Counter(truth.status for truth in truths.values())
    mitoses = sum(truth.mitoses or 0 for truth in truths.values())
    expect(mitoses > 0, "some mitoses to count")
    print(f"{options.slides} slides {dict(statuses)}, {options.kills} kills, {seconds:.0f} s")
    print(f"Every row is right, with {mitoses} mitoses; no finished slide was searched again.")
    early, late = (max(part) for part in np.array_split(megabytes, 4)[1::2])
    print(f"Peak memory in the last run: second quarter {early:.0f} MB, last {late:.0f} MB")
    expect(late < early * (1 + MAX_GROWTH), "flat memory")


if __name__ == "__main__":
    main()
