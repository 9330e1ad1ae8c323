"""The example's tokens against those that transformers gets from the same tokenizer.json."""

import json
import random

import pytest
import tiny
import transformers
from example import PROMPTS, REAL_MODEL, run, tokenize
from tokenizers import pre_tokenizers as splitters

_FRAGMENTS = [
    *"abAZ019 \t\n\r'.,<>|▁é½²٣ſ京😀\0\x1c\x85\u00a0\u0301\u0323\u1100\u1161\u180e\u2028\u212b",
    *["   ", "\n\n", "'s", "'LL", "the", " unmerged", "12345", "café", "cafe\u0301", "<0x41>"],
    *["<l>", "<r>", "<|im_", *tiny.SPECIALS],
]


def _jumble(seed, length):
    return "".join(random.Random(seed).choices(_FRAGMENTS, k=length))


TEXTS = [*PROMPTS.values(), "", " ", " a", "<s>a", "a<s> b</s>", _jumble(0, 20_000)]
PIPELINES = {
    "SmolLM2": lambda: tiny.byte_level(
        splitters.Digits(individual_digits=True), splitters.ByteLevel(add_prefix_space=False)
    ),
    "runs of digits, prefix space": lambda: tiny.byte_level(
        splitters.Digits(), splitters.ByteLevel(add_prefix_space=True)
    ),
    "Llama 3": tiny.llama3,
    "Qwen2": tiny.qwen2,
    "Qwen2 with added tokens": lambda: tiny.with_added_tokens(tiny.qwen2()),
    "Llama 2": tiny.llama2,
    "Llama 2 with added tokens": lambda: tiny.with_added_tokens(tiny.llama2()),
    "Mistral": lambda: tiny.sentencepiece(splitters.Metaspace("▁", "first", split=False)),
    "split, fused unknowns": lambda: tiny.sentencepiece(splitters.Metaspace(), byte_fallback=False),
    "no prefix, single unknowns": lambda: tiny.sentencepiece(
        splitters.Metaspace("▁", "never"), byte_fallback=False, fuse_unk=False
    ),
}


def assert_same_tokens(folder, texts):
    theirs = transformers.PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json")
    for text in texts:
        assert tokenize(folder, text) == theirs(text).input_ids, text[:100]


@pytest.mark.parametrize("name", PIPELINES)
def test_each_pipeline_gives_the_same_tokens(name, tmp_path):
    PIPELINES[name]().save(str(tmp_path / "tokenizer.json"))
    assert_same_tokens(tmp_path, TEXTS)


def test_the_real_tokenizer_gives_the_same_tokens():
    assert_same_tokens(REAL_MODEL, TEXTS)


def test_a_file_that_is_not_legacy_marks_only_the_start_of_the_prompt(tmp_path):
    tiny.llama2().save(str(tmp_path / "tokenizer.json"))
    settings = {"tokenizer_class": "LlamaTokenizer", "legacy": False}
    (tmp_path / "tokenizer_config.json").write_text(json.dumps(settings))
    theirs = transformers.AutoTokenizer.from_pretrained(tmp_path)
    for text in " the", "the", "a</s>\nthe<s> a", "<s>a":
        assert tokenize(tmp_path, text) == theirs(text).input_ids, text


def test_a_token_may_be_added_in_the_settings_alone(tmp_path):
    tokenizer = tiny.qwen2()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    number = tokenizer.get_vocab_size()
    added = {number: {"content": "<tool>", "special": True, "normalized": False}}
    (tmp_path / "tokenizer_config.json").write_text(json.dumps({"added_tokens_decoder": added}))
    theirs = transformers.PreTrainedTokenizerFast.from_pretrained(tmp_path)("a<tool>b").input_ids
    assert number in theirs
    assert tokenize(tmp_path, "a<tool>b") == theirs


def test_a_token_that_only_the_settings_rename_gives_a_warning(tmp_path):
    tokenizer = tiny.qwen2()
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    name = tiny.SPECIALS[0]
    number = tokenizer.token_to_id(name)
    for text, warns in (name, False), ("<tool>", True):
        settings = {"added_tokens_decoder": {number: {"content": text}}}
        (tmp_path / "tokenizer_config.json").write_text(json.dumps(settings))
        result = run(tmp_path, name, "--tokenize")
        assert result.stdout.split() == [b"%d" % number]
        assert (f'"{text}" has the id of "{name}"' in result.stderr.decode()) == warns


def test_a_folder_that_transformers_saved_is_read(tmp_path):
    theirs = transformers.PreTrainedTokenizerFast(tokenizer_object=tiny.llama2())
    theirs.save_pretrained(tmp_path)
    assert json.loads((tmp_path / "tokenizer_config.json").read_text())["model_max_length"] > 2**64
    assert tokenize(tmp_path, "the 12 cafés") == theirs("the 12 cafés").input_ids


def test_older_files_are_read_too(tmp_path):
    def make_old(file):
        file["model"]["merges"] = [" ".join(pair) for pair in file["model"]["merges"]]
        file["pre_tokenizer"] = {"type": "Metaspace", "replacement": "▁", "add_prefix_space": True}

    tiny.sentencepiece(None).save(str(tmp_path / "tokenizer.json"))
    tiny.edit_json(tmp_path / "tokenizer.json", make_old)
    assert_same_tokens(tmp_path, TEXTS)


@pytest.mark.parametrize("name", ["SmolLM2", "Llama 3", "Llama 2"])
def test_a_prompt_of_a_megabyte_ends(name, tmp_path):
    """In quadratic time, one long word or this many short ones would take hours."""
    PIPELINES[name]().save(str(tmp_path / "tokenizer.json"))
    assert_same_tokens(tmp_path, ["ab" * 200_000 + " " * 200_000 + "a 1<" * 100_000])


def test_a_byte_without_a_token_is_left_out_with_a_warning():
    result = run(REAL_MODEL, "a\x04b", "--tokenize")
    assert result.stdout.split() == [b"81", b"82"]
    assert b"cannot spell 1 of" in result.stderr
