# The PyTorch device, built as at a user's first import: its features, models, and a sample of OpInfo.
need_torch_device
need_model
LLAMA_MODEL=$model run_pytest tests/torch
