/* What four warps can do together with their tensor cores, on compute capability 9.0 alone. A warp
 * group starts at a multiple of 128 members, and multiplies 64 rows: 16 for each warp. Its sums are
 * those of multiply_in_warp, for each eight columns in turn.
 *
 * The factors lie in boxes, as lib/tensor_maps.cl copies them. */
#pragma once

#include "nvidia/lib/hopper.cl"

/* How a product finds a factor's 16 columns from `column` on, for the rows from `boxes` on. A
 * transposed factor has 64 of its rows in each row of a box, and further ones `box_bytes` later. */
INLINE ulong describe_factor(uint boxes, int column, bool transposed, uint box_bytes) {
    const ulong eight_rows = 8 * BOX_ROW_BYTES / 16, swizzle_of_128_bytes = 1;
    uint low = (boxes & 0x3ffff) / 16 | (transposed ? box_bytes / 16 : 1) << 16;
    low += column * (transposed ? BOX_ROW_BYTES : 2) / 16;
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

/* An instruction names each register of its sums. These are by the number of columns. */
#define REGISTERS_64                                                                               \
    "%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15"                         \
    ", %16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31"
#define REGISTERS_128                                                                              \
    REGISTERS_64                                                                                   \
    ", %32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47"             \
    ", %48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63"
#define REGISTERS_192                                                                              \
    REGISTERS_128                                                                                  \
    ", %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79"             \
    ", %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95"
#define REGISTERS_256                                                                              \
    REGISTERS_192                                                                                  \
    ", %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111" \
    ", %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, " \
    "%127"
#define FURTHER_64 "%32, %33, 1, 1, 1, %34, %35"
#define FURTHER_128 "%64, %65, 1, 1, 1, %66, %67"
#define FURTHER_192 "%96, %97, 1, 1, 1, %98, %99"
#define FURTHER_256 "%128, %129, 1, 1, 1, %130, %131"

#define FOUR_SUMS(s, i) "+f"(s[i]), "+f"(s[(i) + 1]), "+f"(s[(i) + 2]), "+f"(s[(i) + 3])
#define SIXTEEN_SUMS(s, i)                                                                         \
    FOUR_SUMS(s, i), FOUR_SUMS(s, (i) + 4), FOUR_SUMS(s, (i) + 8), FOUR_SUMS(s, (i) + 12)
#define SUMS_64(s) SIXTEEN_SUMS(s, 0), SIXTEEN_SUMS(s, 16)
#define SUMS_128(s) SUMS_64(s), SIXTEEN_SUMS(s, 32), SIXTEEN_SUMS(s, 48)
#define SUMS_192(s) SUMS_128(s), SIXTEEN_SUMS(s, 64), SIXTEEN_SUMS(s, 80)
#define SUMS_256(s) SUMS_192(s), SIXTEEN_SUMS(s, 96), SIXTEEN_SUMS(s, 112)

#define AS_TEXT(word) #word
#define PRODUCT_OF(columns)                                                                        \
    HOPPER                                                                                         \
    "wgmma.mma_async.sync.aligned.m64n" AS_TEXT(columns) "k16.f32." PTX_TYPE "." PTX_TYPE          \
                                                         " {" JOIN(REGISTERS_, columns) "}, "

/* Starts sums (64 by `columns`) += left (64 by 16) * transpose(right (`columns` by 16)). `columns`
 * is a plain 64, 128, 192 or 256. The factors are described, and their flags are constants. */
#define START_PRODUCT(columns, sums, left, left_transposed, right, right_transposed)               \
    __asm__ volatile(PRODUCT_OF(columns) JOIN(FURTHER_, columns) ";"                               \
                     : JOIN(SUMS_, columns)(sums)                                                  \
                     : "l"(left), "l"(right), "n"(left_transposed), "n"(right_transposed)          \
                     : "memory")
