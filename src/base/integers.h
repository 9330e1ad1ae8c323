/* Small arithmetic on sizes. */
#ifndef CLGI_BASE_INTEGERS_H
#define CLGI_BASE_INTEGERS_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CLGI_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline int64_t clgi_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t clgi_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int64_t clgi_clamp(int64_t value, int64_t low, int64_t high) {
    return clgi_max(clgi_min(value, high), low);
}

static inline int64_t clgi_divide_up(int64_t a, int64_t b) {
    return a / b + (a % b != 0);
}

static inline int64_t clgi_round_up(int64_t a, int64_t step) {
    return clgi_divide_up(a, step) * step;
}

/* How many bits it takes to write `value`. */
static inline int clgi_bit_width(int64_t value) {
    return value > 0 ? 64 - CLGI_LEADING_ZEROS((uint64_t)value) : 0;
}

/* The largest power of two that is at most `value`, and at least 1. */
static inline int64_t clgi_floor_pow2(int64_t value) {
    return value > 1 ? (int64_t)1 << (clgi_bit_width(value) - 1) : 1;
}

static inline int64_t clgi_ceil_pow2(int64_t value) {
    return (int64_t)1 << clgi_bit_width(value - 1);
}

/* These two return false on overflow. */
static inline bool clgi_add(int64_t a, int64_t b, int64_t *sum) {
    return !CLGI_ADD_OVERFLOWS(a, b, sum);
}

static inline bool clgi_multiply(int64_t a, int64_t b, int64_t *product) {
    return !CLGI_MULTIPLY_OVERFLOWS(a, b, product);
}

#define CLGI_HASH_SEED UINT64_C(0xcbf29ce484222325)

/* FNV-1a, continued from `hash`. */
static inline uint64_t clgi_hash(uint64_t hash, const void *data, size_t bytes) {
    for (size_t i = 0; i < bytes; i++)
        hash = (hash ^ ((const unsigned char *)data)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

#endif
