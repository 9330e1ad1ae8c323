/* A row in packs of PACK columns, each of which is a lane. Unless ALIGNED, a pack may hang over
 * either end of its row, so its first column may even be negative. */
#pragma once

#include "lib/base.cl"

#define FOR_EACH_LANE(lane)                                                                        \
    UNROLL                                                                                         \
    for (int lane = 0; lane < PACK; lane++)

/* How many elements `row` lies past an aligned address. A first pack that starts that much before
 * the row puts all the others at aligned addresses. */
#define LEAD(row) (ALIGNED ? 0 : (int)((uint)(size_t)(row) / sizeof *(row)) & (PACK - 1))

/* Shares the packs of one row among the group's members. */
#define FOR_GROUP_PACKS(column, columns, row)                                                      \
    for (offset_t column = MEMBER * PACK - LEAD(row); column < (columns); column += GROUP * PACK)

/* A lane that hangs over an end of its row stands in for that end. */
INLINE offset_t lane_column(offset_t column, int lane, offset_t columns) {
    return ALIGNED || PACK == 1 ? column + lane : max(min(column + lane, columns - 1), (offset_t)0);
}

INLINE bool lane_exists(offset_t column, int lane, offset_t columns) {
    return ALIGNED || PACK == 1 || (column + lane >= 0 && column + lane < columns);
}

/* For a kernel that may write an output twice, in rows of a pack or more: a pack that hangs over an
 * end moves back within the row, which costs less than to check its lanes. */
INLINE offset_t moved_inside(offset_t column, offset_t columns) {
    return ALIGNED || PACK == 1 ? column : max(min(column, columns - PACK), (offset_t)0);
}

INLINE bool is_whole_pack(offset_t column, offset_t columns) {
    return column >= 0 && column + PACK <= columns;
}
