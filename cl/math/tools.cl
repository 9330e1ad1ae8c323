/* What the math functions are made with. */
#pragma once

#include "lib/base.cl"

#include "hooks/math.cl"
#ifndef ROUGH_DIVIDE
#define ROUGH_DIVIDE(a, b) ((a) / (b))
#endif
#ifndef ROUGH_RECIPROCAL
#define ROUGH_RECIPROCAL(x) (1 / (x))
#endif
#ifndef ROUGH_SQRT
#define ROUGH_SQRT(x) sqrt(x)
#endif
#ifndef ROUGH_RSQRT
#define ROUGH_RSQRT(x) rsqrt(x)
#endif
#ifndef ROUGH_EXP2
#define ROUGH_EXP2(x) exp2(x)
#endif
#ifndef ROUGH_LOG2
#define ROUGH_LOG2(x) log2(x)
#endif

/* 1 if this folder's own code stands in for the built-ins. */
#define OWN_MATH (T_BYTES == 4)

/* Defines a function as another name for a built-in. */
#define FORWARD(name, built_in)                                                                    \
    INLINE T name(T x) {                                                                           \
        return built_in(x);                                                                        \
    }
#define FORWARD_2(name, built_in)                                                                  \
    INLINE T name(T a, T b) {                                                                      \
        return built_in(a, b);                                                                     \
    }

/* A built-in that a CPU has an instruction for. PoCL rounds in software, and version 5 vectorizes
 * none of these. Without the instructions, clang's would call a C library that is not there. */
#if !VECTORIZED || !defined(__clang__) || !(defined(__FMA__) || defined(__aarch64__))
#define INSTRUCTION(name) name
#elif T_BYTES == 4
#define INSTRUCTION(name) __builtin_##name##f
#else
#define INSTRUCTION(name) __builtin_##name
#endif

/* For where no subnormal matters, so that a GPU can use the hooks as they are. These two do so in
 * float32 as well, where it costs up to 2 ulp. */
#define QUICK_DIVIDE(a, b) (OWN_MATH && !VECTORIZED ? ROUGH_RECIPROCAL(b) * (a) : (a) / (b))
#define QUICK_SQRT(x) (OWN_MATH && !VECTORIZED ? ROUGH_SQRT(x) : INSTRUCTION(sqrt)(x))
/* For a function that has no 2 ulp to spare: it takes the hook only for a 16-bit result. */
#define CAREFUL_SQRT(x) (ROUGH ? ROUGH_SQRT(x) : INSTRUCTION(sqrt)(x))

/* c[0] + c[1] x + c[2] x^2 + ..., for an array c of at most 16. The loop has a fixed length, or
 * PoCL 5 would unroll it in part before it knows the count, and then not vectorize it. */
#define POLYNOMIAL(x, c) horner(x, c, sizeof(c) / sizeof(T))

INLINE T horner(T x, const T *c, int count) {
    T sum = c[count - 1];
    UNROLL
    for (int i = 14; i >= 0; i--)
        if (i < count - 1)
            sum = INSTRUCTION(fma)(sum, x, c[i]);
    return sum;
}

#if OWN_MATH
/* Adding this to a float below 2^22 rounds it to an integer, which the sum's low bits then hold. */
#define ROUNDER 0x1.8p23f

INLINE int integer_in(float sum) {
    return as_int(as_uint(sum) - as_uint(ROUNDER));
}

/* Unlike fmin and fmax, these keep a NaN in x. */
INLINE float at_most(float x, float bound) {
    return x > bound ? bound : x;
}

INLINE float at_least(float x, float bound) {
    return x < bound ? bound : x;
}

/* -x if the top bit of `sign` is set, and otherwise x. */
INLINE float flip_sign(float x, uint sign) {
    return as_float(as_uint(x) ^ (sign & 0x80000000U));
}
#endif
