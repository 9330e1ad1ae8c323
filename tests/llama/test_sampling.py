"""Sampling, on a model whose logits never change."""

import pytest
import tiny
import torch
import transformers
from example import generate

DRAWS = 600
LOGITS = torch.full([tiny.VOCABULARY], -30.0)
LOGITS[[700, 9, 333, 40, 41, 512]] = torch.tensor([3.0, 2.6, 2.2, 1.7, 1.3, 1.0])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("die"), tiny.die(LOGITS), tiny.llama3())


@pytest.mark.parametrize(
    ("temperature", "top_k", "top_p"), [(0.5, 0, 1), (2, 3, 1), (1, 0, 0.8), (3, 4, 0.7)]
)
def test_tokens_are_drawn_with_the_probabilities_of_transformers(temperature, top_k, top_p, folder):
    scores = LOGITS[None] / temperature
    scores = transformers.TopKLogitsWarper(top_k or tiny.VOCABULARY)(None, scores)
    expected = DRAWS * transformers.TopPLogitsWarper(top_p)(None, scores)[0].softmax(0)
    options = ("--temperature", temperature, "--top-k", top_k, "--top-p", top_p)
    counts = torch.tensor(generate(folder, "a", DRAWS, *options)).bincount(minlength=len(LOGITS))
    assert ((counts - expected).abs() <= 4 * expected.sqrt()).all()


def test_the_seed_decides_the_tokens(folder):
    first, again, other = (
        generate(folder, "a", 24, "--temperature", 1, "--seed", seed) for seed in (5, 5, 6)
    )
    assert first == again != other


def test_the_least_temperature_is_greedy(folder):
    assert generate(folder, "a", 8, "--temperature", "1e-300") == [700] * 8
