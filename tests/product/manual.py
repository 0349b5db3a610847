"""The README and the manual, taken apart into blocks, commands and links.

A fenced block names its language. One that also has `title="name"` is a file that the page's
examples may use.
"""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

_FENCE = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Block:
    language: str
    title: str
    text: str

    @property
    def commands(self):
        """Of a shell block, each as its words. A block without a language may be a drawing."""
        if self.language not in ("sh", ""):
            return []
        lines = re.split(r"\n|&&", self.text.replace("\\\n", " "))
        if not self.language:
            lines = [line for line in lines if line.split()[:1] in (["mitopipe"], ["python"])]
        return [words for line in lines if (words := shlex.split(line, comments=True))]

    @property
    def is_batch_job(self):
        return "#SBATCH" in self.text


def blocks(page):
    text = page.read_text("utf-8")
    found = [Block(*parts) for parts in _FENCE.findall(text)]
    assert 2 * len(found) == len(re.findall(r"^ *```", text, re.MULTILINE)), "a block was missed"
    return found


def prose(page):
    return _FENCE.sub("", page.read_text("utf-8"))


def quoted(page):
    """The words of each span of code in the prose and the tables."""
    return [span.split() for span in re.findall(r"`([^`]+)`", prose(page))]


def links(page):
    """Each link that stays in the project, as a path and an anchor."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [(page.parent / path if path else page, anchor) for path, anchor in targets]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
