"""Each variant of the architecture and of its files, as a tiny model."""

import pytest
import safetensors.torch
import tiny
import torch
from example import PROMPTS, generate, output

PROMPT = PROMPTS["accents"]
COUNT = 16
LLAMA3_ROPE = {
    "rope_type": "llama3",
    "factor": 8.0,
    "low_freq_factor": 1.0,
    "high_freq_factor": 4.0,
    "original_max_position_embeddings": 64,
}
VARIANTS = {
    "plain": {},
    "tied embeddings": {"tie_word_embeddings": True},
    "head_dim, one key head": {"head_dim": 32, "num_key_value_heads": 1},
    "attention biases, no groups": {"attention_bias": True, "num_key_value_heads": 4},
    "MLP biases, epsilon": {"mlp_bias": True, "rms_norm_eps": 0.1},
    "llama3 rope": {"rope_parameters": {**LLAMA3_ROPE, "rope_theta": 500.0}},
    "linear rope": {"rope_parameters": {"rope_type": "linear", "factor": 4.0, "rope_theta": 1e4}},
    "Mistral": {"family": "mistral", "sliding_window": None},
    "Mistral, window in the prompt": {"family": "mistral", "sliding_window": 5},
    "Qwen2": {"family": "qwen2"},
}


@pytest.fixture(scope="module")
def tokenizer():
    return tiny.llama3()


def shortfalls(model, prompt_ids, tokens):
    """How far each token's logit is below the greatest. All zeros are greedy decoding."""
    logits = model(torch.tensor([prompt_ids + tokens[:-1]])).logits[0, -len(tokens) :]
    return logits.amax(1) - logits[range(len(tokens)), tokens]


def assert_greedy(folder, model, tokenizer, prompt=PROMPT):
    tokens = generate(folder, prompt, COUNT, "--ignore-eos")
    assert shortfalls(model, tokenizer.encode(prompt).ids, tokens).tolist() == [0] * COUNT


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_decodes_as_in_transformers(name, tmp_path, tokenizer):
    model = tiny.model(**VARIANTS[name])
    assert_greedy(tiny.save(tmp_path, model, tokenizer), model, tokenizer)


def test_the_window_starts_to_slide_while_decoding(tmp_path, tokenizer):
    model = tiny.model("mistral", sliding_window=len(tokenizer.encode(PROMPT)) + 2)
    assert_greedy(tiny.save(tmp_path, model, tokenizer), model, tokenizer)


@pytest.mark.parametrize("window", [None, 700])
def test_a_prompt_of_several_pieces_decodes_as_a_whole(window, tmp_path, tokenizer):
    model = tiny.model("mistral", sliding_window=window)
    prompt = "".join(chr(33 + number * number % 89) + "\x01" for number in range(1030))
    assert 2048 < len(tokenizer.encode(prompt)) < 2100
    assert_greedy(tiny.save(tmp_path, model, tokenizer), model, tokenizer, prompt)


def test_an_empty_prompt_starts_from_the_first_token(tmp_path, tokenizer):
    model = tiny.model()
    assert_greedy(tiny.save(tmp_path, model, tokenizer), model, tokenizer, "")


@pytest.mark.parametrize("scaling", [None, LLAMA3_ROPE, {"type": "linear", "factor": 2.0}])
def test_the_configs_of_transformers_4_are_read(scaling, tmp_path, tokenizer):
    def make_old(config):
        del config["rope_parameters"], config["head_dim"]
        config.update(rope_theta=500, rope_scaling=scaling)

    model = tiny.model(rope_parameters={**(scaling or {}), "rope_theta": 500.0})
    tiny.edit_json(tiny.save(tmp_path, model, tokenizer) / "config.json", make_old)
    assert_greedy(tmp_path, model, tokenizer)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_shards_of_16_bit_weights_are_widened_exactly(dtype, tmp_path, tokenizer):
    model = tiny.model()
    for parameter in model.parameters():
        parameter.copy_(parameter.to(dtype))
    tiny.save(tmp_path, tiny.model().to(dtype), tokenizer, max_shard_size="20KB")
    assert len(list(tmp_path.glob("*.safetensors"))) > 3
    assert_greedy(tmp_path, model, tokenizer)


def test_tied_embeddings_may_be_stored_as_the_head(tmp_path, tokenizer):
    model = tiny.model(tie_word_embeddings=True)
    file = tiny.save(tmp_path, model, tokenizer) / "model.safetensors"
    tensors = safetensors.torch.load(file.read_bytes())
    tensors["lm_head.weight"] = tensors.pop("model.embed_tokens.weight")
    tensors["model.layers.0.self_attn.rotary_emb.inv_freq"] = torch.ones(8)
    safetensors.torch.save_file(tensors, file)
    assert_greedy(tmp_path, model, tokenizer)


@pytest.mark.parametrize(("dtype", "tolerance"), [("bfloat16", 0.25), ("float16", 0.04)])
def test_in_16_bits_each_token_is_all_but_the_likeliest(dtype, tolerance, tmp_path, tokenizer):
    model = tiny.model()
    tiny.save(tmp_path, model, tokenizer)
    tokens = generate(tmp_path, PROMPT, COUNT, "--ignore-eos", "--dtype", dtype)
    assert shortfalls(model, tokenizer.encode(PROMPT).ids, tokens).max() < tolerance


def test_any_end_token_ends_the_text_unless_it_is_ignored(tmp_path, tokenizer):
    start = tokenizer.token_to_id("a")
    tiny.save(tmp_path, tiny.reciter([start, 500, 501, 502, 503], eos_token_id=503), tokenizer)
    generation = tmp_path / "generation_config.json"
    tiny.edit_json(generation, lambda file: file.update(eos_token_id=[9, 502]))
    assert generate(tmp_path, "a", 4) == [500, 501]
    assert generate(tmp_path, "a", 4, "--ignore-eos") == [500, 501, 502, 503]
    generation.unlink()
    assert generate(tmp_path, "a", 9) == [500, 501, 502]


def test_decoding_stops_where_the_context_is_full(tmp_path, tokenizer):
    tiny.save(tmp_path, tiny.model(max_position_embeddings=6), tokenizer)
    assert len(generate(tmp_path, "a", COUNT, "--ignore-eos")) == 4


def _byte_level(tokenizer, byte):
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [other for other in range(256) if other not in printable]
    return tokenizer.token_to_id(chr(byte if byte in printable else 256 + others.index(byte)))


def _fallback(tokenizer, byte):
    return tokenizer.token_to_id(f"<0x{byte:02X}>")


@pytest.mark.parametrize(
    ("make", "token_of", "space"), [(tiny.llama3, _byte_level, "Ġ"), (tiny.llama2, _fallback, "▁")]
)
def test_characters_that_span_tokens_are_printed_whole(make, token_of, space, tmp_path):
    tokenizer = make()
    # Then a stray byte, a start that is cut short, a surrogate, and a start that ends the text.
    data = "é京😀\0\n\x7f".encode() + b"\xad\xe2\x82x\xed\xa0\xf1\x90"
    words = [tokenizer.token_to_id(space), tokenizer.token_to_id("<|im_end|>"), tiny.VOCABULARY - 1]
    tokens = words + [token_of(tokenizer, byte) for byte in data]
    tiny.save(tmp_path, tiny.reciter([tokenizer.encode("a").ids[-1], *tokens]), tokenizer)
    text = output(tmp_path, "a", "--tokens", len(tokens), "--dtype", "float32")
    assert text == f"a <|im_end|>{data.decode(errors='replace')}\n"
