"""Parity and speed of the GPU path on your own slides. docs/gpu.md explains the output.

python benchmarks/gpu.py SLIDE... [--data LABELS] [--model DIR] [--config FILE] [--mpp X]
"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

import torch

from mitopipe import Pipeline, open_slide
from mitopipe.core.errors import MitopipeError
from mitopipe.scoring import Counts, count_matches
from mitopipe.training.config import SEARCHED_MM2
from mitopipe.training.data import LabelSet, load_data
from mitopipe.training.parity import MIN_AGREEMENT, MIN_SOURCE_MITOSES, Gate


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("slides", nargs="+")
    parser.add_argument("--data", type=Path, help="labels, for the whole gate of the CPU graphs")
    parser.add_argument("--model")
    parser.add_argument("--config", help="settings, such as threads, tile_px and batch_size")
    parser.add_argument("--mpp", type=float)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    return parser.parse_args()


def quiet(*_):
    pass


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


def check_on_slides(pipeline, found, paths, mpp):
    reference = replace(pipeline, runners=pipeline.runners.reference())
    expected = measure("float32 reference", reference, paths, mpp)
    counts = sum(map(count_matches, expected, found), Counts())
    print(f"mitoses: {counts.tp} in both, {counts.fn} missed, {counts.fp} added")
    print(f"agreement: F1 {(f1 := counts.f1 or 0):.4f}")
    return counts.tp + counts.fn, f"agree below F1 {MIN_AGREEMENT}" if f1 < MIN_AGREEMENT else ""


def check_on_labels(pipeline, data):
    check, _ = Gate(pipeline, data.train, data.held_out(), quiet).check("float16", pipeline)
    for source, counts in check.agreement.items():
        print(f"agreement on {source}: F1 {counts.f1:.4f} on {counts.tp + counts.fn} mitoses")
    print(f"F1 on val: {check.f1:.3f}, and the reference's {check.reference_f1:.3f}")
    return max(counts.tp + counts.fn for counts in check.agreement.values()), check.fault


def main():
    args = arguments()
    data = args.data and load_data([LabelSet(labels=args.data)], None, SEARCHED_MM2, quiet)
    pipeline = Pipeline.load(
        args.model, device=args.device, config=args.config, settings={"runtime": "torch"}
    )
    on_gpu = args.device == "cuda"
    print(f"{torch.cuda.get_device_name() if on_gpu else 'CPU'}, PyTorch {torch.__version__}")
    measure("first pass", pipeline, args.slides, args.mpp)
    found = measure("second pass", pipeline, args.slides, args.mpp)
    if data:
        mitoses, fault = check_on_labels(pipeline, data)
    else:
        mitoses, fault = check_on_slides(pipeline, found, args.slides, args.mpp)

    engine = pipeline.runners.engine
    for stage, network in engine.networks.items():
        shrunk = ", in batches that had to shrink" if engine.batches[stage].limit_px else ""
        print(f"{stage}: {'float16' if network.half else 'float32'}{shrunk}")
    if on_gpu:
        print(f"GPU memory at its peak: {torch.cuda.max_memory_reserved() / 2**30:.1f} GiB")

    if mitoses < MIN_SOURCE_MITOSES:
        sys.exit(f"Parity needs {MIN_SOURCE_MITOSES} mitoses. Give more images.")
    if fault:
        sys.exit(f"Parity failed: the calls {fault}. Use `--device cpu`.")


if __name__ == "__main__":
    try:
        main()
    except MitopipeError as error:
        sys.exit(str(error))
