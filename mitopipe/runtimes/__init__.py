"""Running a network: OpenVINO on CPUs, PyTorch as the reference and on CUDA."""

from mitopipe.runtimes import offline
from mitopipe.runtimes.choice import Runners, load_runners, require_extra

__all__ = ["Runners", "load_runners", "offline", "require_extra"]
