"""What the headers of a cohort say, read by workers so that no file can stop the survey."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from mitopipe.cohort.entry import Entry
from mitopipe.cohort.workers import Hire, Lost
from mitopipe.core.errors import MitopipeError
from mitopipe.pipeline.run import Progress
from mitopipe.slides import Header, fingerprint, read_header
from mitopipe.slides.pixel_size import Mpp
from mitopipe.slides.source import blaming


@dataclass(frozen=True)
class Finding:
    header: Header
    fingerprint: str = ""
    duplicate_of: Path | None = None


def survey(entries: Sequence[Entry], mpp: Mpp | None, hire: Hire) -> list[Finding]:
    """One finding for each entry, in order."""
    waiting, found = deque(enumerate(entries)), dict[int, Finding]()
    with hire(partial(_Reader, mpp)) as workers:
        while len(found) < len(entries):
            while waiting and workers.has_idle:
                workers.submit(waiting.popleft())
            for (index, entry), answer in workers.collect():
                if isinstance(answer, Lost):
                    answer = Finding(Header(entry.path, refusal=f"{entry.path}: {answer.cause}"))
                found[index] = answer
    firsts: dict[str, int] = {}
    for index in range(len(entries)):
        content = found[index].fingerprint
        if content and (first := firsts.setdefault(content, index)) < index:
            found[index] = replace(found[index], duplicate_of=entries[first].path)
    return [found[index] for index in range(len(entries))]


class _Reader:
    method = "headers"

    def __init__(self, mpp: Mpp | None, _threads: int) -> None:
        self._mpp = mpp

    def __call__(self, job: tuple[int, Entry], progress: Progress) -> Finding:
        entry = job[1]
        header = read_header(entry.path, self._mpp, override_mpp=entry.mpp, overrule=entry.overrule)
        content, refusal = "", header.refusal or entry.refusal
        try:
            if header.format:
                with blaming(entry.path):
                    content = fingerprint(entry.path)
            if entry.regions and not refusal:
                with entry.open(self._mpp) as slide:
                    entry.outline_um(slide)
        except MitopipeError as error:
            refusal = refusal or str(error)
        return Finding(replace(header, refusal=refusal), content)
