"""Times `mitopipe detect` on a large slide beside its peers. Run it on an idle Linux machine.

python benchmarks/whole_slide.py --corpus ../shared/corpus
"""

import argparse
import shutil
import subprocess
import tempfile
import venv
from pathlib import Path

import tifffile
from pyramid import build_pyramid, paved, resolution, val_fields
from same_network import write_bundle
from timing import MITOPIPE, Cost, measure

from mitopipe import Result

HERE = Path(__file__).resolve().parent
PEERS = {
    "published": "YOLO12-m, three views, PyTorch, network only",
    "assembled": "OpenSlide and YOLO11-n, OpenVINO int8",
}
SAME_TILES_PX = 640 + 6 * 480
"""Both programs cut this side into the same seven tiles."""


def detect(slide: Path, *options: object) -> tuple[Cost, Result]:
    with tempfile.TemporaryDirectory() as out:
        cost = measure(*MITOPIPE, "detect", slide, "--out", out, "--device", "cpu", *options)
        return cost, Result.load(Path(out, slide.stem))


def peer_command(environment: Path) -> tuple[Path, Path]:
    python = environment.absolute() / "bin" / "python"
    if not python.exists():
        venv.create(environment, with_pip=True)
    subprocess.run([python, "-m", "pip", "install", "-qr", HERE / "peers.txt"], check=True)
    return python, HERE / "peers.py"


def own_rate(slide: Path) -> float:
    cost, result = detect(slide)
    area_mm2 = result.tissue.area_mm2
    print(f"{area_mm2:.1f} mm² in {cost.seconds:.1f} s, at most {cost.megabytes:.0f} MB")
    print(f"  {cost.seconds / area_mm2:.3f} s per mm², whole process")
    print(f"  {len(result.candidates) / area_mm2:.0f} candidates per mm²")
    for stage, seconds in result.run.stage_seconds.items():
        print(f"  {stage}: {seconds / area_mm2:.4f} thread-seconds per mm²")
    return cost.seconds / area_mm2


def compare_with_sahi(corpus: Path, work: Path, peers: tuple[Path, Path]) -> None:
    slide, weights, model = work / "small.tif", work / "yolo12m.pt", work / "yolo12m"
    pixels = paved(val_fields(corpus, 0.25), SAME_TILES_PX, SAME_TILES_PX)
    tifffile.imwrite(slide, pixels, tile=(256, 256), compression="jpeg", **resolution(0.25))
    if not model.exists():
        measure(*peers, "checkpoint", weights)
        write_bundle(weights, pixels[:640, :640].copy(), model)
    ours, theirs = detect(slide, "--model", model)[0], measure(*peers, "sliced", slide, weights)
    print(
        f"The same YOLO12-m on 49 tiles: mitopipe {ours.seconds:.1f} s, ultralytics with SAHI "
        f"{theirs.seconds:.1f} s, {theirs.seconds / ours.seconds:.1f} times as long"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--mm2", type=float, default=200)
    parser.add_argument("--work", type=Path, default=Path("runs/benchmark"), help="Is reused.")
    options = parser.parse_args()
    work = options.work
    work.mkdir(parents=True, exist_ok=True)
    peers = peer_command(work / "peers")
    for area_mm2 in (options.mm2 / 10, options.mm2):
        if not (slide := work / f"{area_mm2:g}-mm2.tif").exists():
            build_pyramid(options.corpus, work / "unfinished.tif", area_mm2)
            shutil.move(work / "unfinished.tif", slide)
        rate = own_rate(slide)
    for peer, description in PEERS.items():
        peer_rate = float(measure(*peers, peer, slide).output.split()[-1])
        print(f"{description}: {peer_rate:.2f} s per mm², {peer_rate / rate:.1f} times as long")
    compare_with_sahi(options.corpus, work, peers)


if __name__ == "__main__":
    main()
