"""Joining trained models into one, with its own calibration and thresholds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from torch import nn

from mitopipe.bundle import Bundle, Manifest
from mitopipe.bundle.manifest import STAGES, Stage
from mitopipe.core.errors import SettingsError
from mitopipe.core.settings import parse
from mitopipe.runtimes.networks import ensemble_of
from mitopipe.runtimes.pytorch import load_network, weights_file
from mitopipe.training.card import ensemble_card
from mitopipe.training.config import SEARCHED_MM2
from mitopipe.training.job import Job
from mitopipe.training.recipe import finish


def join_models(models: Sequence[Path], job: Job) -> None:
    """The settings are the first model's."""
    bundles = [Bundle.open(model) for model in models]
    if len(bundles) < 2:
        raise SettingsError("An ensemble needs two models or more. Repeat --ensemble for each.")
    manifests = [bundle.manifest for bundle in bundles]
    values = {
        "name": "+".join(dict.fromkeys(m.name for m in manifests)) + f"-of-{len(bundles)}",
        "licence": " And: ".join(dict.fromkeys(m.licence for m in manifests)),
        "thresholds": manifests[0].thresholds,
        "settings": manifests[0].settings,
        "data": {},
    } | {stage: _joined_spec(manifests, stage) for stage in STAGES}
    manifest = parse(Manifest, values, " and ".join(map(str, models)))
    files: dict[str, bytes] = {}
    for stage in STAGES:
        members = [one for bundle in bundles for one in _members(load_network(bundle, stage))]
        files |= weights_file(ensemble_of(members), stage, exact=True)

    run, data = job.begin(0, SEARCHED_MM2, models)
    has_score = [member.classifier.atypical for member in manifests]
    if any(has_score) and not all(has_score):
        job.tell(f"{models[has_score.index(False)]} gives no atypical score, so nor will this one.")
    data = replace(data, val=[example.on_complete_ground() for example in data.val])
    job.require_mitoses("val", data.val, "field")
    job.make_folder(data)
    fitted = Counter[str]()
    for member in manifests:
        fitted |= Counter(member.data.get("train", {}))
    manifest = manifest.model_copy(update={"data": data.images_by_source | {"train": fitted}})
    bundle = Bundle(job.out, manifest).with_files(files)
    finish(bundle, data, 0, ensemble_card(manifest, bundles), job, run)


def _joined_spec(manifests: Sequence[Manifest], stage: Stage) -> dict[str, Any]:
    specs = [one.model_dump() for m in manifests for one in getattr(m, stage).members]
    joined = specs[0] | {"others": specs[1:]}
    if stage == "classifier":
        joined["atypical"] = all(spec["atypical"] for spec in specs)
    return joined


def _members(network: nn.Module) -> list[nn.Module]:
    return list(network) if isinstance(network, nn.ModuleList) else [network]
