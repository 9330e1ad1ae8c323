#include "harness/array.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *allocate(size_t bytes) {
    void *memory = calloc(bytes + 1, 1);
    if (!memory) {
        fprintf(stderr, "clgems: out of host memory for %zu bytes\n", bytes);
        exit(EXIT_FAILURE);
    }
    return memory;
}

shape vector_of(int64_t size) {
    return (shape){.rank = 1, .size = {size}};
}

shape matrix_of(int64_t rows, int64_t columns) {
    return (shape){.rank = 2, .size = {rows, columns}};
}

int64_t count_of(const shape *of) {
    int64_t count = 1;
    for (int d = 0; d < of->rank; d++)
        count *= of->size[d];
    return count;
}

shape shape_of(const clg_tensor *tensor) {
    shape result = {.rank = tensor->rank};
    memcpy(result.size, tensor->shape, sizeof result.size);
    return result;
}

int64_t size_along(const shape *of, int dim) {
    return of->rank ? of->size[dim] : 1;
}

point point_of(const shape *of, int64_t position) {
    point p = {{0}};
    for (int d = of->rank - 1; d >= 0; d--) {
        p.at[d] = position % of->size[d];
        position /= of->size[d];
    }
    return p;
}

int64_t broadcast_position(const shape *of, const point *p, int rank) {
    int64_t position = 0;
    for (int d = 0; d < of->rank; d++)
        position = position * of->size[d] + (of->size[d] == 1 ? 0 : p->at[d + rank - of->rank]);
    return position;
}

int64_t position_of(const shape *of, const point *p) {
    return broadcast_position(of, p, of->rank);
}

shape with_dim(shape of, int dim, int64_t size) {
    for (int d = of.rank++; d > dim; d--)
        of.size[d] = of.size[d - 1];
    of.size[dim] = size;
    return of;
}

shape without_dim(shape of, int dim) {
    of.rank--;
    for (int d = dim; d < of.rank; d++)
        of.size[d] = of.size[d + 1];
    return of;
}

size_t bytes_of(const array *a) {
    return (size_t)count_of(&a->shape) * clg_dtype_size(a->dtype);
}

number whole_number(int64_t value) {
    return (number){.integer = value, .real = (double)value};
}

/* The 16-bit formats by their definition, so that they share no trick with the library. */
static int fraction_bits(clg_dtype dtype) {
    return dtype == CLG_FLOAT16 ? 10 : 7;
}

static double decode(uint16_t bits, clg_dtype dtype) {
    int width = fraction_bits(dtype), top = 0x7fff >> width, bias = top / 2;
    int exponent = (bits & 0x7fff) >> width, fraction = bits & ((1 << width) - 1);
    double magnitude = exponent == top ? (fraction ? NAN : INFINITY)
                       : exponent      ? ldexp(fraction + (1 << width), exponent - bias - width)
                                       : ldexp(fraction, 1 - bias - width);
    return bits & 0x8000 ? -magnitude : magnitude;
}

static uint16_t encode(float value, clg_dtype dtype) {
    int width = fraction_bits(dtype), top = 0x7fff >> width, bias = top / 2;
    int sign = signbit(value) ? 0x8000 : 0, infinity = top << width;
    if (!isfinite(value))
        return (uint16_t)(isnan(value) ? 0x7fff : sign | infinity);
    int exponent = value != 0 && ilogbf(value) > -bias ? ilogbf(value) : 1 - bias;
    int steps = (int)nearbyint(ldexp(fabsf(value), width - exponent));
    int magnitude = ((exponent + bias - 1) << width) + steps;
    return (uint16_t)(sign | (magnitude < infinity ? magnitude : infinity));
}

number get(const array *a, int64_t position) {
    const void *data = a->data;
    switch (a->dtype) {
    case CLG_INT8:
        return whole_number(((const int8_t *)data)[position]);
    case CLG_INT16:
        return whole_number(((const int16_t *)data)[position]);
    case CLG_INT32:
        return whole_number(((const int32_t *)data)[position]);
    case CLG_INT64:
        return whole_number(((const int64_t *)data)[position]);
    case CLG_FLOAT16:
    case CLG_BFLOAT16:
        return (number){.real = decode(((const uint16_t *)data)[position], a->dtype)};
    case CLG_FLOAT32:
        return (number){.real = ((const float *)data)[position]};
    case CLG_FLOAT64:
        return (number){.real = ((const double *)data)[position]};
    default:
        return whole_number(a->data[position]);
    }
}

void set(array *a, int64_t position, number value) {
    void *data = a->data;
    switch (a->dtype) {
    case CLG_INT16:
        ((uint16_t *)data)[position] = (uint16_t)value.integer;
        break;
    case CLG_INT32:
        ((uint32_t *)data)[position] = (uint32_t)value.integer;
        break;
    case CLG_INT64:
        ((int64_t *)data)[position] = value.integer;
        break;
    case CLG_FLOAT16:
    case CLG_BFLOAT16:
        ((uint16_t *)data)[position] = encode((float)value.real, a->dtype);
        break;
    case CLG_FLOAT32:
        ((float *)data)[position] = (float)value.real;
        break;
    case CLG_FLOAT64:
        ((double *)data)[position] = value.real;
        break;
    default:
        a->data[position] = a->dtype == CLG_BOOL ? value.integer != 0 : (uint8_t)value.integer;
    }
}

number cast_number(number value, clg_dtype from, clg_dtype to) {
    if (clg_is_floating_point(from) && !clg_is_floating_point(to))
        value.integer = to == CLG_BOOL ? value.real != 0 : (int64_t)value.real;
    else if (!clg_is_floating_point(from) && to != CLG_FLOAT64)
        value.real = (float)value.integer;
    array one = {.dtype = to, .data = allocate(sizeof(double))};
    set(&one, 0, value);
    value = get(&one, 0);
    free(one.data);
    return value;
}

number add_numbers(number a, number b, clg_dtype dtype) {
    uint64_t sum = (uint64_t)a.integer + (uint64_t)b.integer;
    return (number){.integer = dtype == CLG_BOOL ? sum != 0 : (int64_t)sum,
                    .real = a.real + b.real};
}

number multiply_numbers(number a, number b, clg_dtype dtype) {
    uint64_t product = (uint64_t)a.integer * (uint64_t)b.integer;
    return (number){.integer = dtype == CLG_BOOL ? product != 0 : (int64_t)product,
                    .real = a.real * b.real};
}

number divide_number(number sum, int64_t count, clg_dtype dtype) {
    int64_t wrapped = clg_is_floating_point(dtype) ? 0 : cast_number(sum, CLG_INT64, dtype).integer;
    return (number){.integer = wrapped / count - (wrapped % count < 0),
                    .real = sum.real / (double)count};
}

void move_element(array *to, int64_t to_position, const array *from, int64_t from_position) {
    size_t width = clg_dtype_size(to->dtype);
    memcpy(to->data + (size_t)to_position * width, from->data + (size_t)from_position * width,
           width);
}
