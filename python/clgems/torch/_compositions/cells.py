"""The cells of LSTM and GRU. PyTorch asks every device for them, but has none for the CPU."""

from __future__ import annotations

import torch
from torch import Tensor

from clgems._core import fused
from clgems.torch._compositions.registry import composes

_lstm = fused(
    "i_sum, f_sum, g_sum, o_sum, cell",
    "new_hidden, new_cell, i, f, g, o",
    """
    i = sigmoid(i_sum), f = sigmoid(f_sum), g = tanh(g_sum), o = sigmoid(o_sum);
    new_cell = f * cell + i * g;
    new_hidden = o * tanh(new_cell);
    """,
)
_lstm_backward = fused(
    "grad_hidden, grad_cell, cell, new_cell, i, f, g, o",
    "grad_i, grad_f, grad_g, grad_o, grad_old_cell",
    """
    T squashed = tanh(new_cell), grad = grad_cell + tanh_backward(grad_hidden * o, squashed);
    grad_i = sigmoid_backward(grad * g, i);
    grad_f = sigmoid_backward(grad * cell, f);
    grad_g = tanh_backward(grad * i, g);
    grad_o = sigmoid_backward(grad_hidden * squashed, o);
    grad_old_cell = grad * f;
    """,
)
_gru = fused(
    "input_r, input_z, input_n, hidden_r, hidden_z, hidden_n, hidden",
    "new_hidden, r, z, n",
    """
    r = sigmoid(input_r + hidden_r), z = sigmoid(input_z + hidden_z);
    n = tanh(input_n + r * hidden_n);
    new_hidden = n + z * (hidden - n);
    """,
)
_gru_backward = fused(
    "grad, r, z, n, hidden, hidden_n",
    "grad_r, grad_z, grad_input_n, grad_hidden_n, grad_hidden",
    """
    grad_input_n = tanh_backward(grad * (1 - z), n);
    grad_r = sigmoid_backward(grad_input_n * hidden_n, r);
    grad_z = sigmoid_backward(grad * (hidden - n), z);
    grad_hidden_n = grad_input_n * r;
    grad_hidden = grad * z;
    """,
)


def _biased(gates: Tensor, bias: Tensor | None) -> Tensor:
    return gates if bias is None else gates + bias


@composes("_thnn_fused_lstm_cell.default")
def lstm(
    input_gates: Tensor,
    hidden_gates: Tensor,
    cell: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> tuple[Tensor, Tensor, Tensor]:
    sums = _biased(input_gates, input_bias) + _biased(hidden_gates, hidden_bias)
    new_hidden, new_cell, *gates = _lstm(*sums.chunk(4, 1), cell)
    return new_hidden, new_cell, torch.cat(gates, 1)


@composes("_thnn_fused_lstm_cell_backward_impl.default")
def lstm_backward(
    grad_hidden: Tensor | None,
    grad_cell: Tensor | None,
    cell: Tensor,
    new_cell: Tensor,
    gates: Tensor,
    has_bias: bool,
) -> tuple[Tensor, Tensor, Tensor | None]:
    incoming = (0 if grad is None else grad for grad in (grad_hidden, grad_cell))
    *parts, grad_old_cell = _lstm_backward(*incoming, cell, new_cell, *gates.chunk(4, 1))
    grad_gates = torch.cat(parts, 1)
    return grad_gates, grad_old_cell, grad_gates.sum(0) if has_bias else None


@composes("_thnn_fused_gru_cell.default")
def gru(
    input_gates: Tensor,
    hidden_gates: Tensor,
    hidden: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    from_input = _biased(input_gates, input_bias).chunk(3, 1)
    from_hidden = _biased(hidden_gates, hidden_bias).chunk(3, 1)
    new_hidden, *gates = _gru(*from_input, *from_hidden, hidden)
    return new_hidden, torch.cat([*gates, hidden, from_hidden[2]], 1)


@composes("_thnn_fused_gru_cell_backward.default")
def gru_backward(grad: Tensor, kept: Tensor, has_bias: bool) -> tuple[Tensor | None, ...]:
    r, z, input_n, hidden_n, grad_hidden = _gru_backward(grad, *kept.chunk(5, 1))
    gates = torch.cat([r, z, input_n], 1), torch.cat([r, z, hidden_n], 1)
    return *gates, grad_hidden, *(x.sum(0) if has_bias else None for x in gates)
