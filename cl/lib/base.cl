/* What every kernel starts from. The host defines the traits (see src/runtime/variant.h). */
#pragma once

/* alpha * source is rounded before it is added, as in PyTorch. */
#pragma OPENCL FP_CONTRACT OFF

#if FLOAT64_ARITHMETIC
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#include "lib/args.h"

#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1)))
#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")

#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)

/* A position, or a distance in elements from a view's first one. */
#if WIDE
typedef long offset_t;
#else
typedef int offset_t;
#endif

typedef struct {
    offset_t first, end;
} span_t;

/* n / divisor, for n >= 0. A CPU's offsets are always wide but mostly small, and mul_hi is slow. */
INLINE offset_t divide(offset_t n, clg_divisor divisor) {
#if WIDE
    if (!CONTIGUOUS || n > INT_MAX) {
        ulong quotient = mul_hi(2 * (ulong)n, divisor.reciprocal);
        return quotient - (quotient * divisor.value > (ulong)n);
    }
#endif
    uint twice = 2 * (uint)n;
    ulong low = (ulong)twice * (uint)divisor.reciprocal;
    return ((ulong)twice * (uint)(divisor.reciprocal >> 32) + (low >> 32)) >> 32;
}

/* Takes the lowest digit, in base `divisor`, off `*n` and returns it. */
INLINE offset_t peel(offset_t *n, clg_divisor divisor) {
    offset_t above = divide(*n, divisor);
    offset_t digit = *n - above * (offset_t)divisor.value;
    *n = above;
    return digit;
}

/* 0 <= n < bound, in one comparison. */
INLINE bool is_below(offset_t n, offset_t bound) {
    return WIDE ? (ulong)n < (ulong)bound : (uint)n < (uint)bound;
}

#define FOR_EACH_LANE(lane)                                                                        \
    UNROLL                                                                                         \
    for (int lane = 0; lane < PACK; lane++)

/* For the few packs at an edge: the lanes from `first` to `end` at least. A GPU takes all, so that
 * they stay in registers; a CPU compiles and runs a short loop faster. */
#if CONTIGUOUS
#define FOR_EACH_EDGE_LANE(lane, first, end)                                                       \
    _Pragma("nounroll") for (int lane = max((offset_t)(first), (offset_t)0);                       \
                             lane < min((offset_t)(end), (offset_t)PACK); lane++)
#else
#define FOR_EACH_EDGE_LANE(lane, first, end) FOR_EACH_LANE (lane)
#endif

/* For kernels whose work-groups cooperate. A group of one has nobody to wait for. */
#if GROUP == 1
#define MEMBER 0
#define SYNC_GROUP()
#else
#define MEMBER ((int)get_local_id(0))
#define SYNC_GROUP() barrier(CLK_LOCAL_MEM_FENCE)
#endif

/* The tasks of this work-group: more than one where the backend caps the number of groups. */
#define FOR_EACH_TASK(task, tasks)                                                                 \
    for (offset_t task = get_group_id(0); task < (offset_t)(tasks); task += get_num_groups(0))

/* Shares 0 to count - 1 among the group's members. */
#define FOR_GROUP(i, count) for (offset_t i = MEMBER; i < (offset_t)(count); i += GROUP)
