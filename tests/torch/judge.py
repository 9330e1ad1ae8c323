"""Judges the device by an entry of PyTorch's own OpInfo list, against the CPU."""

import re
import warnings

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

DTYPES = {
    "float32": torch.float32,
    "gradient": torch.float32,
    "bfloat16": torch.bfloat16,
    "float16": torch.float16,
    "int64": torch.int64,
    "bool": torch.bool,
}
PASSES, REFUSED, NO_SAMPLES = "yes", "no", "-"
# Relative to an element, and to the largest of its tensor or 0.1, since terms may cancel.
TOLERANCES = {
    torch.float64: (1e-5, 1e-6),
    torch.float32: (1e-5, 1e-6),
    torch.float16: (2e-3, 1e-3),
    torch.bfloat16: (1.6e-2, 8e-3),
}

# What is random, or undefined, or not dense.
LEFT_OUT = re.compile(
    r"bernoulli|cauchy|exponential|geometric|log_normal|multinomial|normal|uniform|rand.*|.*lowrank"
    r"|nn.functional.(.*dropout.*|rrelu|fractional_max_pool.*|multi_head_attention_forward)"
    r"|(new_)?empty.*|(to_)?sparse.*|jiterator.*"
)
TIES = {"argsort": 1, "kthvalue": 2, "mode": 1, "sort": 1, "topk": 2}  # the position of `dim`
# For 16 bits, only the CPU rounds their statistics.
WIDE_STATISTICS = ["native_batch_norm", "_native_batch_norm_legit", "native_layer_norm"]

ENTRIES = {
    op.full_name: op
    for op in op_db
    if not LEFT_OUT.fullmatch(op.name) and torch.float32 in op.supported_dtypes("cpu")
}


def copy_to(device, value):
    """A tensor keeps its place in its storage, which some operators read beyond it."""
    if isinstance(value, torch.Tensor):
        storage = value.untyped_storage()
        copy = torch.UntypedStorage(storage.nbytes(), device=device).copy_(storage)
        tensor = torch.empty(0, dtype=value.dtype, device=device)
        tensor.set_(copy, value.storage_offset(), value.shape, value.stride())
        return tensor.requires_grad_(value.requires_grad)
    is_device = isinstance(value, str | torch.device) and str(value).startswith(("cpu", "cuda"))
    return device if is_device else value


def widen(value):
    if isinstance(value, torch.Tensor) and value.is_floating_point():
        return value.detach().double().requires_grad_(value.requires_grad)
    return torch.float64 if isinstance(value, torch.dtype) and value.is_floating_point else value


def arguments(op, sample, convert):
    args, kwargs = tree_map(convert, ((sample.input, *sample.args), sample.kwargs))
    if op.name == "tensor_split":  # its positions must stay on the host
        args = (args[0], *sample.args)
    return args, kwargs


def pointed_at(op, args, kwargs, indices):
    """The elements at an operator's indices, which may be those of any of several equal ones."""
    position = TIES[op.name]
    dim = kwargs.get("dim", args[position] if len(args) > position else -1)
    return args[0].gather(dim, indices.unsqueeze(dim) if indices.dim() < args[0].dim() else indices)


def settled(op, args, kwargs, result):
    """The result, without what PyTorch leaves to each device."""
    if op.name in TIES and not kwargs.get("stable"):
        *values, indices = tree_leaves(result)
        return *values, pointed_at(op, args, kwargs, indices)
    if op.name in WIDE_STATISTICS:
        return [x.to(args[0].dtype) for x in result]
    return result


def plain(op, sample, args, kwargs):
    return settled(op, args, kwargs, op(*args, **kwargs))


def with_out(op, sample, args, kwargs):
    """Into tensors that are empty, and so are resized."""
    out = tree_map(lambda x: x.new_empty(0), op(*args, **kwargs))
    op(*args, **kwargs, out=out if isinstance(out, torch.Tensor) else tuple(out))
    return settled(op, args, kwargs, out)


def in_place(op, sample, args, kwargs):
    op.inplace_variant(*args, **kwargs)
    return args[0]


def gradient(op, sample, args, kwargs):
    """Of the results' sum under seeded weights, for every input that has one."""
    results = sample.output_process_fn_grad(op(*args, **kwargs))
    results, inputs = (
        [x for x in tree_leaves(tree) if isinstance(x, torch.Tensor) and x.requires_grad]
        for tree in (results, (args, kwargs))
    )
    generator = torch.Generator().manual_seed(0)
    weights = [torch.randn(x.shape, generator=generator).to(x.dtype).to(x.device) for x in results]
    return torch.autograd.grad(results, inputs, weights, materialize_grads=True)


def forms(op, mode, sample):
    if mode == "gradient":
        return [gradient] if op.supports_autograd else []
    if mode != "float32":
        return [plain]
    works_in_place = bool(op.inplace_variant) and not sample.broadcasts_input
    return [plain] + [with_out] * op.supports_out + [in_place] * works_in_place


def samples(op, mode):
    if DTYPES[mode] not in op.supported_dtypes("cpu"):
        return
    torch.manual_seed(0)
    for sample in op.sample_inputs("cpu", DTYPES[mode], requires_grad=mode == "gradient"):
        # PyTorch gives each kind of device another precision for these.
        is_by_device = getattr(sample.kwargs.get("options"), "acc_policy", "") == "auto"
        if not sample.kwargs.get("dropout_p") and not (is_by_device and DTYPES[mode].itemsize < 4):
            yield sample
            yield sample.noncontiguous()


def error_of(found, expected):
    """Zero where both are the same infinity or NaN, and infinite where only one is."""
    same = (found == expected) | (found.isnan() & expected.isnan())
    return (found - expected).abs().nan_to_num(torch.inf, torch.inf).masked_fill(same, 0)


def assert_near(found, expected, exact, slack):
    """Each element is near the CPU's, or no further from the float64 result than the CPU's are."""
    relative, absolute = TOLERANCES[expected.dtype]
    found, expected = found.double(), expected.double()
    size = expected.abs().nan_to_num(0, 0)
    allowed = slack * (relative * size + absolute * size.max().clamp_min(0.1))
    is_near = error_of(found, expected) <= allowed
    if not is_near.all():
        precise = exact().double()
        their_error = error_of(expected, precise).nan_to_num(0, 0).max()
        is_near |= error_of(found, precise) <= allowed + 2 * their_error
    assert is_near.all(), f"got {found[~is_near][:6]}, but the CPU {expected[~is_near][:6]}"


def assert_same(found, expected, exact, slack):
    if not isinstance(expected, torch.Tensor):
        assert found == expected or (found != found and expected != expected), (found, expected)
        return
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    found, expected = found.detach().cpu(), expected.detach()
    if expected.dtype in TOLERANCES and expected.numel():
        assert_near(found, expected, exact, slack)
    else:
        torch.testing.assert_close(found, expected, equal_nan=True)


def outcome(op, form, sample, convert):
    return tree_leaves(form(op, sample, *arguments(op, sample, convert)))


def compare(op, form, sample):
    """Whether the CPU takes the sample. If so, the device must give the same."""
    try:
        expected = outcome(op, form, sample, lambda x: copy_to("cpu", x))
    except Exception:
        return False
    found = outcome(op, form, sample, lambda x: copy_to("opencl", x))
    assert len(found) == len(expected)
    slack = 20 if form is gradient else 1  # a gradient is often the difference of larger terms
    for k, pair in enumerate(zip(found, expected, strict=True)):
        assert_same(*pair, lambda k=k: outcome(op, form, sample, widen)[k].detach(), slack)
    return True


def is_refusal(error):
    return isinstance(error, NotImplementedError) and re.match(r"aten::.*FALLBACK=1", str(error))


def judge(op, mode):
    """Raises if any sample is wrong, also after another was refused."""
    verdicts = set()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        for sample in samples(op, mode):
            for form in forms(op, mode, sample):
                try:
                    verdicts.add(PASSES if compare(op, form, sample) else NO_SAMPLES)
                except Exception as error:
                    if not is_refusal(error):
                        error.add_note(f"{mode}, {form.__name__}: {sample.summary()}")
                        raise
                    verdicts.add(REFUSED)
    return REFUSED if REFUSED in verdicts else PASSES if PASSES in verdicts else NO_SAMPLES
