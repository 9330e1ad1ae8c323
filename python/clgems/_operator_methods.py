# Generated from the operator table by ci/generate. Do not edit.
"""The tensor's methods that are operators, in place or not."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from clgems import _core
from clgems._core import TensorBase

if TYPE_CHECKING:
    from clgems._core import _T, _Bool, _DTypeLike, _Int, _Operand, _Scalar


class OperatorMethods(TensorBase):
    __slots__ = ()

    relu = _core.relu
    prelu = _core.prelu
    sigmoid = _core.sigmoid
    hardshrink = _core.hardshrink
    add = _core.add
    sub = _core.sub
    mul = _core.mul
    square = _core.square
    div = _core.div
    floor_divide = _core.floor_divide
    fmod = _core.fmod
    remainder = _core.remainder
    pow = _core.pow
    neg = _core.neg
    abs = _core.abs
    sign = _core.sign
    sgn = _core.sgn
    copysign = _core.copysign
    reciprocal = _core.reciprocal
    sqrt = _core.sqrt
    rsqrt = _core.rsqrt
    hypot = _core.hypot
    addcmul = _core.addcmul
    addcdiv = _core.addcdiv
    lerp = _core.lerp
    maximum = _core.maximum
    minimum = _core.minimum
    fmax = _core.fmax
    fmin = _core.fmin
    clamp = _core.clamp
    clamp_min = _core.clamp_min
    clamp_max = _core.clamp_max
    nextafter = _core.nextafter
    heaviside = _core.heaviside
    nan_to_num = _core.nan_to_num
    floor = _core.floor
    ceil = _core.ceil
    trunc = _core.trunc
    frac = _core.frac
    bitwise_not = _core.bitwise_not
    bitwise_and = _core.bitwise_and
    bitwise_or = _core.bitwise_or
    bitwise_xor = _core.bitwise_xor
    bitwise_left_shift = _core.bitwise_left_shift
    bitwise_right_shift = _core.bitwise_right_shift
    eq = _core.eq
    ne = _core.ne
    lt = _core.lt
    le = _core.le
    gt = _core.gt
    ge = _core.ge
    isnan = _core.isnan
    isinf = _core.isinf
    isposinf = _core.isposinf
    isneginf = _core.isneginf
    isfinite = _core.isfinite
    signbit = _core.signbit
    logical_not = _core.logical_not
    logical_and = _core.logical_and
    logical_or = _core.logical_or
    logical_xor = _core.logical_xor
    roll = _core.roll
    index_select = _core.index_select
    index_add = _core.index_add
    index_copy = _core.index_copy
    index_fill = _core.index_fill
    take = _core.take
    put = _core.put
    index_put = _core.index_put
    masked_fill = _core.masked_fill
    masked_select = _core.masked_select
    masked_scatter = _core.masked_scatter
    matmul = _core.matmul
    mm = _core.mm
    bmm = _core.bmm
    mv = _core.mv
    addmm = _core.addmm
    baddbmm = _core.baddbmm
    addmv = _core.addmv
    addr = _core.addr
    sum = _core.sum
    nansum = _core.nansum
    mean = _core.mean
    prod = _core.prod
    amax = _core.amax
    amin = _core.amin
    aminmax = _core.aminmax
    argmax = _core.argmax
    argmin = _core.argmin
    count_nonzero = _core.count_nonzero
    logsumexp = _core.logsumexp
    dot = _core.dot
    trace = _core.trace
    repeat_interleave = _core.repeat_interleave
    gather = _core.gather
    scatter_add = _core.scatter_add
    scatter_reduce = _core.scatter_reduce
    index_reduce = _core.index_reduce
    bincount = _core.bincount
    histc = _core.histc
    cumsum = _core.cumsum
    cumprod = _core.cumprod
    cummax = _core.cummax
    cummin = _core.cummin
    logcumsumexp = _core.logcumsumexp
    select_scatter = _core.select_scatter
    slice_scatter = _core.slice_scatter
    kthvalue = _core.kthvalue
    exp = _core.exp
    exp2 = _core.exp2
    expm1 = _core.expm1
    log = _core.log
    log2 = _core.log2
    log10 = _core.log10
    log1p = _core.log1p
    logit = _core.logit
    logaddexp = _core.logaddexp
    logaddexp2 = _core.logaddexp2
    xlogy = _core.xlogy
    sin = _core.sin
    cos = _core.cos
    tan = _core.tan
    asin = _core.asin
    acos = _core.acos
    atan = _core.atan
    atan2 = _core.atan2
    sinh = _core.sinh
    cosh = _core.cosh
    tanh = _core.tanh
    asinh = _core.asinh
    acosh = _core.acosh
    atanh = _core.atanh
    sinc = _core.sinc
    erf = _core.erf
    erfc = _core.erfc
    erfinv = _core.erfinv
    lgamma = _core.lgamma
    tril = _core.tril
    triu = _core.triu

    def relu_(
        self: _T,
    ) -> _T:
        """`relu`, in place."""
        return _core.relu(self, out=self)

    def threshold_(self: _T, threshold: _Scalar, value: _Scalar) -> _T:
        """`threshold`, in place."""
        return _core.threshold(self, threshold, value, out=self)

    def leaky_relu_(self: _T, negative_slope: _Scalar = 0.01) -> _T:
        """`leaky_relu`, in place."""
        return _core.leaky_relu(self, negative_slope, out=self)

    def elu_(self: _T, alpha: _Scalar = 1, scale: _Scalar = 1, input_scale: _Scalar = 1) -> _T:
        """`elu`, in place."""
        return _core.elu(self, alpha, scale, input_scale, out=self)

    def sigmoid_(
        self: _T,
    ) -> _T:
        """`sigmoid`, in place."""
        return _core.sigmoid(self, out=self)

    def silu_(
        self: _T,
    ) -> _T:
        """`silu`, in place."""
        return _core.silu(self, out=self)

    def gelu_(self: _T, approximate: Literal["none", "tanh"] = "none") -> _T:
        """`gelu`, in place."""
        return _core.gelu(self, approximate, out=self)

    def mish_(
        self: _T,
    ) -> _T:
        """`mish`, in place."""
        return _core.mish(self, out=self)

    def hardtanh_(self: _T, min_val: _Scalar = -1, max_val: _Scalar = 1) -> _T:
        """`hardtanh`, in place."""
        return _core.hardtanh(self, min_val, max_val, out=self)

    def hardsigmoid_(
        self: _T,
    ) -> _T:
        """`hardsigmoid`, in place."""
        return _core.hardsigmoid(self, out=self)

    def hardswish_(
        self: _T,
    ) -> _T:
        """`hardswish`, in place."""
        return _core.hardswish(self, out=self)

    def add_(self: _T, other: _Operand, *, alpha: _Scalar = 1) -> _T:
        """`add`, in place."""
        return _core.add(self, other, alpha=alpha, out=self)

    def sub_(self: _T, other: _Operand, *, alpha: _Scalar = 1) -> _T:
        """`sub`, in place."""
        return _core.sub(self, other, alpha=alpha, out=self)

    def mul_(self: _T, other: _Operand) -> _T:
        """`mul`, in place."""
        return _core.mul(self, other, out=self)

    def square_(
        self: _T,
    ) -> _T:
        """`square`, in place."""
        return _core.square(self, out=self)

    def div_(
        self: _T, other: _Operand, *, rounding_mode: Literal["none", "trunc", "floor"] | None = None
    ) -> _T:
        """`div`, in place."""
        return _core.div(self, other, rounding_mode=rounding_mode, out=self)

    def floor_divide_(self: _T, other: _Operand) -> _T:
        """`floor_divide`, in place."""
        return _core.floor_divide(self, other, out=self)

    def fmod_(self: _T, other: _Operand) -> _T:
        """`fmod`, in place."""
        return _core.fmod(self, other, out=self)

    def remainder_(self: _T, other: _Operand) -> _T:
        """`remainder`, in place."""
        return _core.remainder(self, other, out=self)

    def pow_(self: _T, exponent: _Operand) -> _T:
        """`pow`, in place."""
        return _core.pow(self, exponent, out=self)

    def neg_(
        self: _T,
    ) -> _T:
        """`neg`, in place."""
        return _core.neg(self, out=self)

    def abs_(
        self: _T,
    ) -> _T:
        """`abs`, in place."""
        return _core.abs(self, out=self)

    def sign_(
        self: _T,
    ) -> _T:
        """`sign`, in place."""
        return _core.sign(self, out=self)

    def sgn_(
        self: _T,
    ) -> _T:
        """`sgn`, in place."""
        return _core.sgn(self, out=self)

    def copysign_(self: _T, other: _Operand) -> _T:
        """`copysign`, in place."""
        return _core.copysign(self, other, out=self)

    def reciprocal_(
        self: _T,
    ) -> _T:
        """`reciprocal`, in place."""
        return _core.reciprocal(self, out=self)

    def sqrt_(
        self: _T,
    ) -> _T:
        """`sqrt`, in place."""
        return _core.sqrt(self, out=self)

    def rsqrt_(
        self: _T,
    ) -> _T:
        """`rsqrt`, in place."""
        return _core.rsqrt(self, out=self)

    def hypot_(self: _T, other: _Operand) -> _T:
        """`hypot`, in place."""
        return _core.hypot(self, other, out=self)

    def addcmul_(self: _T, tensor1: _Operand, tensor2: _Operand, *, value: _Scalar = 1) -> _T:
        """`addcmul`, in place."""
        return _core.addcmul(self, tensor1, tensor2, value=value, out=self)

    def addcdiv_(self: _T, tensor1: _Operand, tensor2: _Operand, *, value: _Scalar = 1) -> _T:
        """`addcdiv`, in place."""
        return _core.addcdiv(self, tensor1, tensor2, value=value, out=self)

    def lerp_(self: _T, end: _Operand, weight: _Operand) -> _T:
        """`lerp`, in place."""
        return _core.lerp(self, end, weight, out=self)

    def clamp_(self: _T, min: _Operand | None = None, max: _Operand | None = None) -> _T:
        """`clamp`, in place."""
        return _core.clamp(self, min, max, out=self)

    def clamp_min_(self: _T, min: _Operand) -> _T:
        """`clamp_min`, in place."""
        return _core.clamp_min(self, min, out=self)

    def clamp_max_(self: _T, max: _Operand) -> _T:
        """`clamp_max`, in place."""
        return _core.clamp_max(self, max, out=self)

    def nextafter_(self: _T, other: _Operand) -> _T:
        """`nextafter`, in place."""
        return _core.nextafter(self, other, out=self)

    def heaviside_(self: _T, values: _Operand) -> _T:
        """`heaviside`, in place."""
        return _core.heaviside(self, values, out=self)

    def nan_to_num_(
        self: _T,
        nan: _Scalar | None = None,
        posinf: _Scalar | None = None,
        neginf: _Scalar | None = None,
    ) -> _T:
        """`nan_to_num`, in place."""
        return _core.nan_to_num(self, nan, posinf, neginf, out=self)

    def floor_(
        self: _T,
    ) -> _T:
        """`floor`, in place."""
        return _core.floor(self, out=self)

    def ceil_(
        self: _T,
    ) -> _T:
        """`ceil`, in place."""
        return _core.ceil(self, out=self)

    def trunc_(
        self: _T,
    ) -> _T:
        """`trunc`, in place."""
        return _core.trunc(self, out=self)

    def frac_(
        self: _T,
    ) -> _T:
        """`frac`, in place."""
        return _core.frac(self, out=self)

    def bitwise_not_(
        self: _T,
    ) -> _T:
        """`bitwise_not`, in place."""
        return _core.bitwise_not(self, out=self)

    def bitwise_and_(self: _T, other: _Operand) -> _T:
        """`bitwise_and`, in place."""
        return _core.bitwise_and(self, other, out=self)

    def bitwise_or_(self: _T, other: _Operand) -> _T:
        """`bitwise_or`, in place."""
        return _core.bitwise_or(self, other, out=self)

    def bitwise_xor_(self: _T, other: _Operand) -> _T:
        """`bitwise_xor`, in place."""
        return _core.bitwise_xor(self, other, out=self)

    def bitwise_left_shift_(self: _T, other: _Operand) -> _T:
        """`bitwise_left_shift`, in place."""
        return _core.bitwise_left_shift(self, other, out=self)

    def bitwise_right_shift_(self: _T, other: _Operand) -> _T:
        """`bitwise_right_shift`, in place."""
        return _core.bitwise_right_shift(self, other, out=self)

    def eq_(self: _T, other: _Operand) -> _T:
        """`eq`, in place."""
        return _core.eq(self, other, out=self)

    def ne_(self: _T, other: _Operand) -> _T:
        """`ne`, in place."""
        return _core.ne(self, other, out=self)

    def lt_(self: _T, other: _Operand) -> _T:
        """`lt`, in place."""
        return _core.lt(self, other, out=self)

    def le_(self: _T, other: _Operand) -> _T:
        """`le`, in place."""
        return _core.le(self, other, out=self)

    def gt_(self: _T, other: _Operand) -> _T:
        """`gt`, in place."""
        return _core.gt(self, other, out=self)

    def ge_(self: _T, other: _Operand) -> _T:
        """`ge`, in place."""
        return _core.ge(self, other, out=self)

    def logical_not_(
        self: _T,
    ) -> _T:
        """`logical_not`, in place."""
        return _core.logical_not(self, out=self)

    def logical_and_(self: _T, other: _Operand) -> _T:
        """`logical_and`, in place."""
        return _core.logical_and(self, other, out=self)

    def logical_or_(self: _T, other: _Operand) -> _T:
        """`logical_or`, in place."""
        return _core.logical_or(self, other, out=self)

    def logical_xor_(self: _T, other: _Operand) -> _T:
        """`logical_xor`, in place."""
        return _core.logical_xor(self, other, out=self)

    def index_add_(
        self: _T, dim: _Int, index: TensorBase, source: TensorBase, *, alpha: _Scalar = 1
    ) -> _T:
        """`index_add`, in place."""
        return _core.index_add(self, dim, index, source, alpha=alpha, out=self)

    def index_copy_(self: _T, dim: _Int, index: TensorBase, source: TensorBase) -> _T:
        """`index_copy`, in place."""
        return _core.index_copy(self, dim, index, source, out=self)

    def index_fill_(self: _T, dim: _Int, index: TensorBase, value: _Scalar) -> _T:
        """`index_fill`, in place."""
        return _core.index_fill(self, dim, index, value, out=self)

    def put_(self: _T, index: TensorBase, source: TensorBase, accumulate: _Bool = False) -> _T:
        """`put`, in place."""
        return _core.put(self, index, source, accumulate, out=self)

    def index_put_(
        self: _T,
        indices: Sequence[TensorBase | None],
        values: TensorBase,
        accumulate: _Bool = False,
    ) -> _T:
        """`index_put`, in place."""
        return _core.index_put(self, indices, values, accumulate, out=self)

    def masked_fill_(self: _T, mask: TensorBase, value: _Scalar) -> _T:
        """`masked_fill`, in place."""
        return _core.masked_fill(self, mask, value, out=self)

    def masked_scatter_(self: _T, mask: TensorBase, source: TensorBase) -> _T:
        """`masked_scatter`, in place."""
        return _core.masked_scatter(self, mask, source, out=self)

    def addmm_(
        self: _T, mat1: TensorBase, mat2: TensorBase, *, beta: _Scalar = 1, alpha: _Scalar = 1
    ) -> _T:
        """`addmm`, in place."""
        return _core.addmm(self, mat1, mat2, beta=beta, alpha=alpha, out=self)

    def baddbmm_(
        self: _T, batch1: TensorBase, batch2: TensorBase, *, beta: _Scalar = 1, alpha: _Scalar = 1
    ) -> _T:
        """`baddbmm`, in place."""
        return _core.baddbmm(self, batch1, batch2, beta=beta, alpha=alpha, out=self)

    def addmv_(
        self: _T, mat: TensorBase, vec: TensorBase, *, beta: _Scalar = 1, alpha: _Scalar = 1
    ) -> _T:
        """`addmv`, in place."""
        return _core.addmv(self, mat, vec, beta=beta, alpha=alpha, out=self)

    def addr_(
        self: _T, vec1: TensorBase, vec2: TensorBase, *, beta: _Scalar = 1, alpha: _Scalar = 1
    ) -> _T:
        """`addr`, in place."""
        return _core.addr(self, vec1, vec2, beta=beta, alpha=alpha, out=self)

    def scatter_add_(self: _T, dim: _Int, index: TensorBase, src: TensorBase) -> _T:
        """`scatter_add`, in place."""
        return _core.scatter_add(self, dim, index, src, out=self)

    def scatter_reduce_(
        self: _T,
        dim: _Int,
        index: TensorBase,
        src: TensorBase,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        *,
        include_self: _Bool = True,
    ) -> _T:
        """`scatter_reduce`, in place."""
        return _core.scatter_reduce(
            self, dim, index, src, reduce, include_self=include_self, out=self
        )

    def index_reduce_(
        self: _T,
        dim: _Int,
        index: TensorBase,
        source: TensorBase,
        reduce: Literal["sum", "prod", "mean", "amax", "amin"],
        *,
        include_self: _Bool = True,
    ) -> _T:
        """`index_reduce`, in place."""
        return _core.index_reduce(
            self, dim, index, source, reduce, include_self=include_self, out=self
        )

    def cumsum_(self: _T, dim: _Int, *, dtype: _DTypeLike | None = None) -> _T:
        """`cumsum`, in place."""
        return _core.cumsum(self, dim, dtype=dtype, out=self)

    def cumprod_(self: _T, dim: _Int, *, dtype: _DTypeLike | None = None) -> _T:
        """`cumprod`, in place."""
        return _core.cumprod(self, dim, dtype=dtype, out=self)

    def exp_(
        self: _T,
    ) -> _T:
        """`exp`, in place."""
        return _core.exp(self, out=self)

    def exp2_(
        self: _T,
    ) -> _T:
        """`exp2`, in place."""
        return _core.exp2(self, out=self)

    def expm1_(
        self: _T,
    ) -> _T:
        """`expm1`, in place."""
        return _core.expm1(self, out=self)

    def log_(
        self: _T,
    ) -> _T:
        """`log`, in place."""
        return _core.log(self, out=self)

    def log2_(
        self: _T,
    ) -> _T:
        """`log2`, in place."""
        return _core.log2(self, out=self)

    def log10_(
        self: _T,
    ) -> _T:
        """`log10`, in place."""
        return _core.log10(self, out=self)

    def log1p_(
        self: _T,
    ) -> _T:
        """`log1p`, in place."""
        return _core.log1p(self, out=self)

    def logit_(self: _T, eps: _Scalar | None = None) -> _T:
        """`logit`, in place."""
        return _core.logit(self, eps, out=self)

    def xlogy_(self: _T, other: _Operand) -> _T:
        """`xlogy`, in place."""
        return _core.xlogy(self, other, out=self)

    def sin_(
        self: _T,
    ) -> _T:
        """`sin`, in place."""
        return _core.sin(self, out=self)

    def cos_(
        self: _T,
    ) -> _T:
        """`cos`, in place."""
        return _core.cos(self, out=self)

    def tan_(
        self: _T,
    ) -> _T:
        """`tan`, in place."""
        return _core.tan(self, out=self)

    def asin_(
        self: _T,
    ) -> _T:
        """`asin`, in place."""
        return _core.asin(self, out=self)

    def acos_(
        self: _T,
    ) -> _T:
        """`acos`, in place."""
        return _core.acos(self, out=self)

    def atan_(
        self: _T,
    ) -> _T:
        """`atan`, in place."""
        return _core.atan(self, out=self)

    def atan2_(self: _T, other: _Operand) -> _T:
        """`atan2`, in place."""
        return _core.atan2(self, other, out=self)

    def sinh_(
        self: _T,
    ) -> _T:
        """`sinh`, in place."""
        return _core.sinh(self, out=self)

    def cosh_(
        self: _T,
    ) -> _T:
        """`cosh`, in place."""
        return _core.cosh(self, out=self)

    def tanh_(
        self: _T,
    ) -> _T:
        """`tanh`, in place."""
        return _core.tanh(self, out=self)

    def asinh_(
        self: _T,
    ) -> _T:
        """`asinh`, in place."""
        return _core.asinh(self, out=self)

    def acosh_(
        self: _T,
    ) -> _T:
        """`acosh`, in place."""
        return _core.acosh(self, out=self)

    def atanh_(
        self: _T,
    ) -> _T:
        """`atanh`, in place."""
        return _core.atanh(self, out=self)

    def sinc_(
        self: _T,
    ) -> _T:
        """`sinc`, in place."""
        return _core.sinc(self, out=self)

    def erf_(
        self: _T,
    ) -> _T:
        """`erf`, in place."""
        return _core.erf(self, out=self)

    def erfc_(
        self: _T,
    ) -> _T:
        """`erfc`, in place."""
        return _core.erfc(self, out=self)

    def erfinv_(
        self: _T,
    ) -> _T:
        """`erfinv`, in place."""
        return _core.erfinv(self, out=self)

    def lgamma_(
        self: _T,
    ) -> _T:
        """`lgamma`, in place."""
        return _core.lgamma(self, out=self)

    def tril_(self: _T, diagonal: _Int = 0) -> _T:
        """`tril`, in place."""
        return _core.tril(self, diagonal, out=self)

    def triu_(self: _T, diagonal: _Int = 0) -> _T:
        """`triu`, in place."""
        return _core.triu(self, diagonal, out=self)

    def __add__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.add(self, other)

    def __radd__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.add(other, self)

    def __iadd__(self: _T, other: _T | float) -> _T:
        return _core.add(self, other, out=self)

    def __sub__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.sub(self, other)

    def __rsub__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.sub(other, self)

    def __isub__(self: _T, other: _T | float) -> _T:
        return _core.sub(self, other, out=self)

    def __mul__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.mul(self, other)

    def __rmul__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.mul(other, self)

    def __imul__(self: _T, other: _T | float) -> _T:
        return _core.mul(self, other, out=self)

    def __truediv__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.div(self, other)

    def __rtruediv__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.div(other, self)

    def __itruediv__(self: _T, other: _T | float) -> _T:
        return _core.div(self, other, out=self)

    def __floordiv__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.floor_divide(self, other)

    def __rfloordiv__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.floor_divide(other, self)

    def __ifloordiv__(self: _T, other: _T | float) -> _T:
        return _core.floor_divide(self, other, out=self)

    def __mod__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.remainder(self, other)

    def __rmod__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.remainder(other, self)

    def __imod__(self: _T, other: _T | float) -> _T:
        return _core.remainder(self, other, out=self)

    def __pow__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.pow(self, other)

    def __rpow__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.pow(other, self)

    def __ipow__(self: _T, other: _T | float) -> _T:
        return _core.pow(self, other, out=self)

    __neg__ = _core.neg

    __abs__ = _core.abs

    __invert__ = _core.bitwise_not

    def __and__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_and(self, other)

    def __rand__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_and(other, self)

    def __iand__(self: _T, other: _T | float) -> _T:
        return _core.bitwise_and(self, other, out=self)

    def __or__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_or(self, other)

    def __ror__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_or(other, self)

    def __ior__(self: _T, other: _T | float) -> _T:
        return _core.bitwise_or(self, other, out=self)

    def __xor__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_xor(self, other)

    def __rxor__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_xor(other, self)

    def __ixor__(self: _T, other: _T | float) -> _T:
        return _core.bitwise_xor(self, other, out=self)

    def __lshift__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_left_shift(self, other)

    def __rlshift__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_left_shift(other, self)

    def __ilshift__(self: _T, other: _T | float) -> _T:
        return _core.bitwise_left_shift(self, other, out=self)

    def __rshift__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_right_shift(self, other)

    def __rrshift__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.bitwise_right_shift(other, self)

    def __irshift__(self: _T, other: _T | float) -> _T:
        return _core.bitwise_right_shift(self, other, out=self)

    def __eq__(self: _T, other: _T | float) -> _T:  # type: ignore[override]
        if not _core.is_operand(other):
            _core.refuse_equality(other)
            return NotImplemented
        return _core.eq(self, other)

    def __ne__(self: _T, other: _T | float) -> _T:  # type: ignore[override]
        if not _core.is_operand(other):
            _core.refuse_equality(other)
            return NotImplemented
        return _core.ne(self, other)

    def __lt__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.lt(self, other)

    def __le__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.le(self, other)

    def __gt__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.gt(self, other)

    def __ge__(self: _T, other: _T | float) -> _T:
        if not _core.is_operand(other):
            return NotImplemented
        return _core.ge(self, other)

    def __matmul__(self: _T, other: _T) -> _T:
        if not isinstance(other, TensorBase):
            return NotImplemented
        return _core.matmul(self, other)

    subtract = sub
    subtract_ = sub_
    multiply = mul
    multiply_ = mul_
    divide = div
    divide_ = div_
    true_divide = div
    true_divide_ = div_
    negative = neg
    negative_ = neg_
    absolute = abs
    absolute_ = abs_
    clip = clamp
    clip_ = clamp_
    fix = trunc
    fix_ = trunc_
    not_equal = ne
    not_equal_ = ne_
    less = lt
    less_ = lt_
    less_equal = le
    less_equal_ = le_
    greater = gt
    greater_ = gt_
    greater_equal = ge
    greater_equal_ = ge_
    arcsin = asin
    arcsin_ = asin_
    arccos = acos
    arccos_ = acos_
    arctan = atan
    arctan_ = atan_
    arctan2 = atan2
    arctan2_ = atan2_
    arcsinh = asinh
    arcsinh_ = asinh_
    arccosh = acosh
    arccosh_ = acosh_
    arctanh = atanh
    arctanh_ = atanh_
