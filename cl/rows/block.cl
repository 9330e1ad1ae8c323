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

/* A team's first pack starts before the row if need be, so that the later ones are aligned. The
 * host asks for that only where the rows lie alike in all operands. */
#define HAS_LEAD (!ALIGNED && PACK_COLUMNS > 1 && TEAM > 1)

#define CENTER_STEP (CENTER == MAXIMUM_CENTER ? CLGI_MAXIMUM : CLGI_SUM)
/* Where no column has been seen. */
#define FIRST_CENTER (CENTER == MAXIMUM_CENTER ? LOWEST : 0)

typedef struct {
    V x[ITEMS], y[ITEMS]; /* the bits of IN and OTHER */
    offset_t first, end;  /* the column of this member's first pack; none lies beyond `end` */
    bool tidy;            /* none hangs over an end of the row */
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

/* The compiler cannot start a load that lies behind a branch. So where a step loads parameters, a
 * member takes it for the first column in place of each pack that it lacks. */
#define SKIPS_BY_BRANCH                                                                            \
    (GROUP == 1 || HAS_LEAD || (WEIGHT_DTYPE == NO_DTYPE && BIAS_DTYPE == NO_DTYPE && !COLUMN_SUMS))

INLINE bool works_on(const block_t *block, int i) {
    return !SKIPS_BY_BRANCH || holds(block, i);
}

INLINE offset_t working_column(const block_t *block, int i) {
    return SKIPS_BY_BRANCH || holds(block, i) ? column_of(block, i) : 0;
}

/* Where a row's first pack starts. */
INLINE offset_t first_column(const row_t *row) {
    const int leader = READS ? IN : OUT;
    return HAS_LEAD ? -(int)((uint)(size_t)row->start[leader] / width_of(dtype_of(leader)) % PACK)
                    : 0;
}

INLINE void place_block(block_t *block, const row_t *row, offset_t first, offset_t end) {
    block->first = first + TEAM_MEMBER * PACK_COLUMNS;
    block->end = row->exists ? end : first;
    offset_t to_end = row->length - 1 - block->first;
    bool has_last = is_below(to_end, BLOCK_COLUMNS) && to_end % (TEAM * PACK_COLUMNS) < PACK - 1;
    block->tidy = HAS_LEAD && block->first >= 0 && !has_last;
    FOR_EACH_ITEM (i)
        block->x[i] = block->y[i] = 0;
}

/* Takes a step on a block's packs, in which the row is `row_`. It is compiled a second time,
 * without checks, for the many members none of whose packs hang over an end.
 * Only there is the row copied: in batches.cl, NVIDIA's compiler makes that copy ten times as slow
 * as the rest. */
#if HAS_LEAD
#define ON_PACKS(block, row, step)                                                                 \
    do {                                                                                           \
        row_t row_[1] = {*(row)};                                                                  \
        if ((block)->tidy) {                                                                       \
            row_->tidy = true;                                                                     \
            step;                                                                                  \
        } else {                                                                                   \
            step;                                                                                  \
        }                                                                                          \
    } while (0)
#else
#define ON_PACKS(block, row, step)                                                                 \
    do {                                                                                           \
        const row_t *row_ = (row);                                                                 \
        step;                                                                                      \
    } while (0)
#endif

/* A CPU's own prefetcher cannot follow a walk down rows that lie side by side. The next packs of
 * rows will need the neighbouring cache lines. */
INLINE void prefetch_beside(const row_t *row, int operand, offset_t column) {
    if (GROUP == 1 && ACROSS && PACK > 1)
        PREFETCH(row->start[operand] + column * row->step[operand] * width_of(dtype_of(operand)) +
                 128);
}

INLINE void load_packs(block_t *block, const row_t *row) {
    FOR_EACH_ITEM (i) {
        if (READS && holds(block, i))
            prefetch_beside(row, IN, column_of(block, i));
        if (WRITES && !STREAM && holds(block, i))
            prefetch_beside(row, OUT, column_of(block, i));
        if (READS && holds(block, i))
            block->x[i] = load_column(row, IN, column_of(block, i));
        if (OTHER_DTYPE != NO_DTYPE && holds(block, i))
            block->y[i] = load_column(row, OTHER, column_of(block, i));
    }
}

INLINE void load_block(block_t *block, const row_t *row, offset_t first, offset_t end) {
    place_block(block, row, first, end);
    ON_PACKS(block, row, load_packs(block, row_));
    KEEP_LOADS_ABOVE();
}

/* The work-group's tasks, each with a batch for every team. */
INLINE offset_t count_teams_tasks(const clgi_rows_args *args) {
    return ((offset_t)args->batches + TEAMS - 1) / TEAMS;
}
