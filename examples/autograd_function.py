"""A PyTorch operation whose forward and backward both run in clgems, checked by gradcheck.

It stretches each row by its duration and pads the result by reflection, as a vocoder's input is.
"""

from typing import Any

import torch

import clgems

PAD = [2, 2]


class StretchAndPad(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(saved: Any, features: Any, durations: Any) -> Any:
        saved.features = clgems.from_dlpack(features.detach())
        saved.durations = clgems.from_dlpack(durations)
        saved.frames = clgems.repeat_interleave(saved.features, saved.durations, dim=1)
        return torch.from_dlpack(clgems.pad(saved.frames, PAD, mode="reflect"))

    @staticmethod
    def backward(saved: Any, grad: Any) -> tuple[Any, None]:
        frames_grad = clgems.reflection_pad1d_backward(clgems.from_dlpack(grad), saved.frames, PAD)
        owners = clgems.repeat_interleave(saved.durations, output_size=saved.frames.shape[1])
        features_grad = clgems.zeros(saved.features.shape, dtype=saved.features.dtype)
        return torch.from_dlpack(features_grad.index_add_(1, owners, frames_grad)), None


def main() -> None:
    clgems.use_deterministic_algorithms(True)  # gradcheck wants the same bits twice
    features = torch.randn(3, 5, dtype=torch.float64, requires_grad=True)
    torch.autograd.gradcheck(StretchAndPad.apply, (features, torch.tensor([2, 0, 3, 1, 2])))
    print(f"gradcheck passed on {clgems.current_device().name}")


if __name__ == "__main__":
    main()
