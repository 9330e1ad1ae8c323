/* What the kernels for few queries share.
 *
 * The queries of all heads that share a key head are that head's rows. A task takes a bundle of
 * ROWS of them through a chunk of the keys, so they share each read of the cache. If there are
 * several chunks, each leaves a record for each row: its maximum, its total, and then its sums. */
#pragma once

#include "attention/heads.cl"

enum { RECORD_MAXIMUM, RECORD_TOTAL, RECORD_SUMS };

typedef struct {
    offset_t number; /* among all bundles */
    offset_t batch, key_head, first_row;
    int rows;
} bundle_t;

INLINE void find_bundle(bundle_t *bundle, const clgi_decode_args *args, offset_t number) {
    offset_t rows = args->all.problem.queries * args->all.problem.sharers;
    bundle->number = number;
    bundle->first_row = peel(&number, args->bundles) * ROWS;
    bundle->key_head = peel(&number, args->key_heads);
    bundle->batch = number;
    bundle->rows = min(rows - bundle->first_row, (offset_t)ROWS);
}

/* The last row of a short bundle stands in for those that it lacks. */
INLINE offset_t query_of(const clgi_decode_args *args, const bundle_t *bundle, int row) {
    return divide(bundle->first_row + min(row, bundle->rows - 1), args->sharers.value,
                  args->sharers.reciprocal);
}

/* Where a row of the bundle starts in an operand that has the query's heads. */
INLINE offset_t row_start(const clgi_head_layout *layout, const clgi_decode_args *args,
                          const bundle_t *bundle, int row) {
    offset_t query = bundle->first_row + min(row, bundle->rows - 1);
    offset_t head = bundle->key_head * (offset_t)args->sharers.value + peel(&query, args->sharers);
    return start_of(layout, bundle->batch, head, query);
}

INLINE V scaled_query(global const element_t *query, const clgi_decode_args *args,
                      const bundle_t *bundle, int row, offset_t column) {
    const problem_t *p = &args->all.problem;
    matrix_t m;
    view_head(&m, query, &args->all.query, 0, 0, 1, p->size);
    m.first = query + row_start(&args->all.query, args, bundle, row);
    return values_of(fetch(&m, 0, column)) * scale_of(p);
}

INLINE size_t record_of(const clgi_decode_args *args, const bundle_t *bundle, int row,
                        offset_t chunk) {
    size_t number = (bundle->number * ROWS + row) * (size_t)args->chunks.value;
    return (number + chunk) * (RECORD_SUMS + args->all.problem.value_size);
}

/* What is known of one element of the result, after some keys. */
typedef struct {
    T maximum, total, sum;
} part_t;

/* The first column writes logsumexp, even if the values have no columns. */
INLINE void write_result(global element_t *out, global T *logsumexp, const clgi_decode_args *args,
                         const bundle_t *bundle, int row, offset_t column, const part_t *part) {
    const clgi_attention_args *all = &args->all;
    if (column < all->problem.value_size)
        out[row_start(&all->out, args, bundle, row) + column * (offset_t)all->out.column] =
            element_of(part->sum * SHARE_OF(part->total));
    if (logsumexp && column == 0)
        logsumexp[row_start(&all->logsumexp, args, bundle, row)] =
            logsumexp_of(part->maximum, part->total);
}

/* Records are volatile, so that the same launch can read them: see lib/handover.cl. */
INLINE void write_record(volatile global T *records, const clgi_decode_args *args,
                         const bundle_t *bundle, int row, offset_t chunk, offset_t column,
                         const part_t *part) {
    volatile global T *record = records + record_of(args, bundle, row, chunk);
    record[RECORD_SUMS + column] = part->sum;
    if (column == 0) {
        record[RECORD_MAXIMUM] = part->maximum;
        record[RECORD_TOTAL] = part->total;
    }
}

/* Writes one element of the result from its records, always in the same order. */
INLINE void merge_records(global element_t *out, global T *logsumexp,
                          volatile global const T *records, const clgi_decode_args *args,
                          const bundle_t *bundle, int row, offset_t column) {
    enum { AT_ONCE = GROUP > 1 ? 64 / T_BYTES : 1 };
    int chunks = args->chunks.value, pitch = RECORD_SUMS + args->all.problem.value_size;
    volatile global const T *first = records + record_of(args, bundle, row, 0);
    part_t part;
    part.maximum = LOWEST;
    part.total = part.sum = 0;
    for (int chunk = 0; chunk < chunks; chunk += AT_ONCE) {
        T maxima[AT_ONCE], totals[AT_ONCE], sums[AT_ONCE], grown = part.maximum;
        FOR_UNROLLED (i, AT_ONCE) {
            volatile global const T *record = first + min(chunk + i, chunks - 1) * pitch;
            maxima[i] = record[RECORD_MAXIMUM];
            totals[i] = record[RECORD_TOTAL];
            sums[i] = record[RECORD_SUMS + column];
        }
        FOR_UNROLLED (i, AT_ONCE)
            grown = LARGER(maxima[i], grown);
        T factor = row_exponential(part.maximum - grown);
        part.maximum = grown;
        part.total *= factor;
        part.sum *= factor;
        FOR_UNROLLED (i, AT_ONCE) {
            T share = row_exponential(maxima[i] - grown);
            part.total += chunk + i < chunks ? share * totals[i] : 0;
            part.sum += chunk + i < chunks ? share * sums[i] : 0;
        }
    }
    write_result(out, logsumexp, args, bundle, row, column, &part);
}

/* Where no handover merges the chunks, a second launch does, with a task for each row. That is a
 * launch of the same kernel, so that a cache that has grown long needs no other program. */
INLINE void merge_chunks(global element_t *out, global T *logsumexp, global const T *records,
                         const clgi_decode_args *args) {
    FOR_EACH_TASK (task, args->merging_tasks) {
        bundle_t bundle;
        find_bundle(&bundle, args, task / ROWS);
        int row = task % ROWS;
        FOR_GROUP (column, row < bundle.rows ? args->all.problem.value_size : 0)
            merge_records(out, logsumexp, records, args, &bundle, row, column);
    }
}
