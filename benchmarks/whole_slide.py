"""Times `mitopipe detect` on a large slide beside its peers. Run it on an idle Linux machine.

python benchmarks/whole_slide.py --corpus ../shared/corpus
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pyramid import build_pyramid

from mitopipe import Result

PEERS = {
    "published": "YOLO12-m, three views, PyTorch, network only",
    "assembled": "OpenSlide and YOLO11-n, OpenVINO int8",
}


def time_detect(slide: Path, out: Path) -> tuple[float, float]:
    """The whole process's seconds and peak memory in MB."""
    command = [sys.executable, "-m", "mitopipe", "detect", slide, "--out", out, "--device", "cpu"]
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(sys.executable, command, os.environ), 0)
    if status:
        sys.exit("detect failed")
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6


def time_peer(peer: str, slide: Path) -> float:
    command = [sys.executable, Path(__file__).with_name("peers.py"), peer, slide]
    return float(subprocess.check_output(command, text=True).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--mm2", type=float, default=200)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        slide, out = Path(folder, "slide.tif"), Path(folder, "out")
        # In a process of its own, because a child starts with its parent's peak memory.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(build_pyramid, options.corpus, slide, options.mm2).result()
        seconds, megabytes = time_detect(slide, out)
        result = Result.load(out / "slide")
        area_mm2 = result.tissue.area_mm2
        rate = seconds / area_mm2
        print(f"\n{area_mm2:.1f} mm² of tissue in {seconds:.1f} s, at most {megabytes:.0f} MB")
        print(f"{len(result.candidates) / area_mm2:.0f} candidates per mm²")
        for stage, stage_seconds in result.run.stage_seconds.items():
            print(f"  {stage}: {stage_seconds / area_mm2:.4f} thread-seconds per mm²")
        print(f"mitopipe detect, whole process: {rate:.3f} s per mm²")
        for peer, description in PEERS.items():
            peer_rate = time_peer(peer, slide)
            print(f"{description}: {peer_rate:.2f} s per mm², {peer_rate / rate:.1f} times as long")


if __name__ == "__main__":
    main()
