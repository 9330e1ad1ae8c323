/* An operation's steps, on a block. */
#pragma once

#include "rows/block.cl"

/* A lane beyond an end repeats that end, which changes no maximum. */
INLINE void gather_packs(V *gathered, const block_t *block, const row_t *row) {
    FOR_EACH_ITEM (i) {
        if (CENTER == MAXIMUM_CENTER && holds(block, i))
            *gathered = LARGER(x_of(block, i), *gathered);
        if (CENTER == MEAN_CENTER)
            *gathered += within_row(row, column_of(block, i), x_of(block, i), 0);
    }
}

/* The maximum of this member's columns, or their sum. */
INLINE R gather_center(const block_t *block, const row_t *row) {
    V gathered = FIRST_CENTER;
    ON_PACKS(block, row, gather_packs(&gathered, block, row_));
    return fold_lanes(gathered, CENTER_STEP);
}

/* The centre of `count` columns, from that. */
INLINE R center_of(R gathered, R count) {
    return CENTER == MEAN_CENTER ? gathered / LARGER(count, (R)1) : gathered;
}

INLINE void add_packs(V *lanes, const block_t *block, const state_t *state, const row_t *row) {
    FOR_EACH_ITEM (i) {
        if (COLUMN_SUMS ? works_on(block, i) : holds(block, i)) {
            V terms[MOST_SUMS];
            offset_t column = working_column(block, i);
            find_terms(terms, state, row, column, x_of(block, i), y_of(block, i));
            FOR_EACH_SUM (k)
                lanes[k] += within_row(row, column, terms[k], 0);
        }
    }
}

INLINE void add_terms(R *sums, const block_t *block, const state_t *state, const row_t *row) {
    V lanes[MOST_SUMS] = {0};
    ON_PACKS(block, row, add_packs(lanes, block, state, row_));
    FOR_EACH_SUM (k)
        sums[k] += fold_lanes(lanes[k], CLGI_SUM);
}

/* All the steps before the results, for a block that is the whole row. */
INLINE void settle_row(state_t *state, const block_t *block, const row_t *row, const job_t *job,
                       const clgi_rows_args *args, local R *slots) {
    state->center = 0;
#if CENTER != NO_CENTER
    R gathered = gather_center(block, row);
    combine_in_team(slots, &gathered, 1, CENTER_STEP);
    state->center = center_of(gathered, (R)row->length);
#endif
    R sums[MOST_SUMS] = {0};
#if SUMS
    add_terms(sums, block, state, row);
    combine_in_team(slots, sums, SUMS, CLGI_SUM);
#endif
    finish(state, row, job, args, sums, row->exists && TEAM_MEMBER == 0);
}

INLINE void store_sum(const block_t *block, const row_t *row, int i) {
    if (WRITES_SUM && is_given(row, SUM) && holds(block, i))
        store_column(row, SUM, column_of(block, i),
                     narrowed(x_of(block, i) + y_of(block, i), IN_DTYPE));
}

INLINE void store_result(const block_t *block, const row_t *row, int i, V bits) {
    store_sum(block, row, i);
    if (holds(block, i))
        store_column(row, OUT, column_of(block, i), bits);
}

/* No load can pass a store either, so a few results are worked out before any is stored. */
INLINE void write_packs(const block_t *block, const state_t *state, const row_t *row) {
    enum { AT_ONCE = SKIPS_BY_BRANCH ? 1 : PACK == 1 ? 8 : 2 };
    V bits[ITEMS] = {0};
    FOR_EACH_ITEM (i) {
        if (works_on(block, i))
            bits[i] = narrowed(
                result(state, row, working_column(block, i), x_of(block, i), y_of(block, i)),
                OUT_DTYPE);
        UNROLL
        for (int back = AT_ONCE - 1; back >= 0; back--)
            if (((i + 1) % AT_ONCE == 0 || i == ITEMS - 1) && back <= i % AT_ONCE)
                store_result(block, row, i - back, bits[i - back]);
    }
}

INLINE void write_block(const block_t *block, const state_t *state, const row_t *row) {
    if (WRITES && row->exists && (!COLUMN_SUMS || is_given(row, OUT)))
        ON_PACKS(block, row, write_packs(block, state, row_));
}
