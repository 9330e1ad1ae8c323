import builtins
from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, SupportsIndex, TypeAlias, TypeVar, final

from typing_extensions import Self, disjoint_base

_Bool: TypeAlias = builtins.bool
_DType: TypeAlias = dtype
_Scalar: TypeAlias = float | TensorBase
_Operand: TypeAlias = TensorBase | float
_Tensors: TypeAlias = TensorBase | Sequence[TensorBase]
_Int: TypeAlias = SupportsIndex
_Sizes: TypeAlias = _Int | Sequence[_Int]
_DTypeLike: TypeAlias = Any  # of clgems, NumPy or PyTorch
_T = TypeVar("_T", bound=TensorBase)

__version__: str

@final
class dtype:
    @property
    def name(self) -> str: ...
    @property
    def itemsize(self) -> int: ...
    @property
    def is_floating_point(self) -> _Bool: ...

DTYPES: dict[str, dtype]
bool: dtype
uint8: dtype
int8: dtype
int16: dtype
int32: dtype
int64: dtype
float16: dtype
bfloat16: dtype
float32: dtype
float64: dtype

@disjoint_base
class ContextBase:
    deterministic: _Bool
    checked: _Bool
    def synchronize(self) -> None: ...
    def clear_error(self) -> None: ...
    def counters(self) -> dict[str, int]: ...
    def trim(self) -> None: ...
    def _open(
        self,
        device: bytes,
        queue: int,
        backend: bytes,
        tuning_file: bytes,
        tuning: bytes,
        cache_dir: bytes,
        pool_limit: int,
        deterministic: _Bool | None,
        checked: _Bool | None,
        profile: bytes,
    ) -> None: ...
    def _warm_up(self, name: bytes, of: dtype, index_dtype: dtype) -> None: ...
    def _describe_device(self) -> dict[str, Any]: ...
    def _queue_handle(self) -> int: ...
    def _wait_for(self, handle: int) -> None: ...
    def _record_event(self) -> int: ...

@disjoint_base
class TensorBase:
    _peer: Any
    @property
    def context(self) -> ContextBase: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def dtype(self) -> _DType: ...
    @property
    def ndim(self) -> int: ...
    def stride(self, dim: _Int | None = None) -> Any: ...
    def size(self, dim: _Int | None = None) -> Any: ...
    def storage_offset(self) -> int: ...
    def numel(self) -> int: ...
    def is_contiguous(self) -> _Bool: ...
    def transpose(self, dim0: _Int, dim1: _Int) -> Self: ...
    def narrow(self, dim: _Int, start: _Int, length: _Int) -> Self: ...
    def select(self, dim: _Int, index: _Int) -> Self: ...
    def unsqueeze(self, dim: _Int) -> Self: ...
    def as_strided(
        self, size: _Sizes, stride: _Sizes, storage_offset: _Int | None = None
    ) -> Self: ...
    def _slice(self, dim: _Int, start: _Int | None, stop: int | None, step: int | None) -> Self: ...
    def _permute(self, dims: _Sizes) -> Self: ...
    def _expand(self, sizes: _Sizes) -> Self: ...
    def _view(self, where: str, shape: _Sizes) -> Self: ...
    def _view_dtype(self, dtype: _DTypeLike) -> Self: ...
    def _pooled_base(self) -> Self | None: ...
    def _same_view_of(self, other: Self) -> Self: ...
    def _upload(self, host: Any) -> None: ...
    def _download(self, host: Any) -> None: ...
    def _buffer_handle(self) -> int: ...

foreign_evaluators: dict[type, Any]

@final
class Formula:
    def __call__(self, /, *inputs: Any, out: Any = None, **named: Any) -> Any: ...
    def each(self, /, *inputs: Any, out: Any = None, **named: Any) -> Any: ...

def fused(inputs: str, outputs: str, body: str) -> Formula: ...
def adamw_step(
    params: _Tensors,
    grads: _Tensors,
    exp_avgs: _Tensors,
    exp_avg_sqs: _Tensors,
    step: _Int,
    *,
    lr: _Scalar = 1e-3,
    betas: tuple[_Scalar, _Scalar] = (0.9, 0.999),
    eps: _Scalar = 1e-8,
    weight_decay: _Scalar = 1e-2,
    max_exp_avg_sqs: _Tensors | None = None,
    maximize: _Bool = False,
) -> None: ...
def linspace(
    tensor_class: type[_T],
    context: ContextBase | None,
    start: _Scalar,
    end: _Scalar,
    steps: _Int,
    dtype: _DTypeLike | None,
    out: _T | None,
) -> _T: ...
def eye(
    tensor_class: type[_T],
    context: ContextBase | None,
    n: _Int,
    m: _Int,
    dtype: _DTypeLike | None,
    out: _T | None,
) -> _T: ...

class GeneratorState:
    offset: int
    def __new__(cls, seed: int, offset: int) -> Self: ...
    @property
    def seed(self) -> int: ...

def randint(out: _T, low: _Int, high: _Int | None, generator: GeneratorState) -> _T: ...
def dropout(
    out: _T | None,
    wants_mask: _Bool,
    input: _T,
    p: _Scalar,
    train: _Bool,
    generator: GeneratorState,
) -> tuple[_T, Any]: ...
def operator_names() -> list[str]: ...
def describe_devices() -> list[dict[str, Any]]: ...
def retag_dlpack(capsule: object, old_code: int, new_code: int) -> _Bool: ...
def mark_dlpack_copied(capsule: object) -> None: ...
def abandon_contexts(raises_signal: _Bool) -> None: ...
def is_dtype(given: object) -> _Bool: ...
def as_dtype(where: str, given: _DTypeLike) -> _DType: ...
def as_tensor(where: str, name: str, value: _T) -> _T: ...
def as_context(where: str, value: object) -> ContextBase: ...
def as_number(where: str, name: str, value: object) -> float: ...
def as_integer(where: str, name: str, value: object) -> int: ...
def is_operand(value: object) -> _Bool: ...
def refuse_equality(other: object) -> None: ...
def is_sequence(given: object) -> _Bool: ...
def as_tuple(given: object) -> tuple[Any, ...]: ...
def empty(
    tensor_class: type[_T], where: str, context: ContextBase, size: _Sizes, dtype: _DTypeLike
) -> _T: ...
def wrap(
    tensor_class: type[_T],
    context: ContextBase,
    lender: object,
    buffer: int,
    of: dtype,
    shape: _Sizes,
    strides: _Sizes,
    offset: int,
) -> _T: ...
def result_type(first: _DType, second: _DType) -> _DType: ...
def arange(
    tensor_class: type[_T],
    context: ContextBase | None,
    start: _Scalar,
    end: _Scalar,
    step: _Scalar,
    dtype: _DTypeLike | None,
    out: _T | None,
) -> _T: ...
def repeat_interleave(
    input: _T,
    repeats: _Int | TensorBase | None = None,
    dim: _Int | None = None,
    *,
    output_size: _Int | None = None,
    out: _T | None = None,
) -> _T: ...
def roll(input: _T, shifts: _Sizes, dims: _Sizes | None = None, *, out: _T | None = None) -> _T: ...

# Generated from the operator table by ci/generate. Do not edit from here on.
class GradInputWeightTerms(NamedTuple, Generic[_T]):
    grad_input: _T
    weight_terms: _T

class GradInputGradOther(NamedTuple, Generic[_T]):
    grad_input: _T
    grad_other: _T

class OutLogsumexp(NamedTuple, Generic[_T]):
    out: _T
    logsumexp: _T

class GradQueryGradKeyGradValue(NamedTuple, Generic[_T]):
    grad_query: _T
    grad_key: _T
    grad_value: _T

class OutOffset2BagBagSizeMaxIndices(NamedTuple, Generic[_T]):
    out: _T
    offset2bag: _T
    bag_size: _T
    max_indices: _T

class OutMeanRstd(NamedTuple, Generic[_T]):
    out: _T
    mean: _T
    rstd: _T

class GradInputGradWeightGradBias(NamedTuple, Generic[_T]):
    grad_input: _T
    grad_weight: _T
    grad_bias: _T

class OutNorms(NamedTuple, Generic[_T]):
    out: _T
    norms: _T

class GradVGradG(NamedTuple, Generic[_T]):
    grad_v: _T
    grad_g: _T

class OutMaximumLogSumTotalWeight(NamedTuple, Generic[_T]):
    out: _T
    maximum: _T
    log_sum: _T
    total_weight: _T

class OutTotalWeight(NamedTuple, Generic[_T]):
    out: _T
    total_weight: _T

class OutRstd(NamedTuple, Generic[_T]):
    out: _T
    rstd: _T

class GradInputGradWeight(NamedTuple, Generic[_T]):
    grad_input: _T
    grad_weight: _T

class OutSumRstd(NamedTuple, Generic[_T]):
    out: _T
    sum: _T
    rstd: _T

class MinMax(NamedTuple, Generic[_T]):
    min: _T
    max: _T

class ValuesIndices(NamedTuple, Generic[_T]):
    values: _T
    indices: _T

class VarMean(NamedTuple, Generic[_T]):
    var: _T
    mean: _T

class StdMean(NamedTuple, Generic[_T]):
    std: _T
    mean: _T

class QueryOutKeyOutValueOut(NamedTuple, Generic[_T]):
    query_out: _T
    key_out: _T
    value_out: _T

class ValuesInverseCounts(NamedTuple, Generic[_T]):
    values: _T
    inverse: _T
    counts: _T

def relu(input: _T | float, *, out: _T | None = None) -> _T: ...
def relu_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def threshold(
    input: _T | float, threshold: _Scalar, value: _Scalar, *, out: _T | None = None
) -> _T: ...
def threshold_backward(
    grad: _T | float, input: _Operand, threshold: _Scalar, *, out: _T | None = None
) -> _T: ...
def leaky_relu(
    input: _T | float, negative_slope: _Scalar = 0.01, *, out: _T | None = None
) -> _T: ...
def leaky_relu_backward(
    grad: _T | float,
    input: _Operand,
    negative_slope: _Scalar = 0.01,
    self_is_result: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def prelu(input: _T | float, weight: _Operand, *, out: _T | None = None) -> _T: ...
def prelu_backward(
    grad: _T | float,
    input: _Operand,
    weight: _Operand,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputWeightTerms[_T]: ...
def elu(
    input: _T | float,
    alpha: _Scalar = 1,
    scale: _Scalar = 1,
    input_scale: _Scalar = 1,
    *,
    out: _T | None = None,
) -> _T: ...
def elu_backward(
    grad: _T | float,
    alpha: _Scalar,
    scale: _Scalar,
    input_scale: _Scalar,
    is_result: _Bool,
    self_or_result: _Operand,
    *,
    out: _T | None = None,
) -> _T: ...
def sigmoid(input: _T | float, *, out: _T | None = None) -> _T: ...
def sigmoid_backward(grad: _T | float, output: _Operand, *, out: _T | None = None) -> _T: ...
def tanh_backward(grad: _T | float, output: _Operand, *, out: _T | None = None) -> _T: ...
def log_sigmoid(input: _T | float, *, out: _T | None = None) -> _T: ...
def log_sigmoid_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def softplus(
    input: _T | float, beta: _Scalar = 1, threshold: _Scalar = 20, *, out: _T | None = None
) -> _T: ...
def softplus_backward(
    grad: _T | float,
    input: _Operand,
    beta: _Scalar = 1,
    threshold: _Scalar = 20,
    *,
    out: _T | None = None,
) -> _T: ...
def silu(input: _T | float, *, out: _T | None = None) -> _T: ...
def silu_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def gelu(
    input: _T | float, approximate: Literal["none", "tanh"] = "none", *, out: _T | None = None
) -> _T: ...
def gelu_backward(
    grad: _T | float,
    input: _Operand,
    approximate: Literal["none", "tanh"] = "none",
    *,
    out: _T | None = None,
) -> _T: ...
def mish(input: _T | float, *, out: _T | None = None) -> _T: ...
def mish_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def hardtanh(
    input: _T | float, min_val: _Scalar = -1, max_val: _Scalar = 1, *, out: _T | None = None
) -> _T: ...
def hardtanh_backward(
    grad: _T | float,
    input: _Operand,
    min_val: _Scalar = -1,
    max_val: _Scalar = 1,
    *,
    out: _T | None = None,
) -> _T: ...
def hardsigmoid(input: _T | float, *, out: _T | None = None) -> _T: ...
def hardsigmoid_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def hardswish(input: _T | float, *, out: _T | None = None) -> _T: ...
def hardswish_backward(grad: _T | float, input: _Operand, *, out: _T | None = None) -> _T: ...
def hardshrink(input: _T | float, lambd: _Scalar = 0.5, *, out: _T | None = None) -> _T: ...
def hardshrink_backward(
    grad: _T | float, input: _Operand, lambd: _Scalar = 0.5, *, out: _T | None = None
) -> _T: ...
def softshrink(input: _T | float, lambd: _Scalar = 0.5, *, out: _T | None = None) -> _T: ...
def softshrink_backward(
    grad: _T | float, input: _Operand, lambd: _Scalar = 0.5, *, out: _T | None = None
) -> _T: ...
def glu(input: _T, dim: _Int = -1, *, out: _T | None = None) -> _T: ...
def glu_backward(grad: _T, input: TensorBase, dim: _Int = -1, *, out: _T | None = None) -> _T: ...
def silu_and_mul(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def silu_and_mul_backward(
    grad: _T | float,
    input: _Operand,
    other: _Operand,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradOther[_T]: ...
def gelu_and_mul(
    input: _T | float,
    other: _Operand,
    approximate: Literal["none", "tanh"] = "none",
    *,
    out: _T | None = None,
) -> _T: ...
def gelu_and_mul_backward(
    grad: _T | float,
    input: _Operand,
    other: _Operand,
    approximate: Literal["none", "tanh"] = "none",
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradOther[_T]: ...
def dropout_backward(
    grad: _T | float, mask: _Operand, scale: _Scalar, *, out: _T | None = None
) -> _T: ...
def add(input: _T | float, other: _Operand, *, alpha: _Scalar = 1, out: _T | None = None) -> _T: ...
def sub(input: _T | float, other: _Operand, *, alpha: _Scalar = 1, out: _T | None = None) -> _T: ...
def rsub(
    input: _T | float, other: _Operand, *, alpha: _Scalar = 1, out: _T | None = None
) -> _T: ...
def mul(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def square(input: _T | float, *, out: _T | None = None) -> _T: ...
def div(
    input: _T | float,
    other: _Operand,
    *,
    rounding_mode: Literal["none", "trunc", "floor"] | None = None,
    out: _T | None = None,
) -> _T: ...
def floor_divide(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def fmod(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def remainder(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def pow(input: _T | float, exponent: _Operand, *, out: _T | None = None) -> _T: ...
def neg(input: _T | float, *, out: _T | None = None) -> _T: ...
def abs(input: _T | float, *, out: _T | None = None) -> _T: ...
def sign(input: _T | float, *, out: _T | None = None) -> _T: ...
def sgn(input: _T | float, *, out: _T | None = None) -> _T: ...
def copysign(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def reciprocal(input: _T | float, *, out: _T | None = None) -> _T: ...
def sqrt(input: _T | float, *, out: _T | None = None) -> _T: ...
def rsqrt(input: _T | float, *, out: _T | None = None) -> _T: ...
def hypot(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def addcmul(
    input: _T | float,
    tensor1: _Operand,
    tensor2: _Operand,
    *,
    value: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def addcdiv(
    input: _T | float,
    tensor1: _Operand,
    tensor2: _Operand,
    *,
    value: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def lerp(input: _T | float, end: _Operand, weight: _Operand, *, out: _T | None = None) -> _T: ...
def maximum(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def minimum(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def fmax(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def fmin(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def clamp(
    input: _T | float,
    min: _Operand | None = None,
    max: _Operand | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def clamp_min(input: _T | float, min: _Operand, *, out: _T | None = None) -> _T: ...
def clamp_max(input: _T | float, max: _Operand, *, out: _T | None = None) -> _T: ...
def nextafter(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def heaviside(input: _T | float, values: _Operand, *, out: _T | None = None) -> _T: ...
def nan_to_num(
    input: _T | float,
    nan: _Scalar | None = None,
    posinf: _Scalar | None = None,
    neginf: _Scalar | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def floor(input: _T | float, *, out: _T | None = None) -> _T: ...
def ceil(input: _T | float, *, out: _T | None = None) -> _T: ...
def trunc(input: _T | float, *, out: _T | None = None) -> _T: ...
def round(input: _T | float, *, out: _T | None = None) -> _T: ...
def round_decimals(input: _T, decimals: _Int, *, out: _T | None = None) -> _T: ...
def frac(input: _T | float, *, out: _T | None = None) -> _T: ...
def scaled_dot_product_attention(
    query: _T,
    key: TensorBase,
    value: TensorBase,
    attn_mask: TensorBase | None = None,
    is_causal: _Bool = False,
    scale: _Scalar | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutLogsumexp[_T]: ...
def scaled_dot_product_attention_backward(
    grad: _T,
    query: TensorBase,
    key: TensorBase,
    value: TensorBase,
    output: TensorBase,
    logsumexp: TensorBase,
    attn_mask: TensorBase | None = None,
    is_causal: _Bool = False,
    scale: _Scalar | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradQueryGradKeyGradValue[_T]: ...
def gather_sum(
    input: _T,
    destination: TensorBase,
    rows: _Int,
    source: TensorBase | None = None,
    weight: TensorBase | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def gather_dot(
    input: _T,
    other: TensorBase,
    destination: TensorBase,
    source: TensorBase | None = None,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def embedding_bag(
    weight: _T,
    indices: TensorBase,
    offsets: TensorBase | None = None,
    mode: Literal["sum", "mean", "max"] = "sum",
    per_sample_weights: TensorBase | None = None,
    include_last_offset: _Bool = False,
    padding_idx: _Int = -1,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutOffset2BagBagSizeMaxIndices[_T]: ...
def embedding_bag_backward(
    grad: _T,
    indices: TensorBase,
    offset2bag: TensorBase,
    bag_size: TensorBase,
    maximum_indices: TensorBase,
    num_weights: _Int,
    scale_grad_by_freq: _Bool = False,
    mode: Literal["sum", "mean", "max"] = "sum",
    per_sample_weights: TensorBase | None = None,
    padding_idx: _Int = -1,
    *,
    out: _T | None = None,
) -> _T: ...
def embedding_bag_weights_backward(
    grad: _T,
    weight: TensorBase,
    indices: TensorBase,
    offset2bag: TensorBase,
    padding_idx: _Int = -1,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def bitwise_not(input: _T | float, *, out: _T | None = None) -> _T: ...
def bitwise_and(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def bitwise_or(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def bitwise_xor(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def bitwise_left_shift(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def bitwise_right_shift(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def batch_norm(
    input: _T,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    running_mean: TensorBase | None = None,
    running_var: TensorBase | None = None,
    training: _Bool = False,
    momentum: _Scalar = 0.1,
    eps: _Scalar = 1e-05,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutMeanRstd[_T]: ...
def batch_norm_backward(
    grad: _T,
    input: TensorBase,
    weight: TensorBase | None = None,
    running_mean: TensorBase | None = None,
    running_var: TensorBase | None = None,
    mean: TensorBase | None = None,
    rstd: TensorBase | None = None,
    training: _Bool = True,
    eps: _Scalar = 1e-05,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradWeightGradBias[_T]: ...
def group_norm(
    input: _T,
    num_groups: _Int,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    eps: _Scalar = 1e-05,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutMeanRstd[_T]: ...
def group_norm_backward(
    grad: _T,
    input: TensorBase,
    mean: TensorBase,
    rstd: TensorBase,
    weight: TensorBase | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradWeightGradBias[_T]: ...
def weight_norm(
    v: _T, g: TensorBase, dim: _Int = 0, *, out: Sequence[_T | Literal[False] | None] | None = None
) -> OutNorms[_T]: ...
def weight_norm_backward(
    grad: _T,
    v: TensorBase,
    g: TensorBase,
    norms: TensorBase,
    dim: _Int = 0,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradVGradG[_T]: ...
def cross_entropy(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    ignore_index: _Int = -100,
    label_smoothing: _Scalar = 0.0,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutMaximumLogSumTotalWeight[_T]: ...
def cross_entropy_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    maximum: TensorBase,
    log_sum: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    ignore_index: _Int = -100,
    label_smoothing: _Scalar = 0.0,
    total_weight: TensorBase | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def nll_loss(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    ignore_index: _Int = -100,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutTotalWeight[_T]: ...
def nll_loss_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    ignore_index: _Int = -100,
    total_weight: TensorBase | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def eq(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def ne(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def lt(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def le(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def gt(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def ge(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def isnan(input: _T | float, *, out: _T | None = None) -> _T: ...
def isinf(input: _T | float, *, out: _T | None = None) -> _T: ...
def isposinf(input: _T | float, *, out: _T | None = None) -> _T: ...
def isneginf(input: _T | float, *, out: _T | None = None) -> _T: ...
def isfinite(input: _T | float, *, out: _T | None = None) -> _T: ...
def signbit(input: _T | float, *, out: _T | None = None) -> _T: ...
def logical_not(input: _T | float, *, out: _T | None = None) -> _T: ...
def logical_and(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def logical_or(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def logical_xor(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def copy(source: _T, *, out: _T | None = None) -> _T: ...
def fill(out: _T, value: _Scalar) -> _T: ...
def cat(tensors: Sequence[_T], dim: _Int = 0, *, out: _T | None = None) -> _T: ...
def stack(tensors: Sequence[_T], dim: _Int = 0, *, out: _T | None = None) -> _T: ...
def flip(input: _T, dims: _Sizes, *, out: _T | None = None) -> _T: ...
def repeat(input: _T, repeats: _Sizes, *, out: _T | None = None) -> _T: ...
def index_select(input: _T, dim: _Int, index: TensorBase, *, out: _T | None = None) -> _T: ...
def index_add(
    input: _T,
    dim: _Int,
    index: TensorBase,
    source: TensorBase,
    *,
    alpha: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def index_copy(
    input: _T, dim: _Int, index: TensorBase, source: TensorBase, *, out: _T | None = None
) -> _T: ...
def index_fill(
    input: _T, dim: _Int, index: TensorBase, value: _Scalar, *, out: _T | None = None
) -> _T: ...
def take(input: _T, index: TensorBase, *, out: _T | None = None) -> _T: ...
def put(
    input: _T,
    index: TensorBase,
    source: TensorBase,
    accumulate: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def embedding(weight: _T, indices: TensorBase, *, out: _T | None = None) -> _T: ...
def embedding_dense_backward(
    grad: _T,
    indices: TensorBase,
    num_weights: _Int,
    padding_idx: _Int = -1,
    scale_grad_by_freq: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def index(input: _T, indices: Sequence[TensorBase | None], *, out: _T | None = None) -> _T: ...
def index_put(
    input: _T,
    indices: Sequence[TensorBase | None],
    values: TensorBase,
    accumulate: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def mse_loss(
    input: _T,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def mse_loss_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def smooth_l1_loss(
    input: _T,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    beta: _Scalar = 1.0,
    *,
    out: _T | None = None,
) -> _T: ...
def smooth_l1_loss_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    beta: _Scalar = 1.0,
    *,
    out: _T | None = None,
) -> _T: ...
def huber_loss(
    input: _T,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    delta: _Scalar = 1.0,
    *,
    out: _T | None = None,
) -> _T: ...
def huber_loss_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    reduction: Literal["none", "mean", "sum"] = "mean",
    delta: _Scalar = 1.0,
    *,
    out: _T | None = None,
) -> _T: ...
def binary_cross_entropy(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def binary_cross_entropy_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def binary_cross_entropy_with_logits(
    input: _T,
    target: TensorBase,
    weight: TensorBase | None = None,
    pos_weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def binary_cross_entropy_with_logits_backward(
    grad: _T,
    input: TensorBase,
    target: TensorBase,
    weight: TensorBase | None = None,
    pos_weight: TensorBase | None = None,
    reduction: Literal["none", "mean", "sum"] = "mean",
    *,
    out: _T | None = None,
) -> _T: ...
def where(
    condition: TensorBase, input: _T | float, other: _Operand, *, out: _T | None = None
) -> _T: ...
def masked_fill(input: _T, mask: TensorBase, value: _Scalar, *, out: _T | None = None) -> _T: ...
def masked_select(input: _T, mask: TensorBase, *, out: _T | None = None) -> _T: ...
def masked_scatter(
    input: _T, mask: TensorBase, source: TensorBase, *, out: _T | None = None
) -> _T: ...
def nonzero(input: _T, *, out: _T | None = None) -> _T: ...
def nonzero_static(
    input: _T, *, size: _Int, fill_value: _Int = -1, out: _T | None = None
) -> _T: ...
def layer_norm(
    input: _T,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    eps: _Scalar = 1e-05,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutMeanRstd[_T]: ...
def layer_norm_backward(
    grad: _T,
    input: TensorBase,
    normalized_shape: _Sizes,
    mean: TensorBase,
    rstd: TensorBase,
    weight: TensorBase | None = None,
    bias: TensorBase | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradWeightGradBias[_T]: ...
def rms_norm(
    input: _T,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    eps: _Scalar = 1e-06,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutRstd[_T]: ...
def rms_norm_backward(
    grad: _T,
    input: TensorBase,
    normalized_shape: _Sizes,
    rstd: TensorBase,
    weight: TensorBase | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradWeight[_T]: ...
def add_rms_norm(
    input: _T,
    residual: TensorBase,
    normalized_shape: _Sizes,
    weight: TensorBase | None = None,
    eps: _Scalar = 1e-06,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> OutSumRstd[_T]: ...
def add_rms_norm_backward(
    grad: _T,
    sum: TensorBase,
    normalized_shape: _Sizes,
    rstd: TensorBase,
    weight: TensorBase | None = None,
    grad_sum: TensorBase | None = None,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> GradInputGradWeight[_T]: ...
def pad(
    input: _T,
    pad: _Sizes,
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    value: _Scalar | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def pad_backward(
    grad: _T,
    sizes: _Sizes,
    pad: _Sizes,
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    *,
    out: _T | None = None,
) -> _T: ...
def matmul(input: _T, other: TensorBase, *, out: _T | None = None) -> _T: ...
def linear(
    input: _T, weight: TensorBase, bias: TensorBase | None = None, *, out: _T | None = None
) -> _T: ...
def mm(input: _T, mat2: TensorBase, *, out: _T | None = None) -> _T: ...
def bmm(input: _T, mat2: TensorBase, *, out: _T | None = None) -> _T: ...
def mv(input: _T, vec: TensorBase, *, out: _T | None = None) -> _T: ...
def addmm(
    input: _T,
    mat1: TensorBase,
    mat2: TensorBase,
    *,
    beta: _Scalar = 1,
    alpha: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def baddbmm(
    input: _T,
    batch1: TensorBase,
    batch2: TensorBase,
    *,
    beta: _Scalar = 1,
    alpha: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def addmv(
    input: _T,
    mat: TensorBase,
    vec: TensorBase,
    *,
    beta: _Scalar = 1,
    alpha: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def addr(
    input: _T,
    vec1: TensorBase,
    vec2: TensorBase,
    *,
    beta: _Scalar = 1,
    alpha: _Scalar = 1,
    out: _T | None = None,
) -> _T: ...
def uniform(out: _T, from_: _Scalar, to: _Scalar, generator: GeneratorState) -> _T: ...
def normal(out: _T, mean: _Scalar, std: _Scalar, generator: GeneratorState) -> _T: ...
def exponential(out: _T, lambd: _Scalar, generator: GeneratorState) -> _T: ...
def bernoulli(out: _T, p: _Scalar, generator: GeneratorState) -> _T: ...
def bernoulli_tensor(p: _T, generator: GeneratorState, *, out: _T | None = None) -> _T: ...
def sum(
    input: _T,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def nansum(
    input: _T,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def mean(
    input: _T,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def prod(
    input: _T,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def amax(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def amin(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def aminmax(
    input: _T,
    *,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> MinMax[_T]: ...
def max(
    input: _T,
    dim: _Int,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def min(
    input: _T,
    dim: _Int,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def argmax(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def argmin(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def any(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def all(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def count_nonzero(input: _T, dim: _Sizes | None = None, *, out: _T | None = None) -> _T: ...
def var(
    input: _T,
    dim: _Sizes | None = None,
    correction: _Scalar = 1,
    keepdim: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def std(
    input: _T,
    dim: _Sizes | None = None,
    correction: _Scalar = 1,
    keepdim: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def var_mean(
    input: _T,
    dim: _Sizes | None = None,
    correction: _Scalar = 1,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> VarMean[_T]: ...
def std_mean(
    input: _T,
    dim: _Sizes | None = None,
    correction: _Scalar = 1,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> StdMean[_T]: ...
def vector_norm(
    x: _T,
    ord: _Scalar = 2,
    dim: _Sizes | None = None,
    keepdim: _Bool = False,
    *,
    dtype: _DTypeLike | None = None,
    out: _T | None = None,
) -> _T: ...
def logsumexp(
    input: _T, dim: _Sizes | None = None, keepdim: _Bool = False, *, out: _T | None = None
) -> _T: ...
def dot(input: _T, tensor: TensorBase, *, out: _T | None = None) -> _T: ...
def trace(input: _T, *, out: _T | None = None) -> _T: ...
def equal(input: _T, other: TensorBase, *, out: _T | None = None) -> _T: ...
def rotary_embedding(
    input: _T,
    cos: TensorBase,
    sin: TensorBase,
    interleaved: _Bool = False,
    *,
    out: _T | None = None,
) -> _T: ...
def rotary_qkv(
    query: _T,
    key: TensorBase,
    value: TensorBase,
    cos: TensorBase,
    sin: TensorBase,
    interleaved: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> QueryOutKeyOutValueOut[_T]: ...
def gather(input: _T, dim: _Int, index: TensorBase, *, out: _T | None = None) -> _T: ...
def gather_backward(
    grad: _T, sizes: _Sizes, dim: _Int, index: TensorBase, *, out: _T | None = None
) -> _T: ...
def scatter(
    input: _T, dim: _Int, index: TensorBase, src: TensorBase, *, out: _T | None = None
) -> _T: ...
def scatter_value(
    input: _T, dim: _Int, index: TensorBase, value: _Scalar, *, out: _T | None = None
) -> _T: ...
def scatter_add(
    input: _T, dim: _Int, index: TensorBase, src: TensorBase, *, out: _T | None = None
) -> _T: ...
def scatter_reduce(
    input: _T,
    dim: _Int,
    index: TensorBase,
    src: TensorBase,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    *,
    include_self: _Bool = True,
    out: _T | None = None,
) -> _T: ...
def index_reduce(
    input: _T,
    dim: _Int,
    index: TensorBase,
    source: TensorBase,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    *,
    include_self: _Bool = True,
    out: _T | None = None,
) -> _T: ...
def searchsorted(
    sorted_sequence: _T,
    input: _Operand,
    out_int32: _Bool = False,
    right: _Bool = False,
    sorter: TensorBase | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def bucketize(
    input: _T | float,
    boundaries: TensorBase,
    *,
    out_int32: _Bool = False,
    right: _Bool = False,
    out: _T | None = None,
) -> _T: ...
def bincount(
    input: _T, weights: TensorBase | None = None, minlength: _Int = 0, *, out: _T | None = None
) -> _T: ...
def histc(
    input: _T, bins: _Int = 100, min: _Scalar = 0, max: _Scalar = 0, *, out: _T | None = None
) -> _T: ...
def multinomial(
    input: _T,
    num_samples: _Int,
    replacement: _Bool,
    generator: GeneratorState,
    *,
    out: _T | None = None,
) -> _T: ...
def cumsum(
    input: _T, dim: _Int, *, dtype: _DTypeLike | None = None, out: _T | None = None
) -> _T: ...
def cumprod(
    input: _T, dim: _Int, *, dtype: _DTypeLike | None = None, out: _T | None = None
) -> _T: ...
def cummax(
    input: _T, dim: _Int, *, out: Sequence[_T | Literal[False] | None] | None = None
) -> ValuesIndices[_T]: ...
def cummin(
    input: _T, dim: _Int, *, out: Sequence[_T | Literal[False] | None] | None = None
) -> ValuesIndices[_T]: ...
def logcumsumexp(input: _T, dim: _Int, *, out: _T | None = None) -> _T: ...
def select_backward(
    grad: _T, sizes: _Sizes, dim: _Int, index: _Int, *, out: _T | None = None
) -> _T: ...
def slice_backward(
    grad: _T,
    sizes: _Sizes,
    dim: _Int,
    start: _Int | None,
    end: _Int | None,
    step: _Int = 1,
    *,
    out: _T | None = None,
) -> _T: ...
def select_scatter(
    input: _T, src: TensorBase, dim: _Int, index: _Int, *, out: _T | None = None
) -> _T: ...
def slice_scatter(
    input: _T,
    src: TensorBase,
    dim: _Int = 0,
    start: _Int | None = None,
    end: _Int | None = None,
    step: _Int = 1,
    *,
    out: _T | None = None,
) -> _T: ...
def unfold_backward(
    grad: _T, sizes: _Sizes, dim: _Int, size: _Int, step: _Int, *, out: _T | None = None
) -> _T: ...
def softmax(input: _T, dim: _Int, *, out: _T | None = None) -> _T: ...
def log_softmax(input: _T, dim: _Int, *, out: _T | None = None) -> _T: ...
def softmax_backward(
    grad: _T,
    output: TensorBase,
    dim: _Int,
    input_dtype: _DTypeLike | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def log_softmax_backward(
    grad: _T,
    output: TensorBase,
    dim: _Int,
    input_dtype: _DTypeLike | None = None,
    *,
    out: _T | None = None,
) -> _T: ...
def sort(
    input: _T,
    dim: _Int = -1,
    descending: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def argsort(
    input: _T, dim: _Int = -1, descending: _Bool = False, *, out: _T | None = None
) -> _T: ...
def topk(
    input: _T,
    k: _Int,
    dim: _Int = -1,
    largest: _Bool = True,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def kthvalue(
    input: _T,
    k: _Int,
    dim: _Int = -1,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def median(input: _T, *, out: _T | None = None) -> _T: ...
def median_dim(
    input: _T,
    dim: _Int,
    keepdim: _Bool = False,
    *,
    out: Sequence[_T | Literal[False] | None] | None = None,
) -> ValuesIndices[_T]: ...
def unique(
    input: _T, *, out: Sequence[_T | Literal[False] | None] | None = None
) -> ValuesInverseCounts[_T]: ...
def unique_consecutive(
    input: _T, *, out: Sequence[_T | Literal[False] | None] | None = None
) -> ValuesInverseCounts[_T]: ...
def isin(
    elements: _T | float,
    test_elements: _Operand,
    *,
    assume_unique: _Bool = False,
    invert: _Bool = False,
    out: _T | None = None,
) -> _T: ...
def randperm(
    n: _Int, dtype: _DTypeLike, generator: GeneratorState, *, out: _T | None = None
) -> _T: ...
def exp(input: _T | float, *, out: _T | None = None) -> _T: ...
def exp2(input: _T | float, *, out: _T | None = None) -> _T: ...
def expm1(input: _T | float, *, out: _T | None = None) -> _T: ...
def log(input: _T | float, *, out: _T | None = None) -> _T: ...
def log2(input: _T | float, *, out: _T | None = None) -> _T: ...
def log10(input: _T | float, *, out: _T | None = None) -> _T: ...
def log1p(input: _T | float, *, out: _T | None = None) -> _T: ...
def logit(input: _T | float, eps: _Scalar | None = None, *, out: _T | None = None) -> _T: ...
def logaddexp(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def logaddexp2(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def xlogy(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def sin(input: _T | float, *, out: _T | None = None) -> _T: ...
def cos(input: _T | float, *, out: _T | None = None) -> _T: ...
def tan(input: _T | float, *, out: _T | None = None) -> _T: ...
def asin(input: _T | float, *, out: _T | None = None) -> _T: ...
def acos(input: _T | float, *, out: _T | None = None) -> _T: ...
def atan(input: _T | float, *, out: _T | None = None) -> _T: ...
def atan2(input: _T | float, other: _Operand, *, out: _T | None = None) -> _T: ...
def sinh(input: _T | float, *, out: _T | None = None) -> _T: ...
def cosh(input: _T | float, *, out: _T | None = None) -> _T: ...
def tanh(input: _T | float, *, out: _T | None = None) -> _T: ...
def asinh(input: _T | float, *, out: _T | None = None) -> _T: ...
def acosh(input: _T | float, *, out: _T | None = None) -> _T: ...
def atanh(input: _T | float, *, out: _T | None = None) -> _T: ...
def sinc(input: _T | float, *, out: _T | None = None) -> _T: ...
def erf(input: _T | float, *, out: _T | None = None) -> _T: ...
def erfc(input: _T | float, *, out: _T | None = None) -> _T: ...
def erfinv(input: _T | float, *, out: _T | None = None) -> _T: ...
def lgamma(input: _T | float, *, out: _T | None = None) -> _T: ...
def tril(input: _T, diagonal: _Int = 0, *, out: _T | None = None) -> _T: ...
def triu(input: _T, diagonal: _Int = 0, *, out: _T | None = None) -> _T: ...

# End of what is generated.
