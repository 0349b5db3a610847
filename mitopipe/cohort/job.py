"""What a worker does with one slide, on this machine or on a cluster."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mitopipe.cohort import folder as slide_folder
from mitopipe.cohort.entry import Entry
from mitopipe.cohort.stamps import digest, file_content, folder_stamp, slide_content
from mitopipe.core.errors import GraphError, MitopipeError, SlideError
from mitopipe.core.settings import Device, read_config
from mitopipe.counting.reviewed import apply_review
from mitopipe.pipeline import Pipeline
from mitopipe.pipeline.run import Progress
from mitopipe.results import Result, Row
from mitopipe.results.cohort_table import locked
from mitopipe.results.record import path_text
from mitopipe.results.result import EARLIER
from mitopipe.slides.pixel_size import Mpp

Load = Callable[[int], Pipeline]
"""Given the threads that a worker may use. It must be picklable."""

_RECOUNTED = "A recount changed its threshold, hotspot area or regions, and that was kept."
_REGIONS_DROPPED = (
    "It was searched anew, so the regions of an earlier recount no longer apply. "
    "Give them to `recount` again."
)


@dataclass(frozen=True)
class Model:
    """The arguments of `Pipeline.load`, as a `Load`."""

    folder: Path | None = None
    device: Device = "auto"
    config: Path | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)

    def __call__(self, threads: int) -> Pipeline:
        own = read_config(self.config).get("threads") if self.config else None
        settings = {"threads": own or threads, **self.settings}
        return Pipeline.load(self.folder, device=self.device, config=self.config, settings=settings)


@dataclass(frozen=True)
class Options:
    """What holds for all slides of a run."""

    mpp: Mpp | None = None
    report: bool = True


@dataclass(frozen=True)
class Job:
    entry: Entry
    folder: Path
    options: Options

    @property
    def paths(self) -> list[Path]:
        """What the worker's machine must be able to see."""
        return [path for path in (self.entry.path, self.entry.regions) if path]


@dataclass(frozen=True)
class Outcome:
    row: Row
    is_reused: bool = False
    is_outlined_later: bool = False
    """Whether its regions are a recount's."""


@dataclass(frozen=True)
class Method:
    """What a worker has loaded. Equal methods give equal results."""

    digest: str
    description: str = field(compare=False)

    def __str__(self) -> str:
        return self.description


class Detector:
    """A loaded pipeline that turns jobs into result folders."""

    def __init__(self, load: Load, threads: int) -> None:
        self._pipeline = pipeline = load(threads)
        self._settings = pipeline.settings.model_copy(update={"threshold": pipeline.threshold})
        settings = self._settings.model_dump(exclude={"threads", "batch_size", "runtime"})
        runners = pipeline.runners
        ways = runners.device, runners.runtime
        made_of = digest(version("mitopipe"), pipeline.bundle.sha256, settings, ways)
        self.method = Method(made_of, runners.description)

    def __call__(self, job: Job, progress: Progress) -> Outcome | None:
        """None while another run has the slide."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(job.folder.parent, job.folder.name, 0))
            except TimeoutError:
                return None
            try:
                return self._analyse(job, progress)
            except GraphError:
                raise
            except MitopipeError as error:
                return fail(job, str(error))

    def _analyse(self, job: Job, progress: Progress) -> Outcome:
        entry, folder = job.entry, job.folder
        if entry.refusal:
            raise SlideError(entry.refusal)
        current = slide_folder.stored(folder)
        # A failure that has passed, such as a disk that was not mounted, must cost no work.
        old = current or slide_folder.stored(folder / EARLIER)
        with entry.open(job.options.mpp) as slide:
            regions = entry.outline_um(slide)
            asked = slide.frame.spacing_um, slide.mpp_source, entry.overrule
            outlines = entry.regions and file_content(entry.regions)
            request = digest(self.method.digest, asked, slide_content(entry.path), outlines)
            is_reused = old is not None and old.run.request == request
            if old and is_reused:
                moved = old.slide.model_copy(update={"path": path_text(entry.path)})
                result = old if moved == old.slide else replace(old, slide=moved)
            else:
                new = self._pipeline.run(slide, progress, regions=regions, overrule=entry.overrule)
                result = replace(new, run=new.run.model_copy(update={"request": request}))
            slide_folder.store(folder, result, current)
            progress(0, 0)
            if job.options.report:
                slide_folder.ensure_report(folder, result, slide)
            # A result is kept if only an unused --mpp differs, but its row says what became of it.
            reviewed = apply_review(folder, replace(result, slide=self._pipeline.describe(slide)))
        row = Row.of(folder.name, result, result.run.seconds, **reviewed)
        changes = {"folder_stamp": folder_stamp(folder), "regions": result.regions_file}
        if self._is_recounted(result):
            changes["notes"] = f"{row.notes} {_RECOUNTED}".strip()
        elif _was_outlined_later(old) and regions is None:
            changes["notes"] = f"{row.notes} {_REGIONS_DROPPED}".strip()
        return Outcome(row.model_copy(update=changes), is_reused, _was_outlined_later(result))

    def _is_recounted(self, result: Result) -> bool:
        stored, asked = result.run.settings, self._settings
        return (
            stored.threshold != asked.threshold
            or stored.hotspot_area_mm2 != asked.hotspot_area_mm2
            or _was_outlined_later(result)
        )


def fail(job: Job, reason: str) -> Outcome:
    """The caller holds the slide's lock."""
    slide_folder.withdraw(job.folder)
    row = Row.failed(job.folder.name, job.entry.path, reason)
    return Outcome(
        row.model_copy(update={"folder_stamp": folder_stamp(job.folder)}),
        is_outlined_later=_was_outlined_later(slide_folder.stored(job.folder / EARLIER)),
    )


def _was_outlined_later(result: Result | None) -> bool:
    return result is not None and result.regions_um != result.analysed_um
