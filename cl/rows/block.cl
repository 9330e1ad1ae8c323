/* A block: the packs that a team holds in its registers at once, ITEMS to a member. */
#pragma once

#include "rows/operation.cl"

/* The work-group may have turned out smaller than the host asked. Members then hold more. */
#define TEAM (WANTED_TEAM < GROUP ? WANTED_TEAM : GROUP)
#define ABREAST (WANTED_ABREAST < TEAMS ? WANTED_ABREAST : TEAMS)
#define ITEMS (WANTED_ITEMS * WANTED_TEAM / TEAM)
#define BLOCK_COLUMNS (TEAM * ITEMS * PACK_COLUMNS)

#define TEAM_VALUES MOST_SUMS
typedef R team_t;
#include "lib/team.cl"

#define CENTER_STEP (CENTER == MAXIMUM_CENTER ? CLGI_MAXIMUM : CLGI_SUM)
/* Where no column has been seen. */
#define FIRST_CENTER (CENTER == MAXIMUM_CENTER ? LOWEST : 0)

typedef struct {
    V x[ITEMS], y[ITEMS]; /* the bits of IN and OTHER */
    offset_t first, end;  /* the column of this member's first pack; none lies beyond `end` */
} block_t;

#define FOR_EACH_ITEM(i)                                                                           \
    UNROLL                                                                                         \
    for (int i = 0; i < ITEMS; i++)

INLINE offset_t column_of(const block_t *block, int i) {
    return block->first + i * (TEAM * PACK_COLUMNS);
}

INLINE bool holds(const block_t *block, int i) {
    return column_of(block, i) < block->end;
}

INLINE V x_of(const block_t *block, int i) {
    return widened(block->x[i], IN_DTYPE);
}

INLINE V y_of(const block_t *block, int i) {
    return widened(block->y[i], OTHER_DTYPE);
}

/* Where a row's first pack starts. In a team that is before the row if need be, so that the later
 * packs are aligned. */
INLINE offset_t first_column(const row_t *row) {
    enum { LEADER = READS ? IN : OUT };
    if (ALIGNED || PACK_COLUMNS == 1 || TEAM == 1 || COLUMN_SUMS)
        return 0;
    return -(int)((uint)(size_t)row->start[LEADER] / width_of(dtype_of(LEADER)) % PACK);
}

INLINE void place_block(block_t *block, const row_t *row, offset_t first, offset_t end) {
    block->first = first + TEAM_MEMBER * PACK_COLUMNS;
    block->end = row->exists ? end : first;
    FOR_EACH_ITEM (i)
        block->x[i] = block->y[i] = 0;
}

INLINE void load_block(block_t *block, const row_t *row, offset_t first, offset_t end) {
    place_block(block, row, first, end);
    FOR_EACH_ITEM (i) {
        if (READS && holds(block, i))
            block->x[i] = load_column(row, IN, column_of(block, i));
        if (OTHER_DTYPE != NO_DTYPE && holds(block, i))
            block->y[i] = load_column(row, OTHER, column_of(block, i));
    }
    KEEP_LOADS_ABOVE();
}

/* The maximum of this member's columns, or their sum. */
INLINE R gather_center(const block_t *block, const row_t *row) {
    V gathered = FIRST_CENTER;
    FOR_EACH_ITEM (i) {
        if (holds(block, i)) {
            V x = within_row(row, column_of(block, i), x_of(block, i), FIRST_CENTER);
            gathered = COMBINE(x, gathered, CENTER_STEP);
        }
    }
    return fold_lanes(gathered, CENTER_STEP);
}

/* The centre of `count` columns, from that. */
INLINE R center_of(R gathered, R count) {
    return CENTER == MEAN_CENTER ? gathered / LARGER(count, (R)1) : gathered;
}

INLINE void add_terms(R *sums, const block_t *block, const state_t *state, const row_t *row) {
    V lanes[MOST_SUMS] = {0};
    FOR_EACH_ITEM (i) {
        if (SUMS && holds(block, i)) {
            V terms[MOST_SUMS];
            find_terms(terms, state, row, column_of(block, i), x_of(block, i), y_of(block, i));
            FOR_EACH_SUM(k)
            lanes[k] += within_row(row, column_of(block, i), terms[k], 0);
        }
    }
    FOR_EACH_SUM(k)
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

INLINE void write_block(const block_t *block, const state_t *state, const row_t *row) {
    if (!WRITES || (COLUMN_SUMS && !is_given(row, OUT)))
        return;
    FOR_EACH_ITEM (i) {
        offset_t column = column_of(block, i);
        if (holds(block, i))
            store_column(row, OUT, column,
                         result(state, row, column, x_of(block, i), y_of(block, i)));
    }
}

/* The work-group's tasks, each with a batch for every team. */
INLINE offset_t count_teams_tasks(const clgi_rows_args *args) {
    return ((offset_t)args->batches + TEAMS - 1) / TEAMS;
}
