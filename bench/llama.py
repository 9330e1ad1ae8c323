"""Times examples/llama beside transformers, decoding one sequence with random weights.

On a GPU both compute in bfloat16, and transformers' step is replayed as one CUDA graph.
On a CPU both compute in float32, on all cores. Nothing is downloaded.
"""

from __future__ import annotations

import argparse
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

PROMPT = "Sixteen letters."  # a token each
_COMMON = {"max_position_embeddings": 8192, "rms_norm_eps": 1e-5, "tie_word_embeddings": True}
SHAPES: dict[str, dict[str, Any]] = {
    # SmolLM2-135M
    "135M": {
        "vocab_size": 49152,
        "hidden_size": 576,
        "intermediate_size": 1536,
        "num_hidden_layers": 30,
        "num_attention_heads": 9,
        "num_key_value_heads": 3,
    },
    # Llama-3.2-1B
    "1B": {
        "vocab_size": 128256,
        "hidden_size": 2048,
        "intermediate_size": 8192,
        "num_hidden_layers": 16,
        "num_attention_heads": 32,
        "num_key_value_heads": 8,
    },
}


def write_folder(folder: Path, name: str, device: str) -> None:
    """Random weights in bfloat16, and a tokenizer that has only the bytes."""
    torch.manual_seed(0)
    config = transformers.LlamaConfig(**SHAPES[name], **_COMMON)
    with torch.device(device):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    model.save_pretrained(folder)
    letters = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
    vocabulary = {letter: number for number, letter in enumerate(letters)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, []))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = tokenizers.decoders.ByteLevel()
    tokenizer.save(str(folder / "tokenizer.json"))


def run_example(program: Path, folder: Path, device: str, count: int) -> tuple[float, str]:
    """Tokens per second, and the device and dtype that the example names."""
    options = ["--device", device, "--tokens", str(count), "--ignore-eos", "--ids"]
    command = [str(program), *options, str(folder), PROMPT]
    report = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    found = re.search(r"Device: ([^\n]+).* ([\d.]+) tokens per second\n$", report, re.DOTALL)
    if not found:
        raise SystemExit(report)
    return float(found[2]), found[1]


def _rate(step: Callable[[], Any], count: int, token: Any) -> float:
    """As in the example, the first token came with the prompt, and is not counted."""
    token.item()
    start = time.perf_counter()
    for _ in range(count - 1):
        step()
    token.item()
    return (count - 1) / (time.perf_counter() - start)


def eager_rate(model: Any, prompt: Any, count: int) -> float:
    """A bare loop, which spares transformers the bookkeeping of `generate`."""
    cache = transformers.DynamicCache(config=model.config)
    token = model(prompt, past_key_values=cache, logits_to_keep=1).logits.argmax(-1)
    return _rate(
        lambda: token.copy_(model(token, past_key_values=cache).logits.argmax(-1)), count, token
    )


def graph_rate(model: Any, prompt: Any, count: int) -> float:
    """The token and its position stay on the device, and the host never waits between steps."""
    capacity = prompt.shape[1] + count + 1
    cache = transformers.StaticCache(config=model.config, max_cache_len=capacity)
    token = model(prompt, past_key_values=cache, logits_to_keep=1).logits.argmax(-1)
    position = torch.full_like(token, prompt.shape[1])
    places = torch.arange(capacity, device=token.device).view(1, 1, 1, -1)

    def step() -> None:
        mask = places <= position
        result = model(token, attention_mask=mask, position_ids=position, past_key_values=cache)
        token.copy_(result.logits.argmax(-1))
        position.add_(1)

    step()  # its libraries start up at their first call, which cannot be captured
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    graph.replay()
    return _rate(graph.replay, count, token)


def compare(name: str, folder: Path, options: argparse.Namespace) -> None:
    on_gpu = options.device == "gpu"
    device, dtype = ("cuda", torch.bfloat16) if on_gpu else ("cpu", torch.float32)
    if not (folder / "tokenizer.json").exists():
        write_folder(folder, name, device)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype).to(device)
    tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
    prompt = torch.tensor([tokenizer.encode(PROMPT).ids], device=device)

    # They take turns, since a host's speed drifts.
    ours, theirs, used = 0.0, 0.0, ""
    for _ in range(options.repeats):
        rate, used = run_example(options.program, folder, options.device, options.tokens)
        ours = max(ours, rate)
        with torch.no_grad():
            rate = (graph_rate if on_gpu else eager_rate)(model, prompt, options.tokens)
        theirs = max(theirs, rate)
    print(f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} | {used} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.llama", description=__doc__)
    parser.add_argument("program", type=Path, help="such as build/demo/examples/llama")
    device = "gpu" if torch.cuda.is_available() else "cpu"
    parser.add_argument("--device", choices=["gpu", "cpu"], default=device)
    parser.add_argument("--models", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--tokens", type=int, default=128, help="how many each run decodes")
    parser.add_argument("--repeats", type=int, default=3, help="the best run counts")
    parser.add_argument("--keep", type=Path, help="a folder for the models, to use them again")
    options = parser.parse_args()
    if options.tokens < 2 or options.repeats < 1:
        parser.error("it takes at least two tokens and one run")
    options.program = options.program.resolve()

    transformers.logging.disable_progress_bar()
    torch.set_num_threads(os.cpu_count() or 1)
    print(f"PyTorch {torch.__version__}, transformers {transformers.__version__}\n")
    print("| Model | clgems, tokens/s | transformers, tokens/s | Ratio | Device |")
    print("| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.models:
            compare(name, (options.keep or Path(scratch)) / name, options)


if __name__ == "__main__":
    main()
