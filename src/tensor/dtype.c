#include "tensor/dtype.h"

#include "support/error.h"
#include "support/integers.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct {
    const char *name, *storage;
    size_t size;
    int64_t lowest, highest; /* of the integers that a scalar may be */
    double largest;          /* finite value of a floating-point dtype */
} dtype_facts;

static const dtype_facts *facts(clg_dtype dtype) {
    static const dtype_facts table[] = {
        [CLG_NONE] = {"none", "uchar", 0, 0, 0, 0},
        [CLG_BOOL] = {"bool", "uchar", 1, 0, 1, 0},
        /* PyTorch lets a negative scalar wrap into uint8. */
        [CLG_UINT8] = {"uint8", "uchar", 1, -UINT8_MAX, UINT8_MAX, 0},
        [CLG_INT8] = {"int8", "char", 1, INT8_MIN, INT8_MAX, 0},
        [CLG_INT16] = {"int16", "short", 2, INT16_MIN, INT16_MAX, 0},
        [CLG_INT32] = {"int32", "int", 4, INT32_MIN, INT32_MAX, 0},
        [CLG_INT64] = {"int64", "long", 8, INT64_MIN, INT64_MAX, 0},
        [CLG_FLOAT16] = {"float16", "ushort", 2, 0, 0, 65504.0},
        [CLG_BFLOAT16] = {"bfloat16", "ushort", 2, 0, 0, 0x1.fep127},
        [CLG_FLOAT32] = {"float32", "float", 4, 0, 0, FLT_MAX},
        [CLG_FLOAT64] = {"float64", "double", 8, 0, 0, DBL_MAX},
    };
    return &table[(unsigned)dtype < (unsigned)CLG_COUNT(table) ? dtype : CLG_NONE];
}

size_t clg_dtype_size(clg_dtype dtype) {
    return facts(dtype)->size;
}

const char *clg_dtype_name(clg_dtype dtype) {
    return facts(dtype)->name;
}

const char *clg_dtype_storage(clg_dtype dtype) {
    return facts(dtype)->storage;
}

clg_dtype clg_bits_dtype(clg_dtype dtype) {
    static const clg_dtype by_width[] = {
        [1] = CLG_UINT8, [2] = CLG_INT16, [4] = CLG_INT32, [8] = CLG_INT64};
    return by_width[clg_dtype_size(dtype)];
}

clg_dtype clg_sum_dtype(clg_dtype dtype) {
    if (clg_dtype_size(dtype) >= 4)
        return dtype;
    return clg_is_float(dtype) ? CLG_FLOAT32 : CLG_INT32;
}

clg_dtype clg_promote(clg_dtype a, clg_dtype b) {
    clg_dtype lower = a < b ? a : b, higher = a < b ? b : a;
    if (lower == CLG_UINT8 && higher == CLG_INT8)
        return CLG_INT16;
    return lower == CLG_FLOAT16 && higher == CLG_BFLOAT16 ? CLG_FLOAT32 : higher;
}

clg_scalar clg_extreme(clg_dtype dtype, bool greatest) {
    if (clg_is_float(dtype))
        return clg_float(greatest ? INFINITY : -INFINITY);
    return clg_int(greatest             ? facts(dtype)->highest
                   : dtype == CLG_UINT8 ? 0
                                        : facts(dtype)->lowest);
}

clg_scalar clg_int(int64_t value) {
    clg_scalar scalar = {CLG_SCALAR_INT, {.payload = {0, 0}}};
    scalar.value.integer = value;
    return scalar;
}

clg_scalar clg_float(double value) {
    clg_scalar scalar = {CLG_SCALAR_FLOAT, {.payload = {0, 0}}};
    scalar.value.real = value;
    return scalar;
}

static uint32_t float_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* Drops the low `shift` bits, rounding to the nearest and ties to even. */
static uint32_t shift_to_even(uint32_t bits, uint32_t shift) {
    return (bits + (1U << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift;
}

/* `value` is NaN, infinite or within float16's range. */
static uint32_t half_bits(float value) {
    uint32_t sign = float_bits(value) >> 16 & 0x8000, magnitude = float_bits(value) & 0x7fffffff;
    uint32_t exponent = magnitude >> 23;
    if (exponent == 255)
        return sign | (isnan(value) ? 0x7e00 : 0x7c00);
    if (exponent > 112)
        return sign | shift_to_even(magnitude - (112U << 23), 13);
    if (exponent < 102)
        return sign;
    return sign | shift_to_even((magnitude & 0x7fffff) | 0x800000, 126 - exponent);
}

static uint32_t half_to_float_bits(uint32_t half) {
    uint32_t sign = (half & 0x8000) << 16, magnitude = half & 0x7fff;
    if (magnitude < 0x400)
        return sign | float_bits((float)magnitude * 0x1p-24F);
    return sign | ((magnitude << 13) + ((magnitude >= 0x7c00 ? 224U : 112U) << 23));
}

static bool real_bits(clg_scalar value, clg_dtype dtype, uint64_t *bits) {
    bool integer = value.kind == CLG_SCALAR_INT;
    double real = integer ? (double)value.value.integer : value.value.real;
    if (isfinite(real) && (real > facts(dtype)->largest || real < -facts(dtype)->largest))
        return false;
    if (dtype == CLG_FLOAT64) {
        memcpy(bits, &real, sizeof real);
        return true;
    }
    float single = integer ? (float)value.value.integer : (float)real;
    if (dtype == CLG_FLOAT32)
        *bits = float_bits(single);
    else if (dtype == CLG_FLOAT16)
        *bits = half_bits(single);
    else
        *bits = isnan(single) ? 0x7fc0 : shift_to_even(float_bits(single), 16);
    return true;
}

static bool integer_bits(clg_scalar value, clg_dtype dtype, uint64_t *bits) {
    int64_t integer = value.value.integer;
    if (value.kind == CLG_SCALAR_FLOAT) {
        double real = value.value.real;
        double lowest = dtype == CLG_UINT8 ? 0 : (double)facts(dtype)->lowest;
        if (!(real >= lowest && real <= (double)facts(dtype)->highest && real < 0x1p63))
            return false;
        integer = (int64_t)real;
    }
    *bits = (uint64_t)integer;
    return integer >= facts(dtype)->lowest && integer <= facts(dtype)->highest;
}

clg_status clg_scalar_bits(const char *name, clg_scalar value, clg_dtype dtype, uint64_t *bits) {
    bool integer = value.kind == CLG_SCALAR_INT;
    CLG_REQUIRE(integer || value.kind == CLG_SCALAR_FLOAT,
                "%s was not made by clg_int or clg_float", name);
    if (dtype == CLG_BOOL) {
        *bits = integer ? value.value.integer != 0 : value.value.real != 0;
        return CLG_OK;
    }
    if (clg_is_float(dtype) ? real_bits(value, dtype, bits) : integer_bits(value, dtype, bits))
        return CLG_OK;
    if (integer)
        return CLG_FAIL(CLG_ERROR_ARGUMENT, "%s %" PRId64 " does not fit %s", name,
                        value.value.integer, clg_dtype_name(dtype));
    return CLG_FAIL(CLG_ERROR_ARGUMENT, "%s %g does not fit %s", name, value.value.real,
                    clg_dtype_name(dtype));
}

uint64_t clg_sum_bits(uint64_t bits, clg_dtype dtype) {
    if (dtype == CLG_FLOAT16)
        return half_to_float_bits((uint32_t)bits);
    return dtype == CLG_BFLOAT16 ? bits << 16 : bits;
}
