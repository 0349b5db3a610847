"""Parity and speed of the GPU path on your own slides. docs/gpu.md explains the output.

python benchmarks/gpu.py SLIDE... [--model DIR] [--config FILE] [--mpp X] [--device cpu]
"""

import argparse
import sys
from dataclasses import replace

import torch

from mitopipe import Pipeline, open_slide
from mitopipe.core.errors import MitopipeError
from mitopipe.scoring import Counts, count_matches

MIN_AGREEMENT, MIN_MITOSES = 0.97, 100


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slides", nargs="+")
    parser.add_argument("--model")
    parser.add_argument("--config", help="settings, such as threads, tile_px and batch_size")
    parser.add_argument("--mpp", type=float)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    return parser.parse_args()


def run(pipeline, path, mpp):
    with open_slide(path, mpp) as slide:
        return pipeline.run(slide)


def measure(name, pipeline, paths, mpp):
    """Print the speed, and give each slide's mitoses."""
    found, stages, area_mm2, seconds = [], {}, 0.0, 0.0
    for path in paths:
        result = run(pipeline, path, mpp)
        found.append(result.mitoses.xy_um)
        area_mm2, seconds = area_mm2 + result.tissue.area_mm2, seconds + result.run.seconds
        for stage, spent in result.run.stage_seconds.items():
            stages[stage] = stages.get(stage, 0) + spent
    parts = ", ".join(f"{stage} {spent:.2f}" for stage, spent in stages.items())
    print(f"{name}: {area_mm2 / seconds:.2f} mm²/s on {area_mm2:.1f} mm² (seconds: {parts})")
    return found


def main():
    args = arguments()
    pipeline = Pipeline.load(
        args.model, device=args.device, config=args.config, settings={"runtime": "torch"}
    )
    on_gpu = args.device == "cuda"
    print(f"{torch.cuda.get_device_name() if on_gpu else 'CPU'}, PyTorch {torch.__version__}")
    measure("first pass", pipeline, args.slides, args.mpp)
    found = measure("second pass", pipeline, args.slides, args.mpp)
    engine = pipeline.runners.engine
    for stage, network in engine.networks.items():
        shrunk = ", in batches that had to shrink" if engine.batches[stage].limit_px else ""
        print(f"{stage}: {'float16' if network.half else 'float32'}{shrunk}")
    if on_gpu:
        print(f"GPU memory at its peak: {torch.cuda.max_memory_reserved() / 2**30:.1f} GiB")

    reference = replace(pipeline, runners=pipeline.runners.reference())
    expected = measure("float32 reference", reference, args.slides, args.mpp)
    counts = sum(map(count_matches, expected, found), Counts())
    print(f"mitoses: {counts.tp} in both, {counts.fn} missed, {counts.fp} added")
    if counts.tp + counts.fn < MIN_MITOSES:
        sys.exit(f"Parity is not judged on fewer than {MIN_MITOSES} mitoses. Give more slides.")
    print(f"agreement: F1 {counts.f1:.4f}")
    if counts.f1 < MIN_AGREEMENT:
        sys.exit(f"Parity failed: F1 is below {MIN_AGREEMENT}. Use `--device cpu`.")


if __name__ == "__main__":
    try:
        main()
    except MitopipeError as error:
        sys.exit(str(error))
