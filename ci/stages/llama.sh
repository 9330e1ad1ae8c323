# examples/llama against transformers, on tiny seeded models and on a real one.
need_to_build_llama
need_model
need_python
targets=llama build_tests release ""
LLAMA_PROGRAM=$work/release/examples/llama LLAMA_MODEL=$model \
    "$python" -m pytest --quiet --numprocesses "$jobs" --maxprocesses 4 --dist loadfile tests/llama
