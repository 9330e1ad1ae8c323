/* The copy engine of compute capability 9.0, which moves whole boxes between a tensor and local
 * memory. What lies beyond the tensor loads as zeros, and is not stored.
 *
 * It finds the tensor through a map. OpenCL gives the host no way to make one, so each work-group
 * makes its own, in global memory that is its own too. */
#pragma once

#include "nvidia/lib/hopper.cl"

enum { MAP_BYTES = 128, MAP_AXES = 4 };

#define REPLACE(field, bits) HOPPER "tensormap.replace.tile." field ".shared::cta.b1024." bits " "
#define SET_NUMBER(draft, field, value)                                                            \
    __asm__ volatile(REPLACE(field, "b32") "[%0], %1;" ::"r"(draft), "n"(value) : "memory")
#define SET_AXIS(draft, field, axis, value)                                                        \
    __asm__ volatile(REPLACE(field, "b32") "[%0], " #axis ", %1;" ::"r"(draft), "r"((uint)(value)) \
                     : "memory")
#define SET_STRIDE(draft, axis, elements)                                                          \
    __asm__ volatile(REPLACE("global_stride", "b64") "[%0], " #axis ", %1;" ::"r"(draft),          \
                     "l"(2 * (elements))                                                           \
                     : "memory")

/* One warp makes the map of a tensor whose axis 0 is dense. `strides` are of the other axes. They
 * and `start` are multiples of 16 bytes, and an axis of stride 0 has only the position 0. `draft`
 * is MAP_BYTES of local memory, aligned to that. After a barrier, the whole group may use the map.
 */
INLINE void make_map(global void *map, uint draft, global const void *start, long4 sizes,
                     long3 strides, uint box_rows) {
    enum { SIXTEEN_BITS = 1, SWIZZLE_OF_128_BYTES = 3 };
    __asm__ volatile("st.shared.u32 [%0], 0;" ::"r"(draft + 4 * LANE) : "memory");
    sync_warp();
    if (LANE == 0) {
        __asm__ volatile(REPLACE("global_address", "b64") "[%0], %1;" ::"r"(draft), "l"(start)
                         : "memory");
        SET_NUMBER(draft, "rank", MAP_AXES - 1);
        SET_NUMBER(draft, "elemtype", SIXTEEN_BITS);
        SET_NUMBER(draft, "swizzle_mode", SWIZZLE_OF_128_BYTES);
        SET_AXIS(draft, "global_dim", 0, sizes.x);
        SET_AXIS(draft, "global_dim", 1, strides.x ? sizes.y : 1);
        SET_AXIS(draft, "global_dim", 2, strides.y ? sizes.z : 1);
        SET_AXIS(draft, "global_dim", 3, strides.z ? sizes.w : 1);
        SET_STRIDE(draft, 0, strides.x);
        SET_STRIDE(draft, 1, strides.y);
        SET_STRIDE(draft, 2, strides.z);
        SET_AXIS(draft, "box_dim", 0, BOX_COLUMNS);
        SET_AXIS(draft, "box_dim", 1, box_rows);
        SET_AXIS(draft, "box_dim", 2, 1);
        SET_AXIS(draft, "box_dim", 3, 1);
        SET_AXIS(draft, "element_stride", 0, 1);
        SET_AXIS(draft, "element_stride", 1, 1);
        SET_AXIS(draft, "element_stride", 2, 1);
        SET_AXIS(draft, "element_stride", 3, 1);
    }
    sync_warp();
    __asm__ volatile(HOPPER "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release"
                            ".gpu.sync.aligned [%0], [%1], 128;" ::"l"(map),
                     "r"(draft)
                     : "memory");
    /* The fence drops what the engine remembers of an earlier map here. The rest waits for that. */
    __asm__ volatile(HOPPER
                     "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;"
                     " cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;" ::"l"(map)
                     : "memory");
}

/* One member starts to load the box at this position. Its bytes come to the gate. */
INLINE void load_box(uint box, global const void *map, int4 at, uint gate) {
    __asm__ volatile("cp.async.bulk.tensor.4d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1, {%2, %3, %4, %5}], [%6];" ::"r"(box),
                     "l"(map), "r"(at.x), "r"(at.y), "r"(at.z), "r"(at.w), "r"(gate)
                     : "memory");
}

/* The same for plain bytes, which takes no map. All three numbers are multiples of 16. */
INLINE void load_bytes(uint to, global const void *from, uint bytes, uint gate) {
    __asm__ volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1], %2, [%3];" ::"r"(to),
                     "l"(from), "r"(bytes), "r"(gate)
                     : "memory");
}

/* One member starts to store a box that has been published. */
INLINE void store_box(global const void *map, int4 at, uint box) {
    __asm__ volatile("cp.async.bulk.tensor.4d.global.shared::cta.bulk_group"
                     " [%0, {%1, %2, %3, %4}], [%5]; cp.async.bulk.commit_group;" ::"l"(map),
                     "r"(at.x), "r"(at.y), "r"(at.z), "r"(at.w), "r"(box)
                     : "memory");
}

/* That member waits until at most `boxes`, a constant, are still being read from local memory. */
#define WAIT_FOR_STORES(boxes)                                                                     \
    __asm__ volatile("cp.async.bulk.wait_group.read %0;" ::"n"(boxes) : "memory")
