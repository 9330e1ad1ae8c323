/* Few queries over a long cache, on the tensor cores of compute capability 8.0 and later.
 *
 * A warp takes STEP keys at a time, for a bundle of up to eight rows. A sum does not depend on the
 * order of its terms, so the packs that a lane loads serve as its fragments, and the cache never
 * passes through local memory. A quad is four neighbouring lanes. Quad r has row r's scores, and of
 * the result, which is transposed, each lane has the rows 2 * SEAT and the next. */
#define TEAMS (GROUP / 32)
#define WIDTH (VALUE_PACKS * 64 + 4)
#define TIDY 1
#include "attention/teams.cl"
#include "nvidia/lib/warp.cl"

#define QUAD ((int)LANE / 4)
#define SEAT ((int)LANE % 4)

enum { STEP = 16 };

typedef union {
    words_t all;
    uint word[4];
} pack_t;

INLINE float from_lane(float value, int lane) {
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, 31, -1;" : "+f"(value) : "r"(lane));
    return value;
}

INLINE float combine_in_quad(float value, int how) {
    FOR_UNROLLED (i, 2) {
        float other = from_lane(value, LANE ^ (1 << i));
        value = COMBINE(other, value, how);
    }
    return value;
}

/* Which of a step's keys a lane has the i-th score of, and loads the value of. */
INLINE int key_of(int i) {
    return i / 2 * 8 + SEAT * 2 + i % 2;
}

/* Loads `count` packs of a row, `apart` columns from each other. Beyond the matrix its last row
 * and pack stand in, which meet a zero or are never stored. That takes fewer registers than zeros.
 */
INLINE void fetch_row(pack_t *packs, int count, const matrix_t *m, offset_t row, int column,
                      int apart) {
    global const element_t *start = m->first + min(row, m->rows - 1) * m->row_stride;
    FOR_UNROLLED (j, 8) {
        int at = column + j * apart;
        at = j < count - 1 ? at : min(at, (int)m->columns - PACK);
        if (j < count)
            packs[j].all = *(global const words_t *)(start + at);
    }
}

INLINE void fetch_keys(pack_t keys[2][KEY_PACKS], const matrix_t *k, offset_t first) {
    FOR_UNROLLED (i, 2)
        fetch_row(keys[i], KEY_PACKS, k, first + i * 8 + QUAD, SEAT * PACK, 4 * PACK);
    KEEP_LOADS_ABOVE();
}

INLINE void fetch_values(pack_t values[4][VALUE_PACKS], const matrix_t *v, offset_t first) {
    FOR_UNROLLED (i, 4)
        fetch_row(values[i], VALUE_PACKS, v, first + key_of(i), QUAD * PACK, 8 * PACK);
    KEEP_LOADS_ABOVE();
}

/* The left factor has sixteen rows, so the lower eight take the second half of each pack. */
INLINE void find_scores(float scores[4], const pack_t queries[KEY_PACKS],
                        pack_t keys[2][KEY_PACKS]) {
    FOR_UNROLLED (i, 2) {
        float upper[4] = {0}, lower[4] = {0};
        FOR_UNROLLED (j, KEY_PACKS) {
            const uint *q = queries[j].word, *k = keys[i][j].word;
            const uint left[4] = {q[0], q[2], q[1], q[3]};
            multiply_in_warp(upper, left, k[0], k[1]);
            multiply_in_warp(lower, left, k[2], k[3]);
        }
        scores[2 * i] = upper[0] + lower[2];
        scores[2 * i + 1] = upper[1] + lower[3];
    }
}

/* The low or the high halves of two words. */
INLINE uint halves_of(uint first, uint second, bool high) {
    __asm__("prmt.b32 %0, %0, %1, %2;" : "+r"(first) : "r"(second), "r"(high ? 0x7632 : 0x5410));
    return first;
}

/* A weight is the sum of two numbers of 16 bits, so that a result is rounded only once. */
INLINE void add_values(float sums[VALUE_PACKS][4][4], const float weights[4],
                       pack_t values[4][VALUE_PACKS]) {
    uint rounded[2], rest[2];
    FOR_UNROLLED (i, 2) {
        rounded[i] = pair_from(weights[2 * i], weights[2 * i + 1]);
        float2 kept = floats_from(rounded[i]);
        rest[i] = pair_from(weights[2 * i] - kept.x, weights[2 * i + 1] - kept.y);
    }
    FOR_UNROLLED (j, VALUE_PACKS) {
        FOR_UNROLLED (w, 4) {
            uint left[4];
            FOR_UNROLLED (i, 4)
                left[i] = halves_of(values[i & 2][j].word[w], values[i | 1][j].word[w], i % 2);
            multiply_in_warp(sums[j][w], left, rounded[0], rounded[1]);
            multiply_in_warp(sums[j][w], left, rest[0], rest[1]);
        }
    }
}

#define FOR_EACH_SUM(j, w, i)                                                                      \
    FOR_UNROLLED (j, VALUE_PACKS)                                                                  \
        FOR_UNROLLED (w, 4)                                                                        \
            FOR_UNROLLED (i, 4)

KERNEL void attention_mma_decode(global element_t *out, global T *logsumexp,
                                 global const element_t *query, global const element_t *key,
                                 global const element_t *value, global const uchar *mask,
                                 global T *records, global uint *tickets, clgi_decode_args args) {
    local float all_sums[SLOTS * WIDTH] __attribute__((aligned(16))), maxima[SLOTS], totals[SLOTS];
    local int is_last;
    if (!HANDS_OVER)
        merge_chunks(out, logsumexp, records, &args);
    FOR_EACH_TASK (task, args.tasks) {
        bundle_t bundle;
        matrix_t k, v;
        offset_t chunk = begin_task(&bundle, &k, &v, key, value, &args, task);
        offset_t first = chunk * (offset_t)args.chunk_size + (int)WARP * STEP;
        pack_t queries[KEY_PACKS], keys[2][KEY_PACKS], values[4][VALUE_PACKS];
        fetch_keys(keys, &k, first);
        FOR_UNROLLED (j, KEY_PACKS)
            queries[j].all =
                words_in(fetch_query(query, &args, &bundle, QUAD, (j * 4 + SEAT) * PACK));
        fetch_values(values, &v, first);

        offset_t seen = keys_before(&args, &bundle, QUAD, k.rows);
        float maximum = LOWEST, total = 0, sums[VALUE_PACKS][4][4] = {{{0}}};
#pragma unroll 1
        for (; first < k.rows; first += TEAMS * STEP) {
            float scores[4], grown = maximum;
            find_scores(scores, queries, keys);
            if (first + TEAMS * STEP < k.rows)
                fetch_keys(keys, &k, first + TEAMS * STEP);
            FOR_UNROLLED (i, 4)
                scores[i] =
                    first + key_of(i) < seen ? scores[i] * scale_of(&args.all.problem) : -INFINITY;
            if (MASKED)
                FOR_UNROLLED (i, 4)
                    scores[i] = masked(scores[i], mask, &args, &bundle, QUAD, first + key_of(i));
            FOR_UNROLLED (i, 4)
                grown = LARGER(scores[i], grown);
            grown = combine_in_quad(grown, CLGI_MAXIMUM);
            float factor = row_exponential(maximum - grown);
            const float factors[2] = {from_lane(factor, SEAT * 8), from_lane(factor, SEAT * 8 + 4)};
            maximum = grown;
            total *= factor;
            FOR_UNROLLED (i, 4)
                total += scores[i] = row_exponential(scores[i] - maximum);
            FOR_EACH_SUM (j, w, i)
                sums[j][w][i] *= factors[i % 2];
            add_values(sums, scores, values);
            if (first + TEAMS * STEP < k.rows)
                fetch_values(values, &v, first + TEAMS * STEP);
        }

        total = combine_in_quad(total, CLGI_SUM);
        if (SEAT == 0 && QUAD < ROWS) {
            maxima[WARP * ROWS + QUAD] = maximum;
            totals[WARP * ROWS + QUAD] = total;
        }
        FOR_EACH_SUM (j, w, i) {
            int row = SEAT * 2 + i % 2, column = (j * 8 + QUAD) * PACK + 2 * w + i / 2;
            if (row < ROWS)
                all_sums[(WARP * ROWS + row) * WIDTH + column] = sums[j][w][i];
        }
        end_task(out, logsumexp, records, tickets, &args, &bundle, chunk, maxima, totals, all_sums,
                 &is_last);
    }
}
