/* Packs of the output's, the input's and the index's elements. */
#pragma once

#include "lib/walk.cl"

#if PACK == 1
#define VECTOR(type) type
#else
#define VECTOR(type) JOIN(type, PACK)
#endif
#define IS_ALIGNED(pointer, type) ((uint)(size_t)(pointer) % sizeof(type) == 0)

#include "hooks/memory.cl"
#ifndef UNALIGNED_IS_FREE
#define UNALIGNED_IS_FREE 0
#endif
#ifndef LOAD_UNALIGNED
#define LOAD_UNALIGNED(type, pointer) JOIN(vload, PACK)(0, pointer)
#endif
#ifndef STORE_UNALIGNED
#define STORE_UNALIGNED(type, value, pointer) JOIN(vstore, PACK)(value, 0, pointer)
#endif
#ifndef PREFETCH
#define PREFETCH(pointer)
#endif
#ifndef STORE_ALIGNED
#define STORE_ALIGNED(value, pointer) (*(pointer) = (value))
#endif

#define ELEMENT OUT_T
#define ELEMENT_BYTES OUT_BYTES
#define pack_t out_pack
#define lanes_t out_lanes
#define load_pack load_out
#define store_pack store_out
#include "lib/pack.cl"

#define ELEMENT IN_T
#define ELEMENT_BYTES IN_BYTES
#define pack_t in_pack
#define lanes_t in_lanes
#define load_pack load_in
#define store_pack store_in
#include "lib/pack.cl"

#if INDEX_BYTES
#define ELEMENT INDEX_T
#define ELEMENT_BYTES INDEX_BYTES
#define pack_t index_pack
#define lanes_t index_lanes
#define load_pack load_index
#define store_pack store_index
#include "lib/pack.cl"
#endif

INLINE out_pack pack_of(OUT_T element) {
    out_lanes lanes = {.vector = element};
    return lanes.pack;
}
