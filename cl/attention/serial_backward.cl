/* All three gradients of attention in one pass, as suits a CPU. A work-item takes blocks of a key
 * head's keys through the queries of all heads that share it, a tile at a time.
 *
 * It owns the gradients of those keys and values. What it adds to the queries' goes to sums of its
 * own, of shape [parts, batch, heads, queries, padded size], so the order is always the same. */
#include "attention/blocks.cl"

/* What lies in local memory. Sizes are padded. */
typedef struct {
    int size, value_size;
    offset_t first; /* the block's first key */
    int count, packs;
    local V *keys, *values, *key_sums, *value_sums; /* the block, transposed */
    local V *key_rows;
    local V *queries, *grads, *scores, *slopes; /* a tile */
} work_t;

INLINE void lay_out(work_t *w, local V *space, const clgi_serial_backward_args *args) {
    int block = args->shape.block, tile = args->shape.tile;
    w->size = padded(args->problem.size);
    w->value_size = padded(args->problem.value_size);
    w->keys = take(&space, w->size * block / PACK);
    w->values = take(&space, w->value_size * block / PACK);
    w->key_sums = take(&space, w->size * block / PACK);
    w->value_sums = take(&space, w->value_size * block / PACK);
    w->key_rows = take(&space, block * w->size / PACK);
    w->queries = take(&space, tile * w->size / PACK);
    w->grads = take(&space, tile * w->value_size / PACK);
    w->scores = take(&space, tile * block / PACK);
    w->slopes = take(&space, tile * block / PACK);
}

INLINE void begin_block(work_t *w, const matrix_t *k, const matrix_t *v, offset_t first,
                        const clgi_serial_backward_args *args) {
    w->first = first;
    w->count = min(k->rows - first, (offset_t)args->shape.block);
    w->packs = DIVIDE_UP(w->count, PACK);
    stage_block(w->keys, w->packs, k, first, scale_of(&args->problem));
    stage_block(w->values, w->packs, v, first, 1);
    stage_rows(w->key_rows, k, first, w->count);
    clear(w->key_sums, w->size * w->packs);
    clear(w->value_sums, w->value_size * w->packs);
}

/* A tile's scores, and its slopes: the gradients of the weights. */
INLINE void begin_tile(const work_t *w, const matrix_t *q, const matrix_t *g, offset_t first,
                       int rows) {
    int strip_rows = DIVIDE_UP(rows, CLGI_STRIP) * CLGI_STRIP;
    stage_rows(w->queries, q, first, strip_rows);
    stage_rows(w->grads, g, first, strip_rows);
    multiply(w->scores, false, rows, w->packs, w->queries, w->size, 1, w->keys, q->columns);
    multiply(w->slopes, false, rows, w->packs, w->grads, w->value_size, 1, w->values, g->columns);
}

/* Makes weights of one row's scores, and of its slopes the gradients of its dot products. */
INLINE void weigh(const work_t *w, int row, const problem_t *p, global const uchar *mask,
                  offset_t mask_start, offset_t query, T shift, T delta) {
    local V *scores = w->scores + row * w->packs, *slopes = w->slopes + row * w->packs;
    for (int pack = 0; pack < w->packs; pack++) {
        offset_t key = w->first + pack * PACK;
        V score = scores[pack];
        if (mask) {
            V bias = mask_pack(p, mask, mask_start, key);
            score = WITH_BIAS(score, bias);
        }
        if (p->is_causal && key + PACK > query)
            score = only_before(score, query + 1 - key);
        V weight = scores[pack] = exponential(AT_MOST_ZERO(score - shift));
        slopes[pack] = weight * (slopes[pack] - delta) * scale_of(p);
    }
}

/* The tile's queries are no longer needed, so their gradients pass through that space. */
INLINE void add_to_queries(global V *sums, const work_t *w, int rows) {
    int packs = w->size / PACK;
    multiply(w->queries, false, rows, packs, w->slopes, w->packs * PACK, 1, w->key_rows, w->count);
    for (int i = 0; i < rows * packs; i++)
        sums[i] += w->queries[i];
}

KERNEL void attention_serial_backward(global element_t *grad_key, global element_t *grad_value,
                                      global const element_t *grad, global const element_t *query,
                                      global const element_t *key, global const element_t *value,
                                      global const T *logsumexp, global const uchar *mask,
                                      global const T *deltas, global V *query_sums,
                                      clgi_serial_backward_args args, local V *space) {
    const problem_t *p = &args.problem;
    work_t w;
    lay_out(&w, space, &args);
    offset_t length = p->queries, head_rows = p->sharers * p->queries, row_packs = w.size / PACK;
    offset_t parts = args.parts, block = args.shape.block, tile = args.shape.tile;
    offset_t key_heads = p->key_heads, all_heads = p->batch * p->key_heads;
    FOR_EACH_LONE_TASK (task, all_heads * parts) {
        offset_t part = task % parts, number = task / parts;
        offset_t batch = number / key_heads, key_head = number % key_heads;
        offset_t own_sums = (part * all_heads + number) * head_rows * row_packs;
        for (offset_t i = 0; query_sums && i < head_rows * row_packs; i++)
            query_sums[own_sums + i] = 0;
        matrix_t q, k, v, g, result;
        view_head(&k, key, &args.key, batch, key_head, p->keys, p->size);
        view_head(&v, value, &args.value, batch, key_head, p->keys, p->value_size);

        for (offset_t first = part * block; first < k.rows; first += parts * block) {
            begin_block(&w, &k, &v, first, &args);
            for (offset_t sharer = 0; sharer < p->sharers; sharer++) {
                offset_t head = key_head * (offset_t)p->sharers + sharer;
                view_head(&q, query, &args.query, batch, head, length, p->size);
                view_head(&g, grad, &args.grad, batch, head, length, p->value_size);
                for (offset_t at = p->is_causal ? first : 0; at < length; at += tile) {
                    offset_t row = sharer * length + at;
                    int rows = min(length - at, tile);
                    begin_tile(&w, &q, &g, at, rows);
                    for (int i = 0; i < rows; i++)
                        weigh(&w, i, p, mask, start_of(&p->mask, batch, head, at + i), at + i,
                              shift_of(logsumexp[start_of(&args.logsumexp, batch, head, at + i)]),
                              deltas[number * head_rows + row + i]);
                    if (grad_value)
                        multiply(w.value_sums, true, v.columns, w.packs, w.grads, 1, w.value_size,
                                 w.scores, rows);
                    if (grad_key)
                        multiply(w.key_sums, true, k.columns, w.packs, w.queries, 1, w.size,
                                 w.slopes, rows);
                    if (query_sums)
                        add_to_queries(query_sums + (own_sums + row * row_packs), &w, rows);
                }
            }
            if (grad_key) {
                view_head(&result, grad_key, &args.grad_key, batch, key_head, k.rows, k.columns);
                store_block(&result, first, w.key_sums, w.packs);
            }
            if (grad_value) {
                view_head(&result, grad_value, &args.grad_value, batch, key_head, v.rows,
                          v.columns);
                store_block(&result, first, w.value_sums, w.packs);
            }
        }
    }
}
