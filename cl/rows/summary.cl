/* A summary: the centre and the sums of some of a row's columns. Summaries can be merged, so a row
 * of any length is read once for them. */
#pragma once

#include "rows/steps.cl"

typedef struct {
    R center, count, sums[MOST_SUMS];
} summary_t;

/* How many R one takes in global memory. */
#define SUMMARY_SIZE (2 + SUMS)

INLINE void clear_summary(summary_t *summary) {
    summary->center = FIRST_CENTER;
    summary->count = summary->sums[0] = 0;
    FOR_EACH_SUM (k)
        summary->sums[k] = 0;
}

/* What gather_center gave for its columns. */
INLINE R gathered_of(const summary_t *summary) {
    return CENTER == MEAN_CENTER ? summary->center * summary->count : summary->center;
}

INLINE void move_center(summary_t *summary, R center) {
    recenter(summary->sums, summary->center, center, summary->count);
    summary->center = center;
}

/* Moves its centre to where that will be with `count` more columns. */
INLINE void make_room(summary_t *summary, R gathered, R count) {
    gathered = COMBINE(gathered, gathered_of(summary), CENTER_STEP);
    if (CENTER != NO_CENTER)
        move_center(summary, center_of(gathered, summary->count + count));
    summary->count += CENTER == MEAN_CENTER ? count : (R)0;
}

INLINE void add_block(summary_t *summary, const block_t *block, state_t *state, const row_t *row) {
    int count = 0;
    FOR_EACH_ITEM (i) {
        offset_t column = column_of(block, i);
        if (holds(block, i))
            count += ALIGNED ? PACK_COLUMNS
                             : min(column + PACK_COLUMNS, row->length) - max(column, (offset_t)0);
    }
    make_room(summary, gather_center(block, row), (R)count);
    state->center = summary->center;
    add_terms(summary->sums, block, state, row);
}

INLINE void merge_summaries(summary_t *summary, summary_t *other) {
    make_room(summary, gathered_of(other), other->count);
    move_center(other, summary->center);
    FOR_EACH_SUM (k)
        summary->sums[k] += other->sums[k];
}

/* Gives every member the summary of its team's `count` columns. */
INLINE void merge_in_team(summary_t *summary, offset_t count, local R *slots) {
#if CENTER != NO_CENTER && TEAM > 1
    R gathered = gathered_of(summary);
    combine_in_team(slots, &gathered, 1, CENTER_STEP);
    move_center(summary, center_of(gathered, (R)count));
#endif
#if SUMS
    combine_in_team(slots, summary->sums, SUMS, CLGI_SUM);
#endif
    summary->count = (R)count;
}

INLINE void store_summary(global R *to, const summary_t *summary) {
    to[0] = summary->center;
    to[1] = summary->count;
    FOR_EACH_SUM (k)
        to[2 + k] = summary->sums[k];
}

INLINE void load_summary(summary_t *summary, global const R *from) {
    summary->center = from[0];
    summary->count = from[1];
    FOR_EACH_SUM (k)
        summary->sums[k] = from[2 + k];
}
