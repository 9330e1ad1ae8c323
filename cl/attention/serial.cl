/* A work-item takes a block of a head's queries through the keys, a tile at a time, as suits a CPU.
 * Each query keeps its greatest score so far, and what it has summed shrinks whenever that grows.
 */
#include "attention/blocks.cl"

/* The mask's rows are queries, which are lanes here. `start` is that of the head's mask. */
INLINE void add_mask(local V *scores, int packs, const problem_t *p, global const uchar *mask,
                     offset_t start, offset_t query, offset_t key, int keys, local V *rows) {
    for (int pack = 0; pack < packs; pack++) {
        for (int first = 0; first < keys; first += PACK) {
            for (int i = 0; i < PACK; i++) {
                offset_t row = min(query + pack * PACK + i, (offset_t)p->queries - 1);
                rows[i] = mask_pack(p, mask, start + row * (offset_t)p->mask.row, key + first);
            }
            V square[PACK];
            FOR_EACH_LANE (i)
                square[i] = rows[i];
            transpose(square);
            local V *biased = scores + first * packs + pack;
            FOR_EACH_LANE (i)
                biased[i * packs] = WITH_BIAS(biased[i * packs], square[i]);
        }
    }
}

/* Makes weights of one pack of queries' scores, which lie `packs` apart. Returns the factor by
 * which their earlier sums must shrink. */
INLINE V weigh(local V *scores, int packs, int keys, local V *maximum, local V *total) {
    V grown = *maximum, odd = grown, added = 0;
    for (int key = 0; key < keys; key += 2) { /* in two chains, to hide the latency */
        grown = LARGER(scores[key * packs], grown);
        odd = LARGER(scores[min(key + 1, keys - 1) * packs], odd);
    }
    grown = LARGER(odd, grown);
    for (int key = 0; key < keys; key++)
        added += scores[key * packs] = exponential(scores[key * packs] - grown);
    V factor = exponential(*maximum - grown);
    *maximum = grown;
    *total = *total * factor + added;
    return factor;
}

INLINE void scale_lanes(local V *sums, int packs, int columns, V factor) {
    for (int column = 0; column < columns; column++)
        sums[column * packs] *= factor;
}

KERNEL void attention_serial(global element_t *out, global T *logsumexp,
                             global const element_t *query, global const element_t *key,
                             global const element_t *value, global const uchar *mask,
                             clgi_serial_forward_args args, local V *space) {
    const problem_t *p = &args.all.problem;
    int block = args.shape.block, tile = args.shape.tile, most_packs = block / PACK;
    int size = padded(p->size), value_size = padded(p->value_size);
    local V *queries = take(&space, size * most_packs),
            *sums = take(&space, value_size * most_packs);
    local V *scores = take(&space, tile * most_packs);
    local V *rows = take(&space, tile * max(size, value_size) / PACK);
    local V *maxima = take(&space, most_packs), *totals = take(&space, most_packs);
    offset_t blocks = DIVIDE_UP((offset_t)p->queries, block);
    FOR_EACH_LONE_TASK (task, p->batch * p->heads * blocks) {
        offset_t batch = task / blocks / (offset_t)p->heads, turn = task % blocks;
        offset_t head = task / blocks % (offset_t)p->heads, key_head = head / (offset_t)p->sharers;
        /* A thread gets neighbouring tasks, so blocks with much and little work take turns. */
        offset_t first = (turn % 2 ? turn / 2 : blocks - 1 - turn / 2) * block;
        int count = min((offset_t)p->queries - first, (offset_t)block);
        int packs = DIVIDE_UP(count, PACK);
        offset_t key_end = keys_seen(p, first + count);
        matrix_t q, k, v, result;
        view_head(&q, query, &args.all.query, batch, head, p->queries, p->size);
        view_head(&k, key, &args.all.key, batch, key_head, key_end, p->size);
        view_head(&v, value, &args.all.value, batch, key_head, key_end, p->value_size);
        stage_block(queries, packs, &q, first, scale_of(p));
        clear(sums, value_size * packs);
        for (int pack = 0; pack < packs; pack++) {
            maxima[pack] = LOWEST;
            totals[pack] = 0;
        }

        for (offset_t at = 0; at < key_end; at += tile) {
            int keys = min(key_end - at, (offset_t)tile);
            stage_rows(rows, &k, at, padded(keys));
            multiply(scores, false, mask ? padded(keys) : keys, packs, rows, size, 1, queries,
                     p->size);
            if (mask)
                add_mask(scores, packs, p, mask, start_of(&p->mask, batch, head, 0), first, at,
                         keys, rows);
            for (int pack = 0; pack < packs; pack++) {
                offset_t lead = first + pack * PACK - at; /* the last key that all lanes see */
                for (offset_t i = max(lead + 1, (offset_t)0); p->is_causal && i < keys; i++)
                    scores[i * packs + pack] = only_from(scores[i * packs + pack], i - lead);
                V factor = weigh(scores + pack, packs, keys, maxima + pack, totals + pack);
                scale_lanes(sums + pack, packs, at ? p->value_size : 0, factor);
            }
            stage_rows(rows, &v, at, keys);
            multiply(sums, true, p->value_size, packs, rows, 1, value_size, scores, keys);
        }

        for (int pack = 0; pack < packs; pack++)
            scale_lanes(sums + pack, packs, p->value_size, SHARE_OF(totals[pack]));
        view_head(&result, out, &args.all.out, batch, head, p->queries, p->value_size);
        store_block(&result, first, sums, packs);
        for (int i = 0; logsumexp && i < count; i++)
            logsumexp[start_of(&args.all.logsumexp, batch, head, first + i)] =
                logsumexp_of(((local T *)maxima)[i], ((local T *)totals)[i]);
    }
}
