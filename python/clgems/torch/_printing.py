"""Printing a tensor of the device."""

import torch


def format_on_host() -> None:
    """PyTorch would measure the printed elements on the device, in float64, which many lack."""
    original = torch._tensor_str._Formatter

    def formatter(tensor: torch.Tensor) -> object:
        return original(tensor.cpu() if tensor.device.type == "opencl" else tensor)

    torch._tensor_str._Formatter = formatter
