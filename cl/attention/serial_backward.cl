/* All three gradients of attention in one pass, as suits a CPU. A work-item takes blocks of a key
 * head's keys through the queries of all heads that share it, a tile at a time.
 *
 * It owns the gradients of those keys and values. What it adds to the queries' goes to sums of its
 * own, of shape [parts, batch, heads, queries, padded size], so the order is always the same. */
#include "attention/blocks.cl"

/* Makes a query's weights of its scores, and the scores' gradients of its `slopes`. */
INLINE void weigh(local V *scores, local V *slopes, int packs, const problem_t *p,
                  global const uchar *mask, offset_t mask_start, offset_t query, offset_t key,
                  T shift, T delta) {
    for (int pack = 0; pack < packs; pack++, key += PACK) {
        V score = scores[pack];
        if (mask) {
            V bias = mask_pack(p, mask, mask_start + query * (offset_t)p->mask.row, key);
            score = WITH_BIAS(score, bias);
        }
        if (p->is_causal && key + PACK > query)
            score = only_before(score, query + 1 - key);
        V weight = scores[pack] = exponential(score - shift);
        slopes[pack] = weight * (slopes[pack] - delta) * scale_of(p);
    }
}

KERNEL void attention_serial_backward(global element_t *grad_key, global element_t *grad_value,
                                      global const element_t *grad, global const element_t *query,
                                      global const element_t *key, global const element_t *value,
                                      global const T *logsumexp, global const uchar *mask,
                                      global const T *deltas, global V *query_sums,
                                      clgi_serial_backward_args args, local V *space) {
    const problem_t *p = &args.problem;
    int block = args.shape.block, tile = args.shape.tile, most_packs = block / PACK;
    int size = padded(p->size), value_size = padded(p->value_size), row_packs = size / PACK;
    local V *free = space;
    local V *keys = take(&free, size * most_packs), *values = take(&free, value_size * most_packs);
    local V *key_sums = take(&free, size * most_packs), *key_rows = take(&free, block * row_packs);
    local V *value_sums = take(&free, value_size * most_packs);
    local V *queries = take(&free, tile * row_packs),
            *grads = take(&free, tile * value_size / PACK);
    local V *scores = take(&free, tile * most_packs), *slopes = take(&free, tile * most_packs);
    offset_t length = p->queries, sharers = p->sharers, parts = args.parts;
    FOR_EACH_LONE_TASK (task, p->batch * p->key_heads * parts) {
        offset_t part = task % parts, number = task / parts;
        offset_t batch = number / (offset_t)p->key_heads,
                 key_head = number % (offset_t)p->key_heads;
        offset_t first_sum =
            (part * (offset_t)(p->batch * p->key_heads) + number) * sharers * length;
        for (offset_t i = 0; i < (query_sums ? sharers * length * row_packs : 0); i++)
            query_sums[first_sum * row_packs + i] = 0;
        matrix_t k, v, result;
        view_head(&k, key, &args.key, batch, key_head, p->keys, p->size);
        view_head(&v, value, &args.value, batch, key_head, p->keys, p->value_size);

        for (offset_t first = part * block; first < p->keys; first += parts * block) {
            int count = min((offset_t)p->keys - first, (offset_t)block);
            int packs = DIVIDE_UP(count, PACK);
            stage_block(keys, packs, &k, first, scale_of(p));
            stage_block(values, packs, &v, first, 1);
            stage_rows(key_rows, &k, first, count);
            clear(key_sums, size * packs);
            clear(value_sums, value_size * packs);
            for (offset_t sharer = 0; sharer < sharers; sharer++) {
                offset_t head = key_head * sharers + sharer;
                matrix_t q, g;
                view_head(&q, query, &args.query, batch, head, length, p->size);
                view_head(&g, grad, &args.grad, batch, head, length, p->value_size);
                for (offset_t at = p->is_causal ? first : 0; at < length; at += tile) {
                    int rows = min(length - at, (offset_t)tile);
                    int strip_rows = DIVIDE_UP(rows, CLGI_STRIP) * CLGI_STRIP;
                    stage_rows(queries, &q, at, strip_rows);
                    stage_rows(grads, &g, at, strip_rows);
                    multiply(scores, false, rows, packs, queries, size, 1, keys, p->size);
                    multiply(slopes, false, rows, packs, grads, value_size, 1, values,
                             p->value_size);
                    for (int i = 0; i < rows; i++)
                        weigh(scores + i * packs, slopes + i * packs, packs, p, mask,
                              start_of(&p->mask, batch, head, 0), at + i, first,
                              shift_of(logsumexp[start_of(&args.logsumexp, batch, head, at + i)]),
                              deltas[(number * sharers + sharer) * length + at + i]);
                    multiply(value_sums, true, grad_value ? p->value_size : 0, packs, grads, 1,
                             value_size, scores, rows);
                    multiply(key_sums, true, grad_key ? p->size : 0, packs, queries, 1, size,
                             slopes, rows);
                    /* The tile's queries are no longer needed, so their gradients go there. */
                    int wanted = query_sums ? rows : 0;
                    multiply(queries, false, wanted, row_packs, slopes, packs * PACK, 1, key_rows,
                             count);
                    offset_t start = (first_sum + sharer * length + at) * row_packs;
                    for (int i = 0; i < wanted * row_packs; i++)
                        query_sums[start + i] += queries[i];
                }
            }
            view_head(&result, grad_key, &args.grad_key, batch, key_head, p->keys, p->size);
            if (grad_key)
                store_block(&result, first, key_sums, packs);
            view_head(&result, grad_value, &args.grad_value, batch, key_head, p->keys,
                      p->value_size);
            if (grad_value)
                store_block(&result, first, value_sums, packs);
        }
    }
}
