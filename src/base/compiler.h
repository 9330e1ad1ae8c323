/* All that the code asks of a compiler beyond ISO C11. One without GCC's extensions, such as MSVC,
 * gets the portable forms, which tests/test_compiler.c compares with the built-in ones. */
#ifndef CLGI_BASE_COMPILER_H
#define CLGI_BASE_COMPILER_H

#include <stdbool.h>
#include <stdint.h>

/* Has a function's arguments checked as printf's are. To MinGW's GCC, plain `printf` means
 * Microsoft's old formats, without %zu. */
#if defined(__clang__)
#define CLGI_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#elif defined(__GNUC__)
#define CLGI_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define CLGI_PRINTF(format_at)
#endif

#ifdef _MSC_VER
#define CLGI_THREAD_LOCAL __declspec(thread)
#else
#define CLGI_THREAD_LOCAL _Thread_local
#endif

static inline int clgi_portable_leading_zeros(uint64_t value) {
    int zeros = 64;
    for (; value; value >>= 1)
        zeros--;
    return zeros;
}

static inline bool clgi_portable_add_overflows(int64_t a, int64_t b, int64_t *sum) {
    *sum = (int64_t)((uint64_t)a + (uint64_t)b);
    return b < 0 ? *sum > a : *sum < a;
}

static inline bool clgi_portable_multiply_overflows(int64_t a, int64_t b, int64_t *product) {
    *product = (int64_t)((uint64_t)a * (uint64_t)b);
    if (a == -1) /* the one divisor with which the check below could itself overflow */
        return b == INT64_MIN;
    return a != 0 && *product / a != b;
}

/* The first is not for 0. The others store the result, wrapped round if it overflows. */
#ifdef __GNUC__
#define CLGI_LEADING_ZEROS __builtin_clzll
#define CLGI_ADD_OVERFLOWS __builtin_add_overflow
#define CLGI_MULTIPLY_OVERFLOWS __builtin_mul_overflow
#else
#define CLGI_LEADING_ZEROS clgi_portable_leading_zeros
#define CLGI_ADD_OVERFLOWS clgi_portable_add_overflows
#define CLGI_MULTIPLY_OVERFLOWS clgi_portable_multiply_overflows
#endif

#endif
