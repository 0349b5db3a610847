"""The networks in float32 PyTorch, which is the reference for every faster path."""

import threading

import numpy as np
import safetensors.torch
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from mitopipe.bundle import Bundle
from mitopipe.bundle.manifest import Stage
from mitopipe.core.arrays import Pixels
from mitopipe.core.errors import ModelError
from mitopipe.runtimes.networks import build_network


class TorchRunner:
    """A network in plain float32. Callers take turns, since one call already fills the device."""

    _turn = threading.Lock()  # One for all networks, as cuDNN's flags are the whole process's.

    def __init__(self, network: nn.Module, device: str) -> None:
        self.device = torch.empty(0, device=device).device  # With its index, for other threads.
        self.network = network.to(self.device).eval()
        self.network.to(memory_format=torch.channels_last)

    def __call__(self, images: Pixels) -> NDArray[np.float32]:
        with torch.inference_mode():
            return self.in_float32(torch.from_numpy(images).to(self.device)).cpu().numpy()

    def in_float32(self, images: Tensor) -> Tensor:
        """Left alone, cuDNN uses TF32, which has no more digits than half precision."""
        with self._turn, torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            return self.network(images)


def load_network(bundle: Bundle, stage: Stage) -> nn.Module:
    name, network = f"{stage}.safetensors", build_network(getattr(bundle.manifest, stage))
    try:
        network.load_state_dict(safetensors.torch.load(bundle.read(name)))
    except RuntimeError:
        raise ModelError(
            f"{bundle.folder / name}: the weights do not fit the architecture in the manifest. "
            "Copy the model folder again."
        ) from None
    return network.eval()


def weights_file(network: nn.Module, stage: Stage, exact: bool = False) -> dict[str, bytes]:
    """Kernels are stored in float16 and, unless `exact`, rounded as the int8 graph rounds them."""
    tensors = {
        name: ((tensor if exact else _rounded(tensor)).half() if tensor.ndim == 4 else tensor)
        for name, tensor in network.state_dict().items()
    }
    content = safetensors.torch.save({k: v.cpu().contiguous() for k, v in tensors.items()})
    return {f"{stage}.safetensors": content}


def _rounded(kernel: torch.Tensor) -> torch.Tensor:
    """To NNCF's 7-bit grid. Each output channel's largest weight stays, since it sets the grid."""
    largest = kernel.abs().amax(dim=(1, 2, 3), keepdim=True)
    step = largest.clamp(min=1e-12) / 63.5
    return torch.where(kernel.abs() == largest, kernel, (kernel / step).round() * step)
