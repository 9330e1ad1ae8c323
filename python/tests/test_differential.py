"""The comparison with PyTorch must be able to fail."""

import pytest
import torch
from differential import compare, differential

import clgems


def run(theirs, ours, x):
    differential(lambda d: compare(d, theirs, ours, x, spoil=False))()


def test_a_wrong_result_fails():
    with pytest.raises(AssertionError):
        run(torch.clone, lambda x: x.flip(0), torch.arange(3))


def test_refusals_alone_fail():
    with pytest.raises(pytest.fail.Exception, match="refused"):
        run(lambda x: x.flip(7), lambda x: x.flip(7), torch.arange(3))


def test_empty_results_alone_fail():
    with pytest.raises(pytest.fail.Exception, match="empty"):
        run(torch.clone, clgems.copy, torch.arange(0))


def test_a_mistaken_call_is_no_refusal():
    with pytest.raises(AssertionError, match="takes"):
        run(lambda x: x.flip(7), clgems.gather, torch.arange(3))
