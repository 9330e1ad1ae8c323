"""Printing a tensor of the device."""

import torch
from torch import _tensor_str


def format_on_host() -> None:
    """PyTorch would measure the printed elements on the device, in float64, which many lack."""
    to_text, formatter = _tensor_str._tensor_str, _tensor_str._Formatter

    def whole(tensor: torch.Tensor, indent: int) -> str:
        # PyTorch picks the elements of a summary with cat, and casts float8 first.
        is_exotic = tensor.is_complex() or str(tensor.dtype).startswith(("torch.float8", "torch.u"))
        return str(to_text(tensor.cpu() if tensor.is_opencl and is_exotic else tensor, indent))

    def summary(tensor: torch.Tensor) -> object:
        return formatter(tensor.cpu() if tensor.is_opencl else tensor)

    _tensor_str._tensor_str, _tensor_str._Formatter = whole, summary
