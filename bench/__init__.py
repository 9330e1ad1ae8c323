"""clgems beside PyTorch, in one process and on the same data. Run `python -m bench --help`."""
