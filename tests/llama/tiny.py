"""Tiny seeded models, and tokenizers with the pipelines of real ones."""

import itertools
import json

import torch
import transformers
from example import PROMPTS
from tokenizers import (
    AddedToken,
    Regex,
    Tokenizer,
    decoders,
    models,
    normalizers,
    processors,
    trainers,
)
from tokenizers import pre_tokenizers as splitters

VOCABULARY = 704  # more than any tokenizer here has, as in real models
SPECIALS = ["<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>"]
_WORDS = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|DIGITS| ?[^\s\p{L}\p{N}]+[\r\n]*"
    r"|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def _add_bos():
    return processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])


def _trained(size, splitter, alphabet):
    """The text is left whole where it can be, so that there are merges across every boundary that
    a pre-tokenizer draws, and a misplaced one changes the tokens."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = splitter
    trainer = trainers.BpeTrainer(
        vocab_size=size, special_tokens=SPECIALS, initial_alphabet=alphabet, show_progress=False
    )
    tokenizer.train_from_iterator([*PROMPTS.values(), "a   1\n\n2 abab 12345" * 3], trainer)
    model = json.loads(tokenizer.to_str())["model"]
    return model["vocab"], [tuple(pair) for pair in model["merges"]]


def byte_level(*steps, ignore_merges=False):
    whole = splitters.ByteLevel(add_prefix_space=False, use_regex=False)
    vocabulary, merges = _trained(600, whole, splitters.ByteLevel.alphabet())
    vocabulary["Ġunmerged"] = len(vocabulary)
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, ignore_merges=ignore_merges))
    tokenizer.pre_tokenizer = splitters.Sequence(list(steps))
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(SPECIALS)
    return tokenizer


def _split_by(digits):
    return (
        splitters.Split(Regex(_WORDS.replace("DIGITS", digits)), "isolated"),
        splitters.ByteLevel(add_prefix_space=False, use_regex=False),
    )


def llama3():
    tokenizer = byte_level(*_split_by(r"\p{N}{1,3}"), ignore_merges=True)
    tokenizer.post_processor = processors.Sequence([processors.ByteLevel(), _add_bos()])
    return tokenizer


def qwen2():
    tokenizer = byte_level(*_split_by(r"\p{N}"))
    tokenizer.normalizer = normalizers.NFC()
    return tokenizer


def sentencepiece(splitter, byte_fallback=True, fuse_unk=True):
    vocabulary, merges = _trained(400, splitters.Metaspace(split=False), [])
    vocabulary |= {f"<0x{byte:02X}>": len(vocabulary) + byte for byte in range(256)}
    options = {"unk_token": "<unk>", "byte_fallback": byte_fallback, "fuse_unk": fuse_unk}
    tokenizer = Tokenizer(models.BPE(vocabulary, merges, **options))
    tokenizer.pre_tokenizer = splitter
    tokenizer.post_processor = _add_bos()
    tokenizer.decoder = decoders.Sequence(
        [
            decoders.Replace("▁", " "),
            decoders.ByteFallback(),
            decoders.Fuse(),
            decoders.Strip(" ", 1, 0),
        ]
    )
    tokenizer.add_special_tokens(SPECIALS)
    return tokenizer


def llama2():
    tokenizer = sentencepiece(None)
    steps = [normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")]
    tokenizer.normalizer = normalizers.Sequence(steps)
    return tokenizer


def with_added_tokens(tokenizer):
    tokenizer.add_tokens(
        [
            AddedToken("<l>", lstrip=True, normalized=False),
            AddedToken("<r>", rstrip=True, normalized=False),
            AddedToken("<r>>", normalized=False),
            AddedToken("café", normalized=True),
        ]
    )
    specials = [("<s>", 1), ("</s>", 2)]
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", None, specials)
    return tokenizer


def model(family="llama", **settings):
    """Its weights are large, so that attention is sharp and every setting changes the tokens."""
    sizes = {"vocab_size": VOCABULARY, "hidden_size": 64, "intermediate_size": 96}
    sizes |= {"num_hidden_layers": 2, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.AutoConfig.for_model(family, **{**sizes, **settings})
    result = transformers.AutoModelForCausalLM.from_config(config).eval().requires_grad_(False)
    generator = torch.Generator().manual_seed(0)
    for name, parameter in result.named_parameters():
        parameter.normal_(1 if "norm" in name else 0, 0.2, generator=generator)
    return result


def _without_layers(**settings):
    """Its logits depend on the latest token alone, and its final norm keeps a one-hot vector."""
    result = model(rms_norm_eps=1e-12, **settings)
    for parameter in result.parameters():
        parameter.zero_()
    result.model.norm.weight.fill_(result.config.hidden_size**-0.5)
    return result


def reciter(tokens, **settings):
    """A model that follows each of these distinct tokens with the next."""
    assert len(set(tokens)) == len(tokens)
    result = _without_layers(**settings)
    for step, (token, following) in enumerate(itertools.pairwise(tokens)):
        result.model.embed_tokens.weight[token, step] = 1
        result.lm_head.weight[following, step] = 1
    return result


def die(logits):
    """A model that gives the same logits after any token."""
    result = _without_layers(max_position_embeddings=8192)
    result.model.embed_tokens.weight[:, 0] = 1
    result.lm_head.weight[:, 0] = logits
    return result


def save(folder, tiny_model, tokenizer, **options):
    tiny_model.save_pretrained(folder, **options)
    tokenizer.save(str(folder / "tokenizer.json"))
    return folder


def edit_json(path, change):
    contents = json.loads(path.read_text("utf-8"))
    change(contents)
    path.write_text(json.dumps(contents), "utf-8")
