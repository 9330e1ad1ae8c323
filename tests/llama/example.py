"""Running examples/llama. LLAMA_PROGRAM names it, and LLAMA_MODEL the folder of SmolLM2."""

import os
import re
import subprocess

PROGRAM = os.environ["LLAMA_PROGRAM"]
REAL_MODEL = os.environ["LLAMA_MODEL"]

PROMPTS = {
    "plain": "The capital of France is",
    "digits": "In 1969, 3.14159 * 27 = 84.82293, and 1,000,000 + 42 =",
    "accents": "Crème brûlée, mañana, Straße, Zoë, and a loose cafe\u0301 à la",
    "scripts": "Москва, Αθήνα, القاهرة, दिल्ली, 서울, 北京と東京は",
    "emoji": "I love 🍕 and 👩‍👩‍👧 and 🇫🇷! 😀😀😀😀",
    "white space": "  def f(x):\r\n\t\treturn  x \u00a0\u2003\u180e y\n\n\n \u3000 ",
    "special tokens": "<|im_start|>user\nWho's there? I'LL ask.<|im_end|>\n<|im_start|>assistant\n",
}


def run(folder, prompt, *options):
    """The prompt, as text or bytes, goes through a pipe, since it may be long or hold a zero."""
    return subprocess.run(
        [PROGRAM, "--file", "-", *map(str, options), folder],
        input=prompt.encode() if isinstance(prompt, str) else prompt,
        capture_output=True,
        check=False,
        timeout=600,
    )


def output(folder, prompt, *options):
    result = run(folder, prompt, *options)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
    return result.stdout.decode()


def tokenize(folder, prompt):
    return [int(word) for word in output(folder, prompt, "--tokenize").split()]


def generate(folder, prompt, count, *options):
    text = output(folder, prompt, "--ids", "--tokens", count, "--dtype", "float32", *options)
    return [int(word) for word in text.split()]


def assert_refused(pattern, folder, prompt="Hello", *options):
    result = run(folder, prompt, *options)
    message = result.stderr.decode(errors="replace")
    assert result.returncode == 1, message
    assert re.search(f"^llama: .*{pattern}", message, re.MULTILINE), message
    return result
