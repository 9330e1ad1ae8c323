/* Copying and filling a block of rows on a CPU. To choose how a short row is best moved takes
 * longer than to move it, so it is chosen once for the block. */
#pragma once

#include "lib/spans.cl"

#define BLOCK_BYTES 16384 /* it stays in the nearest cache while its parts are written */
#define SHORT_ROW 128     /* columns; a longer row repays the choice, and aligning its packs */
#define SHORT_LOOP 16     /* rounds; a shorter loop costs more to start than to run */

INLINE int rows_per_block(int columns) {
    return max(BLOCK_BYTES / OUT_BYTES / columns, 1);
}

/* From one column to the next, and from one row to the next. */
typedef struct {
    offset_t column, row;
} steps_t;

/* `length` must be a constant, for the compiler to make one move of this. */
INLINE void copy_piece(global OUT_T *to, global const IN_T *from, int length) {
    if (length == PACK) {
        store_out(to, 1, 0, PACK, cast_pack(load_in(from, 1, 0, PACK)));
        return;
    }
    OUT_T elements[PACK];
    FOR_EACH_LANE (i)
        elements[i] = i < length ? cast(from[i]) : 0;
    FOR_EACH_LANE (i)
        if (i < length)
            to[i] = elements[i];
}

/* Covers each row with the longest pieces that fit; the last overlaps the one before it. The
 * input's rows start at `starts`, or if that is 0, `pitch` apart. */
INLINE void copy_in_pieces(global OUT_T *to, offset_t to_pitch, global const IN_T *from,
                           offset_t pitch, const offset_t *starts, int columns, int rows) {
    UNROLL
    for (int halvings = 0; halvings <= 4; halvings++) { /* a pack has up to 16 lanes */
        int length = PACK >> halvings;
        if (length == 0 || columns < length || (length < PACK && columns >= 2 * length))
            continue;
#pragma nounroll
        for (int row = 0; row < rows; row++) {
            offset_t start = starts ? starts[row] : row * pitch;
#pragma nounroll
            for (int column = 0; column < columns; column += length) {
                int first = min(column, columns - length);
                copy_piece(to + (row * to_pitch + first), from + (start + first), length);
            }
        }
    }
}

INLINE steps_t turned_if(bool turns, steps_t steps) {
    steps_t turned = {.column = steps.row, .row = steps.column};
    return turns ? turned : steps;
}

/* A narrow block goes column by column, which makes for longer loops. */
INLINE bool is_narrow(offset_t columns, int rows) {
    return columns < min(SHORT_LOOP, rows);
}

INLINE void copy_block(global OUT_T *to, steps_t to_steps, global const IN_T *from, steps_t steps,
                       offset_t columns, int rows) {
    bool dense = to_steps.column == 1 && steps.column == 1;
    if (PACK > 1 && dense && rows > 1 && columns > 1 && columns < SHORT_ROW) {
        copy_in_pieces(to, to_steps.row, from, steps.row, 0, columns, rows);
        return;
    }
    bool turns = is_narrow(columns, rows);
    to_steps = turned_if(turns, to_steps);
    steps = turned_if(turns, steps);
    for (int i = 0; i < (turns ? columns : rows); i++)
        copy_span(to + i * to_steps.row, to_steps.column, from + i * steps.row, steps.column,
                  turns ? rows : columns);
}

INLINE void fill_block(global OUT_T *to, steps_t steps, OUT_T value, offset_t columns, int rows) {
    bool turns = is_narrow(columns, rows);
    steps = turned_if(turns, steps);
    for (int i = 0; i < (turns ? columns : rows); i++)
        fill_span(to + i * steps.row, steps.column, value, turns ? rows : columns);
}
