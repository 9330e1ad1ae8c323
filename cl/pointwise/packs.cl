/* A work-item's task on a GPU. All positions are numbered in the first output's order, whatever the
 * rows, and cut into packs. A work-item takes AHEAD of those, in turn with the others of its team.
 * Each position after the last whole round has a work-item to itself, so no pack needs a test.
 *
 * These masks say how an operand's packs lie. Any other operand is reached lane by lane.
 *   DENSE    aligned, and one after another
 *   PACKED   aligned, each within a row
 *   SPREAD   one element for a whole pack */
#pragma once

#include "lib/lanes.cl"
#include "pointwise/formula.cl"

#define ROUND (CLGI_TEAM * AHEAD * PACK)

/* `bytes` is 2, 4, 8 or 16. */
INLINE uint4 load_words(global const uchar *from, int bytes) {
    return bytes == 16  ? *(global const uint4 *)from
           : bytes == 8 ? (uint4)(*(global const uint2 *)from, 0, 0)
                        : (uint4)((uint)load_bits(from, 0, bytes), 0, 0, 0);
}

INLINE void store_words(global uchar *to, int bytes, uint4 words) {
    if (bytes == 16)
        *(global uint4 *)to = words;
    else if (bytes == 8)
        *(global uint2 *)to = words.lo;
    else
        store_bits(to, 0, bytes, words.x);
}

/* A pack that is not `needed` is not read, and its lanes are 0. Only the load is guarded: a branch
 * round the unpacking too would wait for each load before the next could start. */
INLINE void load_pack(const operands_t *o, int k, offset_t at, bool needed, values_t *lanes) {
    int width = width_in(o, k);
    uint4 pack = needed ? load_words(o->start[k] + (long)at * width, PACK * width) : (uint4)0;
    const uint words[4] = {pack.x, pack.y, pack.z, pack.w};
    FOR_EACH_LANE (lane) {
        int word = lane * width / 4 % 4;
        ulong bits = width == 8 ? upsample(words[word | 1], words[word])
                                : words[word] >> lane * width % 4 * 8;
        lanes[lane].of[k] = value_from(o, k, bits);
    }
}

INLINE void store_pack(const operands_t *o, int k, offset_t at, const values_t *lanes) {
    int width = width_in(o, k), dtype = dtype_of(o, k);
    uint words[4] = {0, 0, 0, 0};
    FOR_EACH_LANE (lane) {
        int word = lane * width / 4 % 4;
        T value = settled(o, k, lanes[lane].of[k]);
        ulong bits = bits_of(value, dtype);
        if (width == 1)
            words[word] |= (uint)(uchar)bits << lane % 4 * 8;
        else if (width == 2 && lane % 2 == 0)
            words[word] = pair_of(value, settled(o, k, lanes[(lane + 1) % PACK].of[k]), dtype);
        else if (width > 2)
            words[word] = (uint)bits;
        if (width == 8)
            words[word | 1] = bits >> 32;
    }
    store_words(o->start[k] + (long)at * width, PACK * width,
                (uint4)(words[0], words[1], words[2], words[3]));
}

/* Where a pack starts, and where it would start if it lay in the next row. */
typedef struct {
    offset_t position, lanes_in_row;
    place_t first, second;
} pack_place;

/* locate_from without its tests of the rank, which cost more than a few axes of size 1 do. */
INLINE void locate_in_row(place_t *place, const grid_t *grid, offset_t row, offset_t column) {
    place->inside = true;
    FOR_EACH_OF (k, 0, OPERANDS)
        place->at[k] = column * column_stride(grid, k);
    FOR_EACH_OF (d, 1, RANK)
        if (RANK <= CLGI_BOX_AXES || d < grid->rank)
            advance(place, grid->axis[d], d == RANK - 1 ? row : peel_axis(&row, grid->axis[d]));
}

/* It returns no struct, since Mesa 25 miscompiles a temporary one in an unrolled loop. */
INLINE void locate_pack(pack_place *pack, const grid_t *grid, offset_t position) {
    offset_t row = position, column = peel_axis(&row, grid->axis[0]);
    pack->position = position;
    pack->lanes_in_row = grid->axis[0].size - column;
    locate_in_row(&pack->first, grid, row, column);
    locate_in_row(&pack->second, grid, row + 1, -pack->lanes_in_row);
}

INLINE offset_t lane_offset(const grid_t *grid, const pack_place *pack, int k, int lane) {
    if (HAS(DENSE, k))
        return pack->position + lane;
    bool wraps = ROWS == CLGI_TWO_ROWS && lane > 0 && lane >= pack->lanes_in_row;
    return (wraps ? pack->second.at[k] : pack->first.at[k]) + lane * column_stride(grid, k);
}

INLINE bool has_packs(const operands_t *o, int k) {
    return PACK > 1 && HAS(DENSE | PACKED, k) && dtype_of(o, k) != NO_DTYPE;
}

INLINE void load_lanes(const operands_t *o, const grid_t *grid, const pack_place *pack,
                       values_t *lanes) {
    bool needed = !GATED;
    pack_place own = *pack;
    FOR_EACH_LANE (lane) {
        /* Among tiny rows, each lane is found as a pack of its own. */
        int step = ROWS == CLGI_ANY_ROWS ? 0 : lane;
        if (step != lane)
            locate_pack(&own, grid, pack->position + lane);
        lanes[lane] = o->constants;
        lanes[lane].position += lane_offset(grid, &own, OPERANDS - 1, step);
        needed |= lanes[lane].position >= 0;
        FOR_EACH_INPUT (k)
            if (!has_packs(o, k))
                load_value(o, k, lane_offset(grid, &own, k, step), &lanes[lane]);
    }
    FOR_EACH_INPUT (k)
        if (has_packs(o, k))
            load_pack(o, k, lane_offset(grid, pack, k, 0), needed, lanes);
}

/* An output without packs is stored as one lane: the host then makes PACK 1. */
INLINE void store_lanes(const operands_t *o, const grid_t *grid, const pack_place *pack,
                        const values_t *lanes) {
    FOR_EACH_OUTPUT (k) {
        if (has_packs(o, k))
            store_pack(o, k, lane_offset(grid, pack, k, 0), lanes);
        else
            store_value(o, k, lane_offset(grid, pack, k, 0), lanes);
    }
}

INLINE void evaluate_packs(const operands_t *o, const grid_t *grid, offset_t first) {
    values_t lanes[AHEAD][PACK];
    pack_place packs[AHEAD];
    FOR_AHEAD (i) {
        locate_pack(&packs[i], grid, first + i * CLGI_TEAM * PACK);
        load_lanes(o, grid, &packs[i], lanes[i]);
    }
    FOR_AHEAD (i) {
        FOR_EACH_LANE (lane)
            clgi_formula(&lanes[i][lane]);
        store_lanes(o, grid, &packs[i], lanes[i]);
    }
}

INLINE void evaluate_one(const operands_t *o, const grid_t *grid, offset_t position) {
    pack_place pack;
    locate_pack(&pack, grid, position);
    place_t place = {.inside = true};
    FOR_EACH_OF (k, 0, OPERANDS)
        place.at[k] = lane_offset(grid, &pack, k, 0);
    evaluate_at(o, place);
}

/* The host counts the tasks of `count` positions in the same way. A task beyond them does nothing.
 */
INLINE void run_task(operands_t o, const grid_t *grid, const clgi_formula_args *args,
                     offset_t count, offset_t task) {
    FOR_EACH_OF (k, 0, TENSORS)
        if (!HAS(DENSE, k) && !GENERAL && dtype_of(&o, k) != NO_DTYPE)
            ANCHOR(o.start[k]);
    offset_t in_rounds = ROUND > CLGI_TEAM ? count & -ROUND : 0;
    offset_t beyond = task - in_rounds / (AHEAD * PACK), member = task & (CLGI_TEAM - 1);
    if (ROUND > CLGI_TEAM && beyond < 0)
        evaluate_packs(&o, grid, ((task - member) * AHEAD + member) * PACK);
    if (is_below(beyond, count - in_rounds))
        evaluate_one(&o, grid, in_rounds + beyond);
}
