"""SmolLM2-135M-Instruct, in float32, against transformers' greedy decoding."""

import re

import pytest
import torch
import transformers
from example import PROMPTS, REAL_MODEL, generate, run, tokenize

COUNT = 32


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained(REAL_MODEL)


@pytest.fixture(scope="module")
def continuation():
    model = transformers.AutoModelForCausalLM.from_pretrained(REAL_MODEL, dtype=torch.float32)

    def greedy(ids, **options):
        tokens = torch.tensor([ids])
        mask = torch.ones_like(tokens)
        options |= {"attention_mask": mask, "max_new_tokens": COUNT, "do_sample": False}
        return model.generate(tokens, **options)[0, len(ids) :].tolist()

    return greedy


@pytest.mark.parametrize("name", [name for name in PROMPTS if name != "plain"])
def test_the_greedy_tokens_are_the_same(name, tokenizer, continuation):
    ids = tokenizer(PROMPTS[name]).input_ids
    assert tokenize(REAL_MODEL, PROMPTS[name]) == ids
    expected = [token for token in continuation(ids) if token != tokenizer.eos_token_id]
    assert generate(REAL_MODEL, PROMPTS[name], COUNT) == expected


def test_the_demo_prints_the_prompt_and_goes_on_past_an_end_token(tokenizer, continuation):
    prompt = PROMPTS["plain"]
    expected = continuation(tokenizer(prompt).input_ids, eos_token_id=None)
    result = run(REAL_MODEL, prompt, "--tokens", COUNT, "--ignore-eos", "--dtype", "float32")
    assert result.stdout.decode() == f"{prompt}{tokenizer.decode(expected)}\n"
    report = rf"Device: .+, in float32\n.*Decoding: {COUNT} tokens, [\d.]+ tokens per second"
    assert re.search(report, result.stderr.decode(), re.DOTALL)
