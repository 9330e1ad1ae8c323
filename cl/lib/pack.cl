/* A pack of PACK elements, and how to load and store one. Included once per operand, after naming
 * ELEMENT, ELEMENT_BYTES, pack_t, load_pack and store_pack. */

typedef union {
    VECTOR(ELEMENT) vector;
    ELEMENT lane[PACK];
/* Compilers split vectors of narrow lanes into several accesses, but not vectors of words. */
#if ELEMENT_BYTES >= 4 || ELEMENT_BYTES * PACK < 4
    VECTOR(ELEMENT) words;
#elif ELEMENT_BYTES * PACK == 4
    uint words;
#elif ELEMENT_BYTES * PACK == 8
    uint2 words;
#elif ELEMENT_BYTES * PACK == 16
    uint4 words;
#else
    uint8 words;
#endif
} pack_t;

/* The pack at `column` of a row of `columns` elements that lie `stride` apart. */
INLINE pack_t load_pack(global const ELEMENT *row, offset_t stride, offset_t column,
                        offset_t columns) {
    pack_t pack;
#if PACK == 1
    pack.vector = row[column * stride];
#else
    if (ALIGNED || (stride == 1 && pack_exists(column, columns))) {
        if (ALIGNED || (!UNALIGNED_IS_FREE && IS_ALIGNED(row + column, pack_t)))
            pack.words = ((global const pack_t *)(row + column))->words;
        else
            pack.vector = LOAD_UNALIGNED(ELEMENT, row + column);
    } else {
        FOR_EACH_LANE (lane)
            pack.lane[lane] = row[lane_column(column, lane, columns) * stride];
    }
#endif
    return pack;
}

/* Stores the lanes that fall within the row. `stride` is 1 unless PACK is. */
INLINE void store_pack(global ELEMENT *row, offset_t stride, offset_t column, offset_t columns,
                       pack_t pack) {
#if PACK == 1
    row[column * stride] = pack.vector;
#else
    if (ALIGNED || pack_exists(column, columns)) {
        if (ALIGNED || ((STREAM || !UNALIGNED_IS_FREE) && IS_ALIGNED(row + column, pack_t)))
            STORE_ALIGNED(pack.words, &((global pack_t *)(row + column))->words);
        else
            STORE_UNALIGNED(ELEMENT, pack.vector, row + column);
    } else {
        FOR_EACH_LANE (lane)
            if (lane_exists(column, lane, columns))
                row[column + lane] = pack.lane[lane];
    }
#endif
}

#undef ELEMENT
#undef ELEMENT_BYTES
#undef pack_t
#undef load_pack
#undef store_pack
