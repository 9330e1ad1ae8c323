/* Few queries over a long cache, on a CPU. A work-item takes a bundle of ROWS queries through its
 * chunk, a tile of keys at a time, with packs along the head. While it reads a tile's keys it asks
 * for their values, and while it reads those, for the next keys. */
#define HANDS_OVER 0
#include "attention/cache.cl"
#include "attention/squares.cl"

enum { TILE_PACKS = 4, TILE = TILE_PACKS * PACK, AHEAD = SPAN < PACK ? SPAN : PACK };

INLINE void prefetch_pack(const matrix_t *m, offset_t row, offset_t column) {
    PREFETCH(m->first + row * m->row_stride + column);
}

/* For each row and each of PACK keys, a pack whose lanes add up to their score. */
INLINE void find_parts(local V *parts, local const V *queries, const matrix_t *k, const matrix_t *v,
                       offset_t first) {
    for (int key = 0; key < PACK; key += AHEAD) {
        V sums[AHEAD][ROWS];
        FOR_AHEAD (i)
            FOR_UNROLLED (row, ROWS)
                sums[i][row] = 0;
        for (int pack = 0; pack * PACK < k->columns; pack++) {
            FOR_AHEAD (i) {
                offset_t at = min(first + key + i, k->rows - 1);
                V terms = values_of(fetch_inside(k, at, pack * PACK));
                prefetch_pack(v, at, pack * PACK);
                FOR_UNROLLED (row, ROWS)
                    sums[i][row] += terms * queries[pack * ROWS + row];
            }
        }
        FOR_AHEAD (i)
            FOR_UNROLLED (row, ROWS)
                parts[row * PACK + key + i] = sums[i][row];
    }
}

/* Makes weights of a row's scores. Returns the factor by which its earlier sums must shrink. */
INLINE T weigh(local V *scores, int packs, local T *maximum, local T *total) {
    V maxima = *maximum, totals = 0;
    for (int i = 0; i < packs; i++)
        maxima = LARGER(scores[i], maxima);
    T grown = fold_lanes(maxima, CLGI_MAXIMUM), factor = row_exponential(*maximum - grown);
    for (int i = 0; i < packs; i++)
        totals += scores[i] = exponential(scores[i] - grown);
    *maximum = grown;
    *total = *total * factor + fold_lanes(totals, CLGI_SUM);
    return factor;
}

INLINE void add_values(local V *sums, local const T *factors, local const T *weights,
                       const matrix_t *k, const matrix_t *v, offset_t first, int count) {
    int packs = DIVIDE_UP(v->columns, PACK);
    for (int pack = 0; pack < packs; pack += SPAN) {
        V held[SPAN][ROWS];
        FOR_UNROLLED (i, SPAN)
            FOR_UNROLLED (row, ROWS)
                held[i][row] = sums[min(pack + i, packs - 1) * ROWS + row] * factors[row];
        for (int key = 0; key < count; key++) {
            FOR_UNROLLED (i, SPAN) {
                offset_t column = min(pack + i, packs - 1) * PACK;
                V terms = values_of(fetch_inside(v, first + key, column));
                prefetch_pack(k, first + TILE + key, column);
                FOR_UNROLLED (row, ROWS)
                    held[i][row] += terms * weights[row * TILE + key];
            }
        }
        FOR_UNROLLED (i, SPAN)
            FOR_UNROLLED (row, ROWS)
                sums[min(pack + i, packs - 1) * ROWS + row] = held[i][row];
    }
}

KERNEL void attention_serial_decode(global element_t *out, global T *logsumexp,
                                    global const element_t *query, global const element_t *key,
                                    global const element_t *value, global const uchar *mask,
                                    global T *records, clgi_decode_args args, local V *space) {
    const problem_t *p = &args.all.problem;
    int query_packs = DIVIDE_UP(p->size, PACK), sum_packs = DIVIDE_UP(p->value_size, PACK);
    local V *parts = space, *scores = parts + ROWS * PACK, *queries = scores + ROWS * TILE_PACKS;
    local V *sums = queries + ROWS * query_packs;
    local T *maxima = (local T *)(sums + ROWS * sum_packs), *totals = maxima + ROWS;
    local T *factors = totals + ROWS;
    merge_chunks(out, logsumexp, records, &args);
    FOR_EACH_LONE_TASK (task, args.tasks) {
        bundle_t bundle;
        matrix_t k, v;
        offset_t chunk = begin_task(&bundle, &k, &v, key, value, &args, task);
        offset_t begin = chunk * (offset_t)args.chunk_size, end = k.rows;
        for (int row = 0; row < ROWS; row++) {
            for (int pack = 0; pack < query_packs; pack++)
                queries[pack * ROWS + row] =
                    values_of(fetch_query(query, &args, &bundle, row, pack * PACK)) * scale_of(p);
            for (int pack = 0; pack < sum_packs; pack++)
                sums[pack * ROWS + row] = 0;
            maxima[row] = LOWEST;
            totals[row] = 0;
        }

        for (offset_t first = begin; first < end; first += TILE) {
            int count = min(end - first, (offset_t)TILE), packs = DIVIDE_UP(count, PACK);
            for (int pack = 0; pack < packs; pack++) {
                offset_t at = first + pack * PACK;
                find_parts(parts, queries, &k, &v, at);
                for (int row = 0; row < ROWS; row++) {
                    V square[PACK];
                    FOR_EACH_LANE (i)
                        square[i] = parts[row * PACK + i];
                    V found = sums_across(square);
                    if (p->mask_dtype != NO_DTYPE) {
                        V bias = mask_pack(p, mask, row_start(&p->mask, &args, &bundle, row), at);
                        found = WITH_BIAS(found, bias);
                    }
                    offset_t seen = keys_before(&args, &bundle, row, end);
                    scores[row * TILE_PACKS + pack] = only_before(found, seen - at);
                }
            }
            for (int row = 0; row < ROWS; row++)
                factors[row] = weigh(scores + row * TILE_PACKS, packs, maxima + row, totals + row);
            add_values(sums, factors, (local T *)scores, &k, &v, first, count);
        }

        for (int row = 0; row < bundle.rows; row++) {
            for (int column = 0; column < p->value_size; column++) {
                part_t part;
                part.maximum = maxima[row];
                part.total = totals[row];
                part.sums[0] = ((local T *)(sums + column / PACK * ROWS + row))[column % PACK];
                write_part(out, logsumexp, records, &args, &bundle, row, chunk, column, &part);
            }
        }
    }
}
