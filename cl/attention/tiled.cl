/* A work-group takes a block of a head's queries through the keys, a tile at a time. Each query
 * keeps its greatest score so far, and what it has summed shrinks whenever that grows, so a tile's
 * scores are all that is ever stored. */
#include "attention/tiles.cl"

/* Gives each member the sum or maximum of its team's values, for each of its rows. */
INLINE void combine_rows(T values[ITEM_ROWS], local T *slots, int how) {
    FOR_UNROLLED (i, ITEM_ROWS)
        slots[ROW_OF(i) * TEAM + SEAT] = values[i];
    sync_group();
    FOR_UNROLLED (i, ITEM_ROWS) {
        values[i] = how == CLGI_SUM ? 0 : LOWEST;
        FOR_UNROLLED (seat, TEAM)
            values[i] = COMBINE(slots[ROW_OF(i) * TEAM + seat], values[i], how);
    }
}

KERNEL void attention_tiled(global element_t *out, global T *logsumexp,
                            global const element_t *query, global const element_t *key,
                            global const element_t *value, global const uchar *mask,
                            clgi_attention_args args) {
    local V space[SPACE_PACKS];
    local T slots[ROWS * TEAM] __attribute__((aligned(16)));
    const problem_t *p = &args.problem;
    offset_t blocks = DIVIDE_UP((offset_t)p->queries, ROWS);
    offset_t panels = max(DIVIDE_UP((offset_t)p->value_size, PANEL), (offset_t)1);
    FOR_EACH_TASK (task, p->batch * p->heads * blocks * panels) {
        offset_t column = task % panels * PANEL, block = task / panels % blocks;
        offset_t number = task / panels / blocks;
        offset_t batch = number / (offset_t)p->heads, head = number % (offset_t)p->heads;
        offset_t key_head = head / (offset_t)p->sharers;
        tile_t tile;
        tile.query = (blocks - 1 - block) * ROWS; /* the last see the most keys, so they go first */
        tile.mask = start_of(&p->mask, batch, head, 0);
        tile.by_keys = false;
        offset_t key_end = keys_seen(p, tile.query + ROWS);
        matrix_t q, k, v, result;
        view_head(&q, query, &args.query, batch, head, p->queries, p->size);
        view_head(&k, key, &args.key, batch, key_head, key_end, p->size);
        view_head(&v, value, &args.value, batch, key_head, key_end, p->value_size);

        T maxima[ITEM_ROWS], totals[ITEM_ROWS];
        V sums[ITEM_ROWS][ITEM_PACKS];
        FOR_EACH_SUM (i, n) {
            maxima[i] = LOWEST;
            totals[i] = 0;
            sums[i][n] = 0;
        }
        for (tile.key = 0; tile.key < key_end; tile.key += COLUMNS) {
            T scores[ITEM_ROWS][ITEM_COLUMNS], grown[ITEM_ROWS];
            find_scores(scores, space, &q, tile.query, &k, tile.key);
            finish_scores(scores, space, p, &tile, mask);
            FOR_EACH_SCORE (i, j)
                grown[i] = LARGER(scores[i][j], j ? grown[i] : maxima[i]);
            combine_rows(grown, slots, CLGI_MAXIMUM);
            FOR_UNROLLED (i, ITEM_ROWS) {
                T factor = row_exponential(maxima[i] - grown[i]);
                maxima[i] = grown[i];
                totals[i] *= factor;
                FOR_UNROLLED (n, ITEM_PACKS)
                    sums[i][n] *= factor;
            }
            FOR_EACH_SCORE (i, j) {
                T weight = row_exponential(scores[i][j] - maxima[i]);
                totals[i] += weight;
                *cell(space, ROW_OF(i), COLUMN_OF(j)) = weight;
            }
            add_weighted(sums, space, &v, tile.key, column);
        }

        combine_rows(totals, slots, CLGI_SUM);
        view_head(&result, out, &args.out, batch, head, p->queries, p->value_size);
        FOR_UNROLLED (i, ITEM_ROWS) {
            offset_t row = tile.query + ROW_OF(i);
            FOR_UNROLLED (n, ITEM_PACKS)
                store(&result, row, column + COLUMN_OF(n) * PACK, sums[i][n] * SHARE_OF(totals[i]));
            if (logsumexp && column == 0 && SEAT == 0 && row < result.rows)
                logsumexp[start_of(&args.logsumexp, batch, head, row)] =
                    logsumexp_of(maxima[i], totals[i]);
        }
    }
}
