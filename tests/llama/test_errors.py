"""Whatever is damaged or not supported gets a message that names the cause."""

import json
import shutil

import pytest
import safetensors.torch
import tiny
import torch
from example import assert_refused, run

NORM = "model.norm.weight"


@pytest.fixture(scope="module")
def intact(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("intact"), tiny.model(), tiny.llama3())


@pytest.fixture
def folder(intact, tmp_path):
    return shutil.copytree(intact, tmp_path / "model")


def put(contents, path, value):
    """Sets the value at a path like "model.vocab". Ellipsis deletes it."""
    *parents, key = path.split(".")
    for parent in parents:
        contents = contents[parent]
    if value is ...:
        del contents[key]
    else:
        contents[key] = value


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("model_type", "gemma", 'model_type "gemma" is not supported'),
        ("hidden_act", "gelu", '"hidden_act": "gelu" is not supported'),
        ("quantization_config", {"bits": 4}, '"quantization_config".* is not supported'),
        ("use_sliding_window", True, '"use_sliding_window": true is not supported'),
        ("layer_types", ["sliding_attention"], '"sliding_attention" is not supported'),
        ("rope_interleaved", True, '"rope_interleaved": true is not supported'),
        ("partial_rotary_factor", 0.5, '"partial_rotary_factor": 0.5 is not supported'),
        ("rope_parameters.rope_type", "yarn", '"rope_type": "yarn" is not supported'),
        ("rope_parameters.rope_type", "linear", '"factor" is missing'),
        ("rope_parameters.rope_theta", -1, '"rope_theta" must be a positive number'),
        ("hidden_size", ..., '"hidden_size" is missing'),
        ("hidden_size", "64", '"hidden_size" must be a whole number, not "64"'),
        ("num_attention_heads", 0, '"num_attention_heads" must be from 1'),
        ("num_key_value_heads", 3, "is no multiple of num_key_value_heads"),
        ("head_dim", 15, "size must be even"),
        ("intermediate_size", 2**28, r"shape \[96, 64\], but config.json calls for \[268435456,"),
        ("num_hidden_layers", 3, "lack model.layers.2.input_layernorm.weight"),
        ("num_hidden_layers", 1, "holds model.layers.1.* has no use"),
        ("attention_bias", True, "lack model.layers.0.self_attn.q_proj.bias"),
        ("vocab_size", 2, "tokenizer does not match the model"),
        ("max_position_embeddings", 2, "the prompt is too long"),
    ],
)
def test_a_bad_config_is_refused(path, value, message, folder):
    tiny.edit_json(folder / "config.json", lambda config: put(config, path, value))
    assert_refused(message, folder)


def _split(regex, behavior="Isolated"):
    return {"type": "Split", "pattern": {"Regex": regex}, "behavior": behavior}


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("model.type", "Unigram", '"Unigram" is not supported'),
        ("model.dropout", 0.5, '"dropout": 0.5 is not supported'),
        ("model.end_of_word_suffix", "</w>", '"end_of_word_suffix".* is not supported'),
        ("model.vocab", [], '"vocab" must be an object'),
        ("model.vocab.zzz", -1, '"zzz" must be from 0'),
        ("model.vocab.zzz", 7, "have the same id"),
        ("model.merges", [["a", "zzz"]], 'a merge needs the token "zzz"'),
        ("model.merges", ["ab"], "does not name two tokens"),
        ("model.merges", [["a"]], '"merges" must be a longer list'),
        ("normalizer", {"type": "Lowercase"}, '"normalizer".*Lowercase.* is not supported'),
        ("pre_tokenizer", {"type": "Whitespace"}, "Whitespace.* is not supported"),
        ("pre_tokenizer", _split("a", "Removed"), '"Removed" is not supported'),
        ("pre_tokenizer", _split("(a"), "does not compile: missing closing parenthesis"),
        ("pre_tokenizer", _split("a*"), "can match nothing"),
        ("post_processor", {"type": "BertProcessing"}, "BertProcessing.* is not supported"),
        ("decoder", {"type": "WordPiece"}, "WordPiece.* is not supported"),
        ("decoder", None, '"decoder" is missing'),
        ("added_tokens", [{"id": 9, "content": "a", "single_word": True}], '"single_word"'),
        ("added_tokens", [{"content": "a"}], '"id" is missing'),
    ],
)
def test_a_bad_tokenizer_is_refused(path, value, message, folder):
    tiny.edit_json(folder / "tokenizer.json", lambda file: put(file, path, value))
    assert_refused(message, folder)


@pytest.mark.parametrize(
    ("name", "length", "message"),
    [
        ("config.json", 100, "config.json is not valid JSON"),
        ("generation_config.json", 0, "generation_config.json is not valid JSON"),
        ("tokenizer.json", -9, "tokenizer.json is not valid JSON"),
        ("model.safetensors", 0, "is truncated: it has only 0 bytes"),
        ("model.safetensors", 100, "is truncated.* header of"),
        ("model.safetensors", -1, "is truncated or damaged: .* ends at byte"),
    ],
)
def test_a_truncated_file_is_refused(name, length, message, folder):
    (folder / name).write_bytes((folder / name).read_bytes()[:length])
    assert_refused(message, folder)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_missing_file_is_named(name, folder):
    (folder / name).unlink()
    assert_refused(name, folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (lambda data: b"\xff" * 8 + data[8:], "header of 18446744073709551615 bytes"),
        (lambda data: data[:8] + b"x" + data[9:], "has a damaged header"),
        (lambda data: data + b"xy", "its last 2 bytes belong to no tensor"),
    ],
)
def test_a_file_that_is_not_safetensors_is_refused(change, message, folder):
    file = folder / "model.safetensors"
    file.write_bytes(change(file.read_bytes()))
    assert_refused(message, folder)


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("data_offsets", [0, 2**62], f"{NORM} ends at byte {2**62}"),
        ("data_offsets", [-256, 0], '"data_offsets" must be from 0'),
        ("data_offsets", [256, 0], '"data_offsets" must be from 256'),
        ("data_offsets", [0, 256], "overlaps another tensor"),
        ("shape", [8, 8], rf"{NORM} has the shape \[8, 8\], but config.json calls for \[64\]"),
        ("dtype", "F16", f"{NORM} has 256 bytes, but its shape and dtype make 128"),
        ("dtype", "I32", "the dtype I32, which is not supported"),
    ],
)
def test_a_bad_header_is_refused(key, value, message, folder):
    file = folder / "model.safetensors"
    data = file.read_bytes()
    end = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:end])
    header[NORM][key] = value
    text = json.dumps(header).encode()
    file.write_bytes(len(text).to_bytes(8, "little") + text + data[end:])
    assert_refused(message, folder)


@pytest.mark.parametrize(
    ("shard", "message"),
    [
        ("absent.safetensors", "cannot read .*absent.safetensors"),
        ("../model.safetensors", "is not a file of the folder"),
        ("second.safetensors", "which another shard holds too"),
    ],
)
def test_a_bad_index_is_refused(shard, message, folder):
    (folder / "model.safetensors").rename(folder / "first.safetensors")
    shutil.copy(folder / "first.safetensors", folder / "second.safetensors")
    index = {"weight_map": {NORM: "first.safetensors", "other": shard}}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    assert_refused(message, folder)


@pytest.mark.parametrize(
    ("value", "options"),
    [
        (torch.nan, ["--dtype", "float32"]),
        (torch.nan, ["--dtype", "bfloat16", "--temperature", 1]),
        (1e6, ["--dtype", "float16"]),
    ],
)
def test_logits_that_are_not_finite_give_no_tokens(value, options, folder):
    file = folder / "model.safetensors"
    tensors = safetensors.torch.load(file.read_bytes())
    tensors[NORM][3] = value
    safetensors.torch.save_file(tensors, file)
    assert assert_refused("logits are not finite", folder, "Hello", *options).stdout == b""


@pytest.mark.parametrize(
    "bad", [b"\xff", b"\x80", b"\xe4\xba", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"]
)
def test_a_prompt_must_be_utf8(bad, intact):
    assert_refused("not valid UTF-8 at offset 3", intact, "aé".encode() + bad)


def test_an_index_may_list_a_tensor_that_is_gone(folder):
    (folder / "model.safetensors").rename(folder / "first.safetensors")
    index = {"weight_map": dict.fromkeys([NORM, "rotary_emb.inv_freq"], "first.safetensors")}
    (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    assert len(run(folder, "a", "--ids", "--ignore-eos", "--tokens", "2").stdout.split()) == 2


@pytest.mark.parametrize(
    ("key", "token", "message"),
    [
        ("-1", {"content": "<a>"}, 'the key "-1" of an added token is no id'),
        ("x", {"content": "<a>"}, 'the key "x" of an added token is no id'),
        ("100", {"content": "<a>"}, '"<a>" has the id of'),
        ("9000", {"content": "<a>", "lstrip": "yes"}, '"lstrip" must be true or false'),
    ],
)
def test_a_bad_token_in_the_settings_is_refused(key, token, message, folder):
    (folder / "tokenizer_config.json").write_text(
        json.dumps({"added_tokens_decoder": {key: token}})
    )
    assert_refused(f"tokenizer_config.json: {message}", folder)


def test_a_tokenizer_that_git_did_not_fetch_is_named(folder):
    (folder / "tokenizer.json").write_text("version https://git-lfs.github.com/spec/v1\n")
    assert_refused("tokenizer.json looks like a Git LFS pointer", folder)


def test_another_family_is_named_before_its_tokenizer(folder):
    (folder / "tokenizer.json").write_text("{}")
    (folder / "config.json").write_text('{"model_type": "gemma3_text"}')
    assert_refused("gemma3_text", folder)


def test_normalizing_refuses_an_endless_run_of_marks(tmp_path):
    tiny.qwen2().save(str(tmp_path / "tokenizer.json"))
    assert_refused("combining marks in a row", tmp_path, "a" + "\u0301\u0323" * 501, "--tokenize")


def test_an_empty_prompt_needs_a_token_to_start_from(folder):
    tiny.edit_json(folder / "tokenizer.json", lambda file: put(file, "post_processor", None))
    assert_refused("the prompt is empty", folder, "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--tokens", "0"], "--tokens takes a whole number from 1"),
        (["--seed", "-1"], "--seed takes a whole number"),
        (["--temperature", "nan"], "--temperature takes a number"),
        (["--top-p", "0.5"], "without a --temperature"),
        (["--dtype", "int8"], "--dtype takes float32"),
        (["--device", "no such device"], "no such device"),
        (["--file", "/"], "cannot read /"),
        (["one too many"], "give a folder"),
    ],
)
def test_a_bad_option_is_refused(options, message, intact):
    assert_refused(message, intact, "Hello", *options)
