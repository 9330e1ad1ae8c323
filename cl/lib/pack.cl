/* A pack of PACK elements, and how to load and store one. Included once per operand, after naming
 * ELEMENT, ELEMENT_BYTES, pack_t, lanes_t, load_pack and store_pack. */

/* Narrow elements travel as words: compilers give each lane of a vector a register of its own. */
#if ELEMENT_BYTES >= 4 || ELEMENT_BYTES * PACK < 4
typedef VECTOR(ELEMENT) pack_t;
#elif ELEMENT_BYTES * PACK == 4
typedef uint pack_t;
#elif ELEMENT_BYTES * PACK == 8
typedef uint2 pack_t;
#elif ELEMENT_BYTES * PACK == 16
typedef uint4 pack_t;
#else
typedef uint8 pack_t;
#endif

typedef union {
    pack_t pack;
    VECTOR(ELEMENT) vector;
    ELEMENT lane[PACK];
} lanes_t;

/* The pack at `column` of a row of `columns` elements that lie `stride` apart. */
INLINE pack_t load_pack(global const ELEMENT *row, offset_t stride, offset_t column,
                        offset_t columns) {
#if PACK == 1
    return row[column * stride];
#else
    if (ALIGNED || (stride == 1 && pack_exists(column, columns))) {
        if (ALIGNED || (!UNALIGNED_IS_FREE && IS_ALIGNED(row + column, pack_t)))
            return *(global const pack_t *)(row + column);
        lanes_t whole = {.vector = LOAD_UNALIGNED(ELEMENT, row + column)};
        return whole.pack;
    }
    if (stride == 0) {
        lanes_t same = {.vector = *row};
        return same.pack;
    }
    lanes_t lanes;
    if (CONTIGUOUS && stride == -1 && pack_exists(column, columns)) {
        lanes_t reversed = {.vector = LOAD_UNALIGNED(ELEMENT, row - (column + PACK - 1))};
        lanes_t forwards;
        FOR_EACH_LANE (lane)
            forwards.lane[lane] = reversed.lane[PACK - 1 - lane];
        return forwards.pack;
    }
    FOR_EACH_EDGE_LANE (lane, 0, PACK)
        lanes.lane[lane] = row[lane_column(column, lane, columns) * stride];
    return lanes.pack;
#endif
}

/* Stores the lanes that fall within the row. `stride` is 1 unless PACK is. */
INLINE void store_pack(global ELEMENT *row, offset_t stride, offset_t column, offset_t columns,
                       pack_t pack) {
#if PACK == 1
    row[column * stride] = pack;
#else
    if (ALIGNED || pack_exists(column, columns)) {
        if (ALIGNED || ((STREAM || !UNALIGNED_IS_FREE) && IS_ALIGNED(row + column, pack_t))) {
            STORE_ALIGNED(pack, (global pack_t *)(row + column));
            return;
        }
        if (UNALIGNED_IS_FREE) {
            lanes_t whole = {pack};
            STORE_UNALIGNED(ELEMENT, whole.vector, row + column);
            return;
        }
    }
    lanes_t edge = {pack};
    FOR_EACH_EDGE_LANE (lane, -column, columns - column)
        if (lane_exists(column, lane, columns))
            row[column + lane] = edge.lane[lane];
#endif
}

#undef ELEMENT
#undef ELEMENT_BYTES
#undef pack_t
#undef lanes_t
#undef load_pack
#undef store_pack
