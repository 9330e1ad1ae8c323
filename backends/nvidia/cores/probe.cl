/* Whether the tensor cores work under this driver. One warp group multiplies a square of small
 * integers by its transpose, in the way that the real kernels do, and checks each sum. It does
 * so at the far end of as much local memory as those take, which for IN_WARP_GROUPS is more than
 * the driver admits to having. */
#include "cores/args.h"
#include "nvidia/lib/tensor_maps.cl"
#include "nvidia/lib/warp_group.cl"

enum {
    SIDE = 64,
    SQUARE_BYTES = SIDE * SIDE * 2,
    MEMORY_BYTES = IN_WARP_GROUPS ? CLGI_WGMMA_LOCAL_BYTES : CLGI_MMA_LOCAL_BYTES
};

INLINE float element_at(uint row, uint column) {
    return (row * 7 + column * column * 3 + row * column) % 11;
}

#if IN_WARP_GROUPS
INLINE void multiply(float sums[32], uint square, global uint *elements) {
    uint draft = square + SQUARE_BYTES, gate = draft + MAP_BYTES;
    global uint *map = elements + SQUARE_BYTES / 4;
    __asm__ volatile("fence.proxy.async;" ::: "memory");
    if (WARP == 0)
        make_map(map, draft, elements, (long4)(SIDE, SIDE, 1, 1), (long3)(SIDE, 0, 0), SIDE);
    if (MEMBER == 0)
        make_gate(gate, 1);
    publish_local_memory();
    sync_group();
    if (MEMBER == 0) {
        arrive_expecting(gate, SQUARE_BYTES);
        load_box(square, map, 0, gate);
    }
    wait_at(gate, 0);
    PIN_SUMS(sums, 32);
    begin_products();
    UNROLL
    for (int k = 0; k < SIDE; k += 16) {
        ulong factor = describe_factor(square, k, false, SQUARE_BYTES);
        START_PRODUCT(64, sums, factor, 0, factor, 0);
    }
    commit_products();
    WAIT_FOR_PRODUCTS(0);
    PIN_SUMS(sums, 32);
}
#else
INLINE void multiply(float sums[32], uint square, global uint *elements) {
    FOR_GROUP (i, SQUARE_BYTES / 16)
        start_copy(square + swizzled(i / 8, i % 8, 8), elements + 4 * i, 16);
    commit_copies();
    WAIT_FOR_COPIES(0);
    sync_group();
    for (uint pack = LANE / 16; pack < 8; pack += 2) {
        uint left[4], right[4];
        load_matrices(left, square + swizzled(WARP * 16 + LANE % 16, pack, 8), false);
        UNROLL
        for (int c = 0; c < 4; c++) {
            load_matrices(right, square + swizzled(c * 16 + LANE % 16, pack, 8), false);
            multiply_in_warp(sums + 8 * c, left, right[0], right[2]);
            multiply_in_warp(sums + 8 * c + 4, left, right[1], right[3]);
        }
    }
}
#endif

/* The first ulong of `scratch` ends up as 1 if all is well. */
KERNEL void cores_probe(global uint *scratch) {
    local uint4 memory[MEMORY_BYTES / 16] __attribute__((aligned(1024)));
    FOR_GROUP (i, SIDE * SIDE / 2)
        scratch[i] = pair_from(element_at(i / 32, i % 32 * 2), element_at(i / 32, i % 32 * 2 + 1));
    sync_before_output();
    float sums[32] = {0};
    multiply(sums, address_of(memory) + MEMORY_BYTES - SQUARE_BYTES - 1024, scratch);

    bool is_right = true;
    UNROLL
    for (int i = 0; i < 32; i++) {
        uint row = WARP * 16 + LANE / 4 + i / 2 % 2 * 8, column = i / 4 * 8 + LANE % 4 * 2 + i % 2;
        float expected = 0;
        _Pragma("unroll 1") for (uint k = 0; k < SIDE; k++) expected +=
            element_at(row, k) * element_at(column, k);
        is_right &= sums[i] == expected;
    }
    sync_before_output();
    if (MEMBER == 0)
        *(global ulong *)scratch = 1;
    sync_before_output();
    if (!is_right)
        scratch[0] = 0;
}
