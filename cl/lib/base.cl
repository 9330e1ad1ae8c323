/* What every kernel starts from. docs/architecture.md has a glossary of the words used here.
 *
 * The host defines a kernel's operands and its own traits (src/program/kernel.h), and these:
 *   GROUP        work-items per group, GROUP_WIDTH by GROUP_HEIGHT
 *   WIDE         offsets have 64 bits, not 32
 *   RANK         axes in the grid; 0 if there is none
 *   HAS_EDGES    an axis has a shift and a length, and EDGE says what lies beyond them
 *   PACK         elements per load or store
 *   ALIGNED      every pack is whole, and at an aligned address
 *   STREAM       the output is too large for the cache
 *   CONTIGUOUS   a work-item's packs follow each other, as suits a CPU */
#pragma once

/* No kernel uses all of the helpers that it includes, and a trait is a constant on purpose. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
#pragma clang diagnostic ignored "-Wconstant-logical-operand"
#endif

/* Most kernels round a product before they add it, as PyTorch does. */
#if CONTRACTS
#pragma OPENCL FP_CONTRACT ON
#else
#pragma OPENCL FP_CONTRACT OFF
#endif

#if FLOAT64_ARITHMETIC
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#include "lib/args.h"

#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP_WIDTH, GROUP_HEIGHT, 1)))
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

#include "hooks/compiler.cl"
#ifndef ANCHOR
#define ANCHOR(pointer)
#endif
#ifndef KEEP_LOADS_ABOVE
#define KEEP_LOADS_ABOVE()
#endif

#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)

/* A position, or a distance in elements from a view's first one. */
#if WIDE
typedef long offset_t;
#else
typedef int offset_t;
#endif

/* The positions from `first` up to, but not including, `end`. */
typedef struct {
    offset_t first, end;
} span_t;

/* n / divisor, for n >= 0, by a multiplication. A CPU's offsets are always wide but mostly small,
 * and its mul_hi is slow, so it takes the narrow way when it can. */
INLINE offset_t divide(offset_t n, long divisor, ulong reciprocal) {
#if WIDE
    if ((!CONTIGUOUS && GROUP > 1) || n > INT_MAX) {
        ulong quotient = mul_hi(2 * (ulong)n, reciprocal);
        return quotient - (quotient * divisor > (ulong)n);
    }
#endif
    uint twice = 2 * (uint)n;
    ulong low = (ulong)twice * (uint)reciprocal;
    return ((ulong)twice * (uint)(reciprocal >> 32) + (low >> 32)) >> 32;
}

/* Returns `*n % divisor`, and leaves `*n / divisor` in `*n`. */
INLINE offset_t peel_by(offset_t *n, long divisor, ulong reciprocal) {
    offset_t above = divide(*n, divisor, reciprocal);
    offset_t digit = *n - above * (offset_t)divisor;
    *n = above;
    return digit;
}

INLINE offset_t peel(offset_t *n, clgi_divisor divisor) {
    return peel_by(n, divisor.value, divisor.reciprocal);
}

/* A cheaper `divide`, for n * divisor below 2^31. */
INLINE uint short_reciprocal(int divisor) {
    return 0x7fffffffU / divisor + 1;
}

INLINE int short_divide(int n, uint reciprocal) {
    return mul_hi(2 * (uint)n, reciprocal);
}

/* 0 <= n < bound, in one comparison. */
INLINE bool is_below(offset_t n, offset_t bound) {
    return WIDE ? (ulong)n < (ulong)bound : (uint)n < (uint)bound;
}

/* This work-item's place in its group, and its number there. */
#define MEMBER_X (GROUP_WIDTH > 1 ? (int)get_local_id(0) : 0)
#define MEMBER_Y (GROUP_HEIGHT > 1 ? (int)get_local_id(1) : 0)
#define MEMBER (MEMBER_Y * GROUP_WIDTH + MEMBER_X)

/* PoCL 7 mistranslates a branch that comes straight after a barrier, and the kernel may never end.
 * This store cannot be moved, so it keeps the two apart. */
INLINE void after_barrier(void) {
#ifdef POCL_DEVICE_ADDRESS_BITS
    volatile int apart __attribute__((unused)) = 0;
#endif
}

/* Waits until all members have written their local memory. A group of one has nobody to wait for.
 */
INLINE void sync_group(void) {
#if GROUP > 1
    barrier(CLK_LOCAL_MEM_FENCE);
    after_barrier();
#endif
}

/* The same, before a member overwrites an input that another may have read. */
INLINE void sync_before_output(void) {
#if GROUP > 1
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    after_barrier();
#endif
}

/* The tasks of this work-group: more than one where the backend caps the number of groups. */
#define FOR_EACH_TASK(task, tasks)                                                                 \
    for (offset_t task = get_group_id(0); task < (offset_t)(tasks); task += get_num_groups(0))

/* Shares 0 to count - 1 among the group's members. */
#define FOR_GROUP(i, count) for (offset_t i = MEMBER; i < (offset_t)(count); i += GROUP)

/* The loads that a kernel starts before it needs the first. It defines AHEAD. */
#define FOR_AHEAD(i)                                                                               \
    UNROLL                                                                                         \
    for (int i = 0; i < AHEAD; i++)
