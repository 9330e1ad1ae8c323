/* What four warps can do together with their tensor cores, on compute capability 9.0 alone. A warp
 * group starts at a multiple of 128 members, and multiplies 64 rows: 16 for each warp. Its sums are
 * those of multiply_in_warp, for each eight columns in turn.
 *
 * The factors lie in boxes, as lib/tensor_maps.cl copies them. */
#pragma once

#include "nvidia/lib/hopper.cl"
#include "nvidia/lib/sum_lists.cl"

/* How a product finds a factor's 16 columns from `column` on, for the rows from `boxes` on. A row
 * of a box has 64 of the factor's columns, or of its rows if it is transposed. Further ones lie
 * `box_bytes` later. */
INLINE ulong describe_factor(uint boxes, int column, bool transposed, uint box_bytes) {
    const ulong eight_rows = 8 * BOX_ROW_BYTES / 16, swizzle_of_128_bytes = 1;
    uint low = (boxes & 0x3ffff) / 16 | (transposed ? box_bytes / 16 : 1) << 16;
    low += transposed ? column * BOX_ROW_BYTES / 16
                      : column / BOX_COLUMNS * (box_bytes / 16) + column % BOX_COLUMNS / 8;
    return low | eight_rows << 32 | swizzle_of_128_bytes << 62;
}

/* Must come before products, once their registers have been written. */
INLINE void begin_products(void) {
    __asm__ volatile(HOPPER "wgmma.fence.sync.aligned;" ::: "memory");
}

/* Closes a batch of products. */
INLINE void commit_products(void) {
    __asm__ volatile(HOPPER "wgmma.commit_group.sync.aligned;" ::: "memory");
}

/* Waits until at most `batches`, a constant, are still running. */
#define WAIT_FOR_PRODUCTS(batches)                                                                 \
    __asm__ volatile(HOPPER "wgmma.wait_group.sync.aligned %0;" ::"n"(batches) : "memory")

/* The compiler takes a product for finished once it has started. This keeps any other use of the
 * sums on its side of a begin_products or a wait. */
#define PIN_SUMS(sums, count)                                                                      \
    UNROLL                                                                                         \
    for (int pinned_ = 0; pinned_ < (count); pinned_++)                                            \
    __asm__ volatile("" : "+f"((sums)[pinned_])::"memory")

#define AS_TEXT(word) #word
#define PRODUCT_OF(columns)                                                                        \
    HOPPER                                                                                         \
    "wgmma.mma_async.sync.aligned.m64n" AS_TEXT(columns) "k16.f32." PTX_TYPE "." PTX_TYPE          \
                                                         " {" JOIN(REGISTERS_, columns) "}, "

/* Starts sums (64 by `columns`) += left (64 by 16) * transpose(right (`columns` by 16)). `columns`
 * is a plain number that lib/sum_lists.cl has. The factors are described, and their flags are
 * constants. */
#define START_PRODUCT(columns, sums, left, left_transposed, right, right_transposed)               \
    __asm__ volatile(PRODUCT_OF(columns) "%[a], %[b], 1, 1, 1, %[a_flag], %[b_flag];"              \
                     : JOIN(SUMS_, columns)("+f", sums)                                            \
                     : [a] "l"(left), [b] "l"(right), [a_flag] "n"(left_transposed),               \
                       [b_flag] "n"(right_transposed)                                              \
                     : "memory")

/* The same with = for +=, and neither factor transposed. */
#define START_FIRST_PRODUCT(columns, sums, left, right)                                            \
    __asm__ volatile(PRODUCT_OF(columns) "%[a], %[b], 0, 1, 1, 0, 0;"                              \
                     : JOIN(SUMS_, columns)("=f", sums)                                            \
                     : [a] "l"(left), [b] "l"(right)                                               \
                     : "memory")

/* Here `left` is four words, as multiply_in_warp takes it, and `right` is transposed. */
#define START_PRODUCT_OF_FRAGMENTS(columns, sums, left, right)                                     \
    __asm__ volatile(PRODUCT_OF(columns) "{%[a0], %[a1], %[a2], %[a3]}, %[b], 1, 1, 1, 1;"         \
                     : JOIN(SUMS_, columns)("+f", sums)                                            \
                     : [a0] "r"((left)[0]), [a1] "r"((left)[1]), [a2] "r"((left)[2]),              \
                       [a3] "r"((left)[3]), [b] "l"(right)                                         \
                     : "memory")

/* PIN_SUMS for such words. */
#define PIN_FRAGMENTS(words, count)                                                                \
    UNROLL                                                                                         \
    for (int pinned_ = 0; pinned_ < (count); pinned_++)                                            \
    __asm__ volatile("" : "+r"((words)[pinned_])::"memory")

/* A warp group gives up registers, or waits for those that others give up. Each of its members then
 * has `count`, a constant multiple of 8. */
#define SHRINK_REGISTERS(count)                                                                    \
    __asm__ volatile(HOPPER "setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(count) : "memory")
#define GROW_REGISTERS(count)                                                                      \
    __asm__ volatile(HOPPER "setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(count) : "memory")
