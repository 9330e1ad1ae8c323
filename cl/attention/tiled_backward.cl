/* One gradient of attention. A work-group owns a block of its rows, and works out their weights
 * again, a tile at a time, so no two groups add to one element.
 *
 * With w = exp(score - logsumexp) and d = w * (grad . value - delta) * scale:
 *
 *     gradient   own, own_second   other, other_second   sums
 *     query      query, grad       key, value            d * other
 *     key        key, value        query, grad           d * other          by_keys
 *     value      key, value        query, grad           w * other_second   by_keys, of_value */
#include "attention/tiles.cl"

enum { MOST_QUERIES = ROWS > COLUMNS ? ROWS : COLUMNS };

KERNEL void attention_tiled_backward(global element_t *out, global const T *logsumexp,
                                     global const element_t *own, global const element_t *other,
                                     global const element_t *own_second,
                                     global const element_t *other_second, global const uchar *mask,
                                     global const T *deltas, clgi_tiled_backward_args args) {
    local V space[SPACE_PACKS];
    local T query_shifts[MOST_QUERIES], query_deltas[MOST_QUERIES];
    const problem_t *p = &args.problem;
    bool by_keys = args.by_keys, of_value = args.of_value;
    offset_t heads = by_keys ? p->key_heads : p->heads, rows = by_keys ? p->keys : p->queries;
    offset_t width = of_value ? p->value_size : p->size, sharers = p->sharers;
    offset_t blocks = DIVIDE_UP(rows, ROWS), panels = DIVIDE_UP(width, PANEL);
    FOR_EACH_TASK (task, p->batch * heads * blocks * panels) {
        offset_t column = task % panels * PANEL, block = task / panels % blocks;
        offset_t batch = task / panels / blocks / heads, head = task / panels / blocks % heads;
        /* Under a causal mask, the blocks with the most work go first. */
        offset_t row = (by_keys ? block : blocks - 1 - block) * ROWS;
        offset_t begin = by_keys && p->is_causal ? row : 0;
        offset_t end = by_keys ? (offset_t)p->queries : keys_seen(p, row + ROWS);
        offset_t tiles = DIVIDE_UP(max(end - begin, (offset_t)0), COLUMNS);
        matrix_t a, a_second, result;
        view_head(&a, own, &args.own, batch, head, rows, p->size);
        view_head(&a_second, own_second, &args.own_second, batch, head, rows,
                  of_value ? 0 : p->value_size);

        V sums[ITEM_ROWS][ITEM_PACKS];
        FOR_EACH_SUM (i, n)
            sums[i][n] = 0;
        for (offset_t step = 0; step < tiles * (by_keys ? sharers : 1); step++) {
            offset_t first = begin + step % tiles * COLUMNS;
            offset_t other_head = by_keys ? head * sharers + step / tiles : head / sharers;
            offset_t query_head = by_keys ? other_head : head;
            tile_t tile;
            tile.query = by_keys ? first : row;
            tile.key = by_keys ? row : first;
            tile.mask = start_of(&p->mask, batch, query_head, 0);
            tile.by_keys = by_keys;
            FOR_GROUP (i, MOST_QUERIES) {
                offset_t query = min(tile.query + i, (offset_t)p->queries - 1);
                offset_t number = batch * (offset_t)p->heads + query_head;
                query_shifts[i] =
                    shift_of(logsumexp[start_of(&args.logsumexp, batch, query_head, query)]);
                query_deltas[i] = of_value ? 0 : deltas[number * (offset_t)p->queries + query];
            }

            matrix_t b, b_second;
            view_head(&b, other, &args.other, batch, other_head, end, p->size);
            view_head(&b_second, other_second, &args.other_second, batch, other_head, end,
                      p->value_size);
            T scores[ITEM_ROWS][ITEM_COLUMNS], slopes[ITEM_ROWS][ITEM_COLUMNS];
            find_scores(slopes, space, &a_second, row, &b_second, first);
            find_scores(scores, space, &a, row, &b, first);
            finish_scores(scores, space, p, &tile, mask);
            FOR_EACH_SCORE (i, j) {
                int query = by_keys ? COLUMN_OF(j) : ROW_OF(i);
                T factor = of_value ? 1 : (slopes[i][j] - query_deltas[query]) * scale_of(p);
                *cell(space, ROW_OF(i), COLUMN_OF(j)) =
                    row_exponential(AT_MOST_ZERO(scores[i][j] - query_shifts[query])) * factor;
            }
            if (of_value)
                view_head(&b, other_second, &args.other_second, batch, other_head, end, width);
            add_weighted(sums, space, &b, first, column);
        }

        view_head(&result, out, &args.out, batch, head, rows, width);
        FOR_EACH_SUM (i, n)
            store(&result, row + ROW_OF(i), column + COLUMN_OF(n) * PACK, sums[i][n]);
    }
}
