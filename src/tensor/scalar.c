#include "tensor/scalar.h"

#include "base/error.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

uint64_t clgi_working_bits(clg_scalar value, clg_dtype working) {
    if (!clg_is_floating_point(working))
        return (uint64_t)value.value.integer;
    if (working == CLG_FLOAT64)
        return clg_float(clgi_as_real(value)).value.payload[0];
    float single =
        value.kind == CLG_SCALAR_INT ? (float)value.value.integer : (float)value.value.real;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return bits;
}

clg_scalar clgi_extreme(clg_dtype dtype, bool greatest) {
    if (clg_is_floating_point(dtype))
        return clg_float(greatest ? INFINITY : -INFINITY);
    return clg_int(greatest ? clgi_facts_of(dtype)->highest : clgi_facts_of(dtype)->lowest);
}

clg_scalar clg_int(int64_t value) {
    clg_scalar scalar = {.kind = CLG_SCALAR_INT, .value.payload = {0, 0}};
    scalar.value.integer = value;
    return scalar;
}

clg_scalar clg_float(double value) {
    clg_scalar scalar = {.kind = CLG_SCALAR_FLOAT, .value.payload = {0, 0}};
    scalar.value.real = value;
    return scalar;
}

clg_tensor clg_number(clg_scalar value) {
    clg_dtype dtype = value.kind == CLG_SCALAR_FLOAT ? CLG_FLOAT64
                      : value.kind == CLG_SCALAR_INT ? CLG_INT64
                                                     : CLG_NONE;
    return (clg_tensor){.dtype = dtype, .reserved = {CLGI_NUMBER_MARK, value.value.payload[0]}};
}

clg_scalar clgi_value_of(const clg_tensor *number) {
    uint64_t bits = number->reserved[1];
    return (clg_scalar){.kind = number->dtype == CLG_FLOAT64 ? CLG_SCALAR_FLOAT : CLG_SCALAR_INT,
                        .value.payload = {number->dtype == CLG_BOOL ? bits != 0 : bits}};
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
    double largest = clgi_facts_of(dtype)->largest;
    if (isfinite(real) && (real > largest || real < -largest))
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
    const clgi_dtype_facts *facts = clgi_facts_of(dtype);
    int64_t integer = value.value.integer;
    if (value.kind == CLG_SCALAR_FLOAT) {
        double real = value.value.real;
        if (!(real >= (double)facts->lowest && real <= (double)facts->highest && real < 0x1p63))
            return false;
        integer = (int64_t)real;
    }
    *bits = (uint64_t)integer;
    /* PyTorch lets a negative integer wrap into an unsigned dtype. */
    int64_t lowest = facts->lowest < 0 ? facts->lowest : -facts->highest;
    return integer >= lowest && integer <= facts->highest;
}

clg_status clgi_scalar_bits(const char *name, clg_scalar value, clg_dtype dtype, uint64_t *bits) {
    bool integer = value.kind == CLG_SCALAR_INT;
    CLGI_REQUIRE(integer || value.kind == CLG_SCALAR_FLOAT,
                 "%s was not made by clg_int or clg_float", name);
    if (dtype == CLG_BOOL) {
        *bits = integer ? value.value.integer != 0 : value.value.real != 0;
        return CLG_OK;
    }
    if (clg_is_floating_point(dtype) ? real_bits(value, dtype, bits)
                                     : integer_bits(value, dtype, bits))
        return CLG_OK;
    if (integer)
        return CLGI_FAIL(CLG_ERROR_ARGUMENT, "%s %" PRId64 " does not fit %s", name,
                         value.value.integer, clg_dtype_name(dtype));
    return CLGI_FAIL(CLG_ERROR_ARGUMENT, "%s %g does not fit %s", name, value.value.real,
                     clg_dtype_name(dtype));
}

uint64_t clgi_sum_bits(uint64_t bits, clg_dtype dtype) {
    if (dtype == CLG_FLOAT16)
        return half_to_float_bits((uint32_t)bits);
    return dtype == CLG_BFLOAT16 ? bits << 16 : bits;
}

clg_status clgi_read_real(const char *name, clg_scalar value, double *real) {
    uint64_t unused;
    CLGI_TRY(clgi_scalar_bits(name, value, CLG_FLOAT64, &unused));
    *real = clgi_as_real(value);
    return CLG_OK;
}
