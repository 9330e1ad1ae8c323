"""Printing a tensor of the device."""

import re

import torch
from torch import _tensor_str


def format_on_host() -> None:
    """PyTorch would measure the printed elements on the device, in float64, which many lack."""
    to_text, formatter = _tensor_str._tensor_str, _tensor_str._Formatter

    def to_text_on_host(tensor: torch.Tensor, indent: int) -> str:
        # PyTorch picks the elements of a summary with cat, and casts float8 first.
        is_exotic = tensor.is_complex() or re.search("float8|uint(16|32|64)", str(tensor.dtype))
        return str(to_text(tensor.cpu() if tensor.is_opencl and is_exotic else tensor, indent))

    def formatter_on_host(tensor: torch.Tensor) -> object:
        return formatter(tensor.cpu() if tensor.is_opencl else tensor)

    _tensor_str._tensor_str, _tensor_str._Formatter = to_text_on_host, formatter_on_host
