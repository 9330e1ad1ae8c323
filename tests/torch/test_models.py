"""Stock models of transformers and PyG, with no fallback, against the CPU."""

import copy
import os

import pytest
import torch
import torch_geometric.nn
import transformers
from support import on_both

WORDS = 96
SIZES = {
    "vocab_size": WORDS,
    "hidden_size": 32,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.2,  # so that no two tokens are near a tie
    "pad_token_id": 0,
    "bos_token_id": 1,
    "eos_token_id": None,
}
DECODERS = {
    "llama": {"num_key_value_heads": 2},
    "gpt2": {},
    "mixtral": {
        "num_key_value_heads": 2,
        "num_local_experts": 4,
        "experts_implementation": "eager",
    },
    "qwen3_moe": {"num_key_value_heads": 2, "num_experts": 4, "num_experts_per_tok": 2},
}
TOLERANCES = {"rtol": 1e-4, "atol": 1e-4}


def make(kind, name, **options):
    """In evaluation mode, so without dropout."""
    return kind.from_config(transformers.AutoConfig.for_model(name, **SIZES, **options)).eval()


def padded_text():
    tokens = torch.randint(2, WORDS, (3, 7))
    tokens[0, :3] = 0
    return tokens


def train(model, loss_of):
    """The losses of two steps, and the gradients of the second."""
    optimizer = torch.optim.AdamW(model.parameters(), eps=1e-3)
    losses = []
    for _ in range(2):
        optimizer.zero_grad()
        losses.append(loss_of(model))
        losses[-1].backward()
        optimizer.step()
    return losses, [p.grad for p in model.parameters() if p.grad is not None]


@pytest.mark.parametrize("name", DECODERS)
def test_a_decoder_generates_and_trains(name):
    model = make(transformers.AutoModelForCausalLM, name, **DECODERS[name])

    def run(tokens):
        own = copy.deepcopy(model).to(tokens.device)
        text = {"input_ids": tokens, "attention_mask": (tokens != 0).long()}
        labels = tokens.masked_fill(tokens.roll(1, 1) * tokens == 0, -100)
        generated = own.generate(**text, max_new_tokens=5)
        return generated, train(own, lambda m: m(**text, labels=labels).loss)

    on_both(run, padded_text(), **TOLERANCES)


def test_beams_match_and_samples_repeat_with_their_seed():
    model = make(transformers.AutoModelForCausalLM, "llama")
    tokens = torch.randint(2, WORDS, (2, 5))
    on_both(lambda x: model.to(x.device).generate(x, max_new_tokens=4, num_beams=3), tokens)
    samples = []
    for seed in (1, 1, 2):
        torch.manual_seed(seed)
        options = {"do_sample": True, "top_k": 30, "top_p": 0.95, "max_new_tokens": 8}
        samples.append(model.generate(tokens.opencl(), **options).tolist())
    assert samples[0] == samples[1] != samples[2]


def test_bert_trains():
    model = make(transformers.AutoModelForSequenceClassification, "bert")

    def run(tokens, labels):
        own = copy.deepcopy(model).to(tokens.device)
        return train(own, lambda m: m(tokens, (tokens != 0).long(), labels=labels).loss)

    on_both(run, padded_text(), torch.tensor([1, 0, 1]), **TOLERANCES)


@pytest.mark.parametrize("layer", ["GCNConv", "GATConv", "SAGEConv"])
def test_a_graph_network_trains(layer):
    model = getattr(torch_geometric.nn, layer)(6, 5)

    def run(nodes, edges, labels):
        own = copy.deepcopy(model).to(nodes.device)
        return train(own, lambda m: torch.nn.functional.cross_entropy(m(nodes, edges), labels))

    on_both(run, torch.randn(40, 6), torch.randint(40, (2, 150)), torch.randint(5, (40,)))


@pytest.mark.skipif("LLAMA_MODEL" not in os.environ, reason="LLAMA_MODEL names SmolLM2's folder")
def test_a_pretrained_model_generates_the_cpus_tokens():
    folder = os.environ["LLAMA_MODEL"]
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    prompt = transformers.AutoTokenizer.from_pretrained(folder)(
        "Water boils at", return_tensors="pt"
    )
    on_both(lambda x: model.to(x.device).generate(x, max_new_tokens=24), prompt.input_ids)
    assert model.lm_head.weight is model.model.embed_tokens.weight
