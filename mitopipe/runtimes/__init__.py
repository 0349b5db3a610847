"""Running a network: OpenVINO on CPUs, PyTorch as the reference and on CUDA."""

from mitopipe.runtimes import environment
from mitopipe.runtimes.choice import Runners, load_runners, require_extra

__all__ = ["Runners", "environment", "load_runners", "require_extra"]
