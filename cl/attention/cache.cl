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

/* Finds a task's bundle, and its keys and values up to the end of its chunk, which it returns. */
INLINE offset_t begin_task(bundle_t *bundle, matrix_t *k, matrix_t *v, global const element_t *key,
                           global const element_t *value, const clgi_decode_args *args,
                           offset_t task) {
    const problem_t *p = &args->all.problem;
    offset_t chunk = peel(&task, args->chunks);
    offset_t end = min((chunk + 1) * (offset_t)args->chunk_size, (offset_t)p->keys);
    find_bundle(bundle, args, task);
    view_head(k, key, &args->all.key, bundle->batch, bundle->key_head, end, p->size);
    view_head(v, value, &args->all.value, bundle->batch, bundle->key_head, end, p->value_size);
    return chunk;
}

/* A row's query and head. The last row of a short bundle stands in for those that it lacks. */
INLINE offset_t query_of(const clgi_decode_args *args, const bundle_t *bundle, int row,
                         offset_t *head) {
    offset_t query = bundle->first_row + min(row, bundle->rows - 1);
    *head = bundle->key_head * (offset_t)args->sharers.value + peel(&query, args->sharers);
    return query;
}

/* Where a row of the bundle starts in an operand that has the query's heads. */
INLINE offset_t row_start(const clgi_head_layout *layout, const clgi_decode_args *args,
                          const bundle_t *bundle, int row) {
    offset_t head, query = query_of(args, bundle, row, &head);
    return start_of(layout, bundle->batch, head, query);
}

INLINE V fetch_query(global const element_t *query, const clgi_decode_args *args,
                     const bundle_t *bundle, int row, offset_t column) {
    offset_t head, position = query_of(args, bundle, row, &head);
    matrix_t m;
    view_head(&m, query, &args->all.query, bundle->batch, head, position + 1,
              args->all.problem.size);
    return fetch(&m, position, column);
}

/* How many of the keys before `end` a row sees, but for the mask. */
INLINE offset_t keys_before(const clgi_decode_args *args, const bundle_t *bundle, int row,
                            offset_t end) {
    offset_t head;
    return args->all.problem.is_causal ? min(end, query_of(args, bundle, row, &head) + 1) : end;
}

/* A score with its element of the mask, unless it is ruled out already. */
INLINE T masked(T score, global const uchar *mask, const clgi_decode_args *args,
                const bundle_t *bundle, int row, offset_t key) {
    const problem_t *p = &args->all.problem;
    offset_t column = min(key, (offset_t)p->keys - 1) * (offset_t)p->mask.column;
    T bias = mask_element(mask, p->mask_dtype, row_start(&p->mask, args, bundle, row) + column);
    return score == -INFINITY ? score : WITH_BIAS(score, bias);
}

INLINE size_t record_of(const clgi_decode_args *args, const bundle_t *bundle, int row,
                        offset_t chunk) {
    size_t number = (bundle->number * ROWS + row) * (size_t)args->chunks.value;
    return (number + chunk) * (RECORD_SUMS + args->all.problem.value_size);
}

/* What is known of SPREAD elements of a row's result, after some keys. They lie evenly apart, so
 * that neighbouring work-items have neighbouring ones. */
enum { SPREAD = GROUP > 1 ? 4 : 1 };
typedef struct {
    T maximum, total, sums[SPREAD];
} part_t;

INLINE int parts_of_row(const clgi_decode_args *args) {
    return DIVIDE_UP((uint)args->all.problem.value_size, SPREAD);
}

/* That of a part's i-th element. The row's last one stands in for those beyond it. */
INLINE int column_of(const clgi_decode_args *args, int first, int i) {
    return min(first + i * parts_of_row(args), (int)args->all.problem.value_size - 1);
}

INLINE bool has_element(const clgi_decode_args *args, int first, int i) {
    return first + i * parts_of_row(args) < (int)args->all.problem.value_size;
}

INLINE void begin_part(part_t *part) {
    part->maximum = LOWEST;
    part->total = 0;
    FOR_UNROLLED (i, SPREAD)
        part->sums[i] = 0;
}

INLINE void write_result(global element_t *out, global T *logsumexp, const clgi_decode_args *args,
                         const bundle_t *bundle, int row, int column, const part_t *part) {
    const clgi_attention_args *all = &args->all;
    offset_t start = row_start(&all->out, args, bundle, row);
    FOR_UNROLLED (i, SPREAD)
        if (has_element(args, column, i))
            out[start + column_of(args, column, i) * (offset_t)all->out.column] =
                element_of(part->sums[i] * SHARE_OF(part->total));
    if (logsumexp && column == 0)
        logsumexp[row_start(&all->logsumexp, args, bundle, row)] =
            logsumexp_of(part->maximum, part->total);
}

/* To the result if there is only one chunk, and else to its record. That is volatile, so that the
 * same launch can read it: see lib/handover.cl. */
INLINE void write_part(global element_t *out, global T *logsumexp, volatile global T *records,
                       const clgi_decode_args *args, const bundle_t *bundle, int row,
                       offset_t chunk, int column, const part_t *part) {
    if (args->chunks.value == 1) {
        write_result(out, logsumexp, args, bundle, row, column, part);
        return;
    }
    volatile global T *record = records + record_of(args, bundle, row, chunk);
    FOR_UNROLLED (i, SPREAD)
        if (has_element(args, column, i))
            record[RECORD_SUMS + column_of(args, column, i)] = part->sums[i];
    if (column == 0) {
        record[RECORD_MAXIMUM] = part->maximum;
        record[RECORD_TOTAL] = part->total;
    }
}

/* Writes a part of the result from its records, always in the same order. After a handover the
 * device waits for this one group, which therefore loads more at once. */
INLINE void merge_records(global element_t *out, global T *logsumexp,
                          volatile global const T *records, const clgi_decode_args *args,
                          const bundle_t *bundle, int row, int column) {
    enum { AT_ONCE = GROUP == 1 ? 1 : (HANDS_OVER ? 32 : 16) / T_BYTES };
    int chunks = args->chunks.value, pitch = RECORD_SUMS + args->all.problem.value_size;
    volatile global const T *first = records + record_of(args, bundle, row, 0);
    part_t part;
    begin_part(&part);
    for (int chunk = 0; chunk < chunks; chunk += AT_ONCE) {
        T maxima[AT_ONCE], totals[AT_ONCE], sums[AT_ONCE][SPREAD], grown = part.maximum;
        FOR_UNROLLED (j, AT_ONCE) {
            volatile global const T *record = first + min(chunk + j, chunks - 1) * pitch;
            maxima[j] = record[RECORD_MAXIMUM];
            totals[j] = record[RECORD_TOTAL];
            FOR_UNROLLED (i, SPREAD)
                sums[j][i] = record[RECORD_SUMS + column_of(args, column, i)];
        }
        FOR_UNROLLED (j, AT_ONCE)
            grown = LARGER(maxima[j], grown);
        T factor = row_exponential(part.maximum - grown);
        part.maximum = grown;
        part.total *= factor;
        FOR_UNROLLED (i, SPREAD)
            part.sums[i] *= factor;
        FOR_UNROLLED (j, AT_ONCE) {
            T share = row_exponential(maxima[j] - grown);
            part.total += chunk + j < chunks ? share * totals[j] : 0;
            FOR_UNROLLED (i, SPREAD)
                part.sums[i] += chunk + j < chunks ? share * sums[j][i] : 0;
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
        FOR_GROUP (column, row < bundle.rows ? parts_of_row(args) : 0)
            merge_records(out, logsumexp, records, args, &bundle, row, column);
    }
}
