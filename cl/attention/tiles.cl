/* The two products of attention on a GPU, through local memory and in registers.
 *
 * A work-group owns ROWS rows of one operand, and meets the other's COLUMNS rows at a time, which
 * makes a tile of scores. A team of members shares ITEM_ROWS of the rows. Each member has every
 * TEAM-th of their scores, and ITEM_PACKS packs of their results. A result that is wider than that
 * is cut into panels, each of which is a task that works out the scores again.
 *
 * Both products move DEPTH of their terms to local memory at a time. A row there ends in a spare
 * pack, so that neighbouring rows start in other banks. */
#pragma once

#include "attention/heads.cl"

#define TEAM (MOST_TEAM < GROUP ? MOST_TEAM : GROUP)
#define TEAMS (GROUP / TEAM)
#define ROWS (TEAMS * ITEM_ROWS)
#define ITEM_COLUMNS (COLUMNS / TEAM)
#define PANEL_PACKS (TEAM * ITEM_PACKS)
#define PANEL (PANEL_PACKS * PACK)

/* Two teams take turns in the group's numbering. Of four neighbours, two then read each pack of
 * local memory, which NVIDIA's GPUs serve in half the time. */
#define ABREAST (TEAMS > 1 ? 2U : 1U)
#define SEAT ((int)(MEMBER / ABREAST % TEAM))
#define ROW_OF(i) ((i)*TEAMS + (int)(MEMBER / (ABREAST * TEAM) * ABREAST + MEMBER % ABREAST))
#define COLUMN_OF(j) ((j)*TEAM + SEAT)
#define FOR_EACH_SCORE(i, j)                                                                       \
    FOR_UNROLLED (i, ITEM_ROWS)                                                                    \
        FOR_UNROLLED (j, ITEM_COLUMNS)
#define FOR_EACH_SUM(i, k)                                                                         \
    FOR_UNROLLED (i, ITEM_ROWS)                                                                    \
        FOR_UNROLLED (k, ITEM_PACKS)

enum {
    DEPTH_PACKS = DEPTH / PACK,
    TERM_PITCH = DEPTH_PACKS + 1,
    WEIGHT_PITCH = COLUMNS / PACK + 1,
    /* The products take turns at one space. */
    SCORING_PACKS = (ROWS + COLUMNS) * TERM_PITCH,
    WEIGHING_PACKS = ROWS * WEIGHT_PITCH + DEPTH * PANEL_PACKS,
    MOST_SHARE = DIVIDE_UP(SCORING_PACKS + WEIGHING_PACKS, GROUP),
    SPACE_PACKS = SCORING_PACKS > WEIGHING_PACKS ? SCORING_PACKS : WEIGHING_PACKS,
};

/* A number for each score of the tile: first its bias, then its weight. */
INLINE local T *cell(local V *space, int row, int column) {
    return (local T *)space + row * (WEIGHT_PITCH * PACK) + column;
}

/* This member's places in a block of `rows` by `packs`. The loop has a fixed length, or a compiler
 * would unroll it in part before it knows the count, and then keep the share in memory. */
#define FOR_SHARE(i, place, rows, packs)                                                           \
    UNROLL                                                                                         \
    for (uint i = 0, place = MEMBER; i < MOST_SHARE; i++, place += GROUP)                          \
        if (i * GROUP < (rows) * (packs))

/* Starts to load them. */
INLINE void fetch_share(V *share, const matrix_t *m, offset_t row, offset_t column, uint rows,
                        uint packs) {
    FOR_SHARE (i, place, rows, packs)
        share[i] = fetch(m, row + (int)(place / packs), column + (int)(place % packs) * PACK);
}

INLINE void put_share(local V *to, int pitch, const V *share, uint rows, uint packs) {
    FOR_SHARE (i, place, rows, packs)
        if (rows * packs % GROUP == 0 || place < rows * packs)
            to[place / packs * pitch + place % packs] = values_of(share[i]);
}

/* The dot products of the rows of `own` from `row` on with those of `other` from `column` on. */
INLINE void find_scores(T scores[ITEM_ROWS][ITEM_COLUMNS], local V *space, const matrix_t *own,
                        offset_t row, const matrix_t *other, offset_t column) {
    local V *others = space + ROWS * TERM_PITCH;
    FOR_EACH_SCORE (i, j)
        scores[i][j] = 0;
    for (offset_t first = 0; first < own->columns; first += DEPTH) {
        V own_share[DIVIDE_UP(ROWS * DEPTH_PACKS, GROUP)];
        V other_share[DIVIDE_UP(COLUMNS * DEPTH_PACKS, GROUP)];
        fetch_share(own_share, own, row, first, ROWS, DEPTH_PACKS);
        fetch_share(other_share, other, column, first, COLUMNS, DEPTH_PACKS);
        sync_group();
        put_share(space, TERM_PITCH, own_share, ROWS, DEPTH_PACKS);
        put_share(others, TERM_PITCH, other_share, COLUMNS, DEPTH_PACKS);
        sync_group();
#pragma unroll 2
        for (int k = 0; k < DEPTH_PACKS; k++) {
            lanes_t a[ITEM_ROWS];
            FOR_UNROLLED (i, ITEM_ROWS)
                a[i].all = space[ROW_OF(i) * TERM_PITCH + k];
            FOR_UNROLLED (j, ITEM_COLUMNS) {
                const lanes_t b = {.all = others[COLUMN_OF(j) * TERM_PITCH + k]};
                FOR_EACH_LANE (lane)
                    FOR_UNROLLED (i, ITEM_ROWS)
                        scores[i][j] += a[i].lane[lane] * b.lane[lane];
            }
        }
    }
}

/* Adds the rows of `m` from `row` on, times the weights in the cells, to the panel of sums that
 * starts at `column`. The group need not wait between writing the cells and this. */
INLINE void add_weighted(V sums[ITEM_ROWS][ITEM_PACKS], local V *space, const matrix_t *m,
                         offset_t row, offset_t column) {
    local V *terms = space + ROWS * WEIGHT_PITCH;
#pragma unroll 1
    for (int first = 0; first < COLUMNS; first += DEPTH) {
        V share[DIVIDE_UP(DEPTH * PANEL_PACKS, GROUP)];
        fetch_share(share, m, row + first, column, DEPTH, PANEL_PACKS);
        sync_group();
        put_share(terms, PANEL_PACKS, share, DEPTH, PANEL_PACKS);
        sync_group();
#pragma unroll 2
        for (int j = 0; j < DEPTH_PACKS; j++) {
            lanes_t weights[ITEM_ROWS];
            FOR_UNROLLED (i, ITEM_ROWS)
                weights[i].all = space[ROW_OF(i) * WEIGHT_PITCH + first / PACK + j];
            FOR_EACH_LANE (lane) {
                FOR_UNROLLED (k, ITEM_PACKS) {
                    V term = terms[(j * PACK + lane) * PANEL_PACKS + COLUMN_OF(k)];
                    FOR_UNROLLED (i, ITEM_ROWS)
                        sums[i][k] += weights[i].lane[lane] * term;
                }
            }
        }
    }
}

/* Where a tile lies among a head's scores. If it goes `by_keys`, its rows are keys. */
typedef struct {
    offset_t query, key;
    offset_t mask; /* where the head's mask starts */
    bool by_keys;
} tile_t;

INLINE bool has_bias(const problem_t *p, const tile_t *tile) {
    offset_t last_key = tile->key + (tile->by_keys ? ROWS : COLUMNS) - 1;
    bool is_ragged = tile->by_keys ? tile->query + COLUMNS > p->queries : last_key >= p->keys;
    return p->mask_dtype != NO_DTYPE || is_ragged || (p->is_causal && last_key > tile->query);
}

/* Neighbours take neighbouring keys. The dtype is a constant, so that loads can start together. */
INLINE void fill_cells(local V *space, const problem_t *p, const tile_t *tile,
                       global const uchar *mask, int dtype) {
    offset_t queries = p->queries, keys = p->keys;
#pragma unroll 8
    for (int i = 0; i < ROWS * COLUMNS / GROUP; i++) {
        int place = i * GROUP + MEMBER;
        int row = tile->by_keys ? place % ROWS : place / COLUMNS;
        int column = tile->by_keys ? place / ROWS : place % COLUMNS;
        offset_t query = tile->query + (tile->by_keys ? column : row);
        offset_t key = tile->key + (tile->by_keys ? row : column);
        T bias = mask_element(mask, dtype,
                              tile->mask + min(query, queries - 1) * (offset_t)p->mask.row +
                                  min(key, keys - 1) * (offset_t)p->mask.column);
        bool is_seen = query < queries && key < keys_seen(p, query + 1);
        *cell(space, row, column) = is_seen ? bias : -INFINITY;
    }
}

/* Scales the scores, adds the mask, and makes -inf of what the query does not see. Afterwards a
 * member may write the cells of its own scores. */
INLINE void finish_scores(T scores[ITEM_ROWS][ITEM_COLUMNS], local V *space, const problem_t *p,
                          const tile_t *tile, global const uchar *mask) {
    bool is_biased = has_bias(p, tile);
    int dtype = p->mask_dtype;
    sync_group();
    if (is_biased && dtype == NO_DTYPE)
        fill_cells(space, p, tile, mask, NO_DTYPE);
    if (dtype == BOOL)
        fill_cells(space, p, tile, mask, BOOL);
    if (dtype == OUT_DTYPE)
        fill_cells(space, p, tile, mask, OUT_DTYPE);
    if (dtype == FLOAT32 && OUT_DTYPE != FLOAT32)
        fill_cells(space, p, tile, mask, FLOAT32);
    sync_group();
    FOR_EACH_SCORE (i, j)
        scores[i][j] *= scale_of(p);
    if (is_biased)
        FOR_EACH_SCORE (i, j)
            scores[i][j] = WITH_BIAS(scores[i][j], *cell(space, ROW_OF(i), COLUMN_OF(j)));
}
