/* What a warp can do with its tensor core, from compute capability 8.0 on. The elements are of
 * OUT_DTYPE, which has 16 bits, and the sums are floats. All 32 lanes reach each use together.
 *
 * Lane l holds a fragment of each 8 by 8 matrix: row l / 4, columns l % 4 * 2 and the next. */
#pragma once

#include "lib/narrow_floats.cl"

#define LANE ((uint)get_local_id(0) % 32)
#define WARP ((uint)get_local_id(0) / 32)

#if OUT_DTYPE == BFLOAT16
#define PTX_TYPE "bf16"
#else
#define PTX_TYPE "f16"
#endif

/* These instructions name local memory by a number. */
INLINE uint address_of(local const void *pointer) {
    return (uint)(size_t)pointer;
}

INLINE void sync_warp(void) {
    __asm__ volatile("bar.warp.sync -1;" ::: "memory");
}

/* The word that lane LANE ^ `bits` gives. */
INLINE uint swap_in_warp(uint word, uint bits) {
    __asm__ volatile("shfl.sync.bfly.b32 %0, %0, %1, 31, -1;" : "+r"(word) : "r"(bits));
    return word;
}

/* Lane 0's. The compiler then knows that all lanes agree, and keeps it once for the warp. */
INLINE int from_first_lane(int number) {
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(number));
    return number;
}

INLINE int least_in_warp(int number) {
    __asm__ volatile("redux.sync.min.s32 %0, %0, -1;" : "+r"(number));
    return number;
}

/* Word j of lane i becomes word i of lane j, among the four lanes that share a row. That turns the
 * fragments of four matrices into a whole row of one, or back. */
INLINE void transpose_in_fours(uint words[4]) {
    UNROLL
    for (int n = 0; n < 4; n++) {
        int bit = 1 + n / 2, low = n % 2 * (3 - bit), high = low + bit;
        bool is_high = LANE & bit;
        uint first = words[low], second = words[high];
        uint other = swap_in_warp(is_high ? first : second, bit);
        words[low] = is_high ? other : first;
        words[high] = is_high ? second : other;
    }
}

/* The fragment of the transposed matrix. */
INLINE uint transposed_fragment(uint fragment) {
    __asm__ volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(fragment));
    return fragment;
}

INLINE float2 load_local_floats(uint address) {
    float first, second;
    __asm__ volatile("ld.shared.v2.f32 {%0, %1}, [%2];"
                     : "=f"(first), "=f"(second)
                     : "r"(address)
                     : "memory");
    return (float2)(first, second);
}

INLINE uint pair_from(float low, float high) {
    uint pair;
    __asm__("cvt.rn." PTX_TYPE "x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(low), "f"(high));
    return pair;
}

INLINE float2 floats_from(uint pair) {
#if OUT_DTYPE == BFLOAT16
    return (float2)(as_float(pair << 16), as_float(pair & 0xffff0000));
#else
    float low, high;
    __asm__("{ .reg .b16 low, high; mov.b32 {low, high}, %2;"
            "  cvt.f32.f16 %0, low; cvt.f32.f16 %1, high; }"
            : "=f"(low), "=f"(high)
            : "r"(pair));
    return (float2)(low, high);
#endif
}

/* Starts to copy `bytes` to local memory, and fills the rest of 16 with zeros. */
INLINE void start_copy(uint to, global const void *from, uint bytes) {
    __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to), "l"(from),
                     "r"(bytes)
                     : "memory");
}

/* Closes a batch of such copies. */
INLINE void commit_copies(void) {
    __asm__ volatile("cp.async.commit_group;" ::: "memory");
}

/* Waits until at most `batches`, a constant, are still on their way. */
#define WAIT_FOR_COPIES(batches)                                                                   \
    __asm__ volatile("cp.async.wait_group %0;" ::"n"(batches) : "memory")

/* Loads four matrices. Lane l gives the address of row l % 8 of matrix l / 8. */
INLINE void load_matrices(uint fragments[4], uint address, bool transposed) {
    if (transposed)
        __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                         : "=r"(fragments[0]), "=r"(fragments[1]), "=r"(fragments[2]),
                           "=r"(fragments[3])
                         : "r"(address)
                         : "memory");
    else
        __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                         : "=r"(fragments[0]), "=r"(fragments[1]), "=r"(fragments[2]),
                           "=r"(fragments[3])
                         : "r"(address)
                         : "memory");
}

/* sums (16 by 8) += left (16 by 16) * transpose(right (8 by 16)). The matrices of `left` are its
 * upper and lower half in the first eight columns, then in the others. `sums` has the upper half's
 * two floats, then the lower half's. */
INLINE void multiply_in_warp(float sums[4], const uint left[4], uint right_first,
                             uint right_second) {
    __asm__ volatile("mma.sync.aligned.m16n8k16.row.col.f32." PTX_TYPE "." PTX_TYPE ".f32 "
                     "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                     : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
                     : "r"(left[0]), "r"(left[1]), "r"(left[2]), "r"(left[3]), "r"(right_first),
                       "r"(right_second));
}

/* Where 16 bytes lie in a local matrix whose rows have `row_packs` such packs, 4 or a multiple
 * of 8. Each row has its packs in another order, so that eight rows of a matrix share no bank. */
INLINE uint swizzled(uint row, uint pack, uint row_packs) {
    return (row * row_packs + (pack ^ (row_packs == 4 ? row / 2 % 4 : row % 8))) * 16;
}

/* A box is a matrix in local memory, aligned to 1,024 bytes. Its rows are `swizzled`, and have 64
 * elements. */
enum { BOX_COLUMNS = 64, BOX_ROW_BYTES = 128 };
