/* `widen`, `narrow` and `cast`, for whole packs. */
#pragma once

#include "lib/cast.cl"
#include "lib/packs.cl"

typedef VECTOR(SUM_T) sums_t;

#define AS_VECTOR(type, value) JOIN(as_, VECTOR(type))(value)
#define CONVERT_VECTOR(type, value) JOIN(convert_, VECTOR(type))(value)

#if PACK > 1 && (OUT_DTYPE == BFLOAT16 || IN_DTYPE == BFLOAT16)
#if OUT_DTYPE == BFLOAT16
typedef out_pack bfloat16_pack;
#else
typedef in_pack bfloat16_pack;
#endif

/* A word holds two lanes, the even one in its low half. */
INLINE VECTOR(float) from_bfloat16_pack(bfloat16_pack pack) {
    VECTOR(uint) bits;
    bits.even = pack << 16;
    bits.odd = pack & 0xffff0000;
    return AS_VECTOR(float, bits);
}
#endif

INLINE sums_t widen_pack(out_pack pack) {
#if PACK == 1
    return widen(pack);
#elif OUT_DTYPE == BFLOAT16
    return from_bfloat16_pack(pack);
#elif OUT_DTYPE == FLOAT16
    return JOIN(vload_half, PACK)(0, (const half *)&pack);
#else
    return CONVERT_VECTOR(SUM_T, AS_VECTOR(OUT_T, pack));
#endif
}

INLINE out_pack narrow_pack(sums_t sums) {
#if PACK == 1
    return narrow(sums);
#elif OUT_DTYPE == BFLOAT16
    VECTOR(uint) bits = AS_VECTOR(uint, sums);
    bits = ROUND_TO_BFLOAT16(sums, bits);
    return bits.even >> 16 | (bits.odd & 0xffff0000);
#elif OUT_DTYPE == FLOAT16
    out_pack pack;
    JOIN(JOIN(vstore_half, PACK), _rte)(sums, 0, (half *)&pack);
    return pack;
#else
    out_lanes lanes = {.vector = CONVERT_VECTOR(OUT_T, sums)};
    return lanes.pack;
#endif
}

INLINE out_pack cast_pack(in_pack pack) {
#if IN_DTYPE == OUT_DTYPE
    return pack;
#elif IN_DTYPE == FLOAT32 && (OUT_DTYPE == BFLOAT16 || OUT_DTYPE == FLOAT16)
    return narrow_pack(pack);
#elif IN_DTYPE == BFLOAT16 && OUT_DTYPE == FLOAT32 && PACK > 1
    return from_bfloat16_pack(pack);
#else
    in_lanes from = {.pack = pack};
    OUT_T results[PACK];
    FOR_EACH_LANE (lane)
        results[lane] = cast(from.lane[lane]);
    return pack_lanes(results);
#endif
}
