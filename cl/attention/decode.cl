/* Few queries over a long cache, on any GPU.
 *
 * A team takes AHEAD keys at a time, and each of its members one pack of them, of their values and
 * of the bundle's ROWS queries. The members leave their parts of the scores in local memory, where
 * one work-item for each slot makes weights of them. The next keys and values are on their way all
 * the while. */
#define TEAMS (GROUP > TEAM ? GROUP / TEAM : 1)
#define WIDTH (TEAM * PACK)
#include "attention/teams.cl"

#define SEAT (MEMBER % TEAM)
#define SLOT_OF(row) (MEMBER / TEAM * ROWS + (row))

enum {
    PARTS_PITCH = AHEAD * TEAM + 4, /* so that neighbouring slots start in other banks */
    SPACE = SLOTS * (PARTS_PITCH > WIDTH ? PARTS_PITCH : WIDTH),
};

typedef struct {
    V space[DIVIDE_UP(SPACE, PACK)]; /* the parts of the scores, and at the end the teams' sums */
    T weights[SLOTS][AHEAD] __attribute__((aligned(16)));
    T factors[SLOTS], maxima[SLOTS], totals[SLOTS];
    int is_last;
} shared_t;

INLINE local T *parts_of(local shared_t *shared, int slot, int key) {
    return (local T *)shared->space + slot * PARTS_PITCH + key * TEAM;
}

INLINE void fetch_ahead(V packs[AHEAD], const matrix_t *m, offset_t first) {
    FOR_AHEAD (i)
        packs[i] = fetch(m, first + i * TEAMS + MEMBER / TEAM, SEAT * PACK);
}

INLINE T dot_of(V a, V b) {
    const lanes_t x = {.all = a}, y = {.all = b};
    T sum = x.lane[0] * y.lane[0];
    UNROLL
    for (int lane = 1; lane < PACK; lane++)
        sum += x.lane[lane] * y.lane[lane];
    return sum;
}

/* Takes the slot's next scores into its softmax. Its earlier sums must shrink by its factor. */
INLINE void weigh(local shared_t *shared, int slot, global const uchar *mask,
                  const clgi_decode_args *args, const bundle_t *bundle, offset_t first,
                  offset_t end) {
    offset_t key = first + slot / ROWS, seen = keys_before(args, bundle, slot % ROWS, end);
    T scores[AHEAD], known = shared->maxima[slot], maximum = known;
    FOR_AHEAD (i) {
        T score = 0;
        FOR_UNROLLED (seat, TEAM)
            score += parts_of(shared, slot, i)[seat];
        scores[i] = key + i * TEAMS < seen ? score : -INFINITY;
    }
    if (mask)
        FOR_AHEAD (i)
            scores[i] = masked(scores[i], mask, args, bundle, slot % ROWS, key + i * TEAMS);
    FOR_AHEAD (i)
        maximum = LARGER(scores[i], maximum);
    T factor = row_exponential(known - maximum), total = shared->totals[slot] * factor;
    FOR_AHEAD (i)
        total += shared->weights[slot][i] = row_exponential(scores[i] - maximum);
    shared->factors[slot] = factor;
    shared->maxima[slot] = maximum;
    shared->totals[slot] = total;
}

KERNEL void attention_decode(global element_t *out, global T *logsumexp,
                             global const element_t *query, global const element_t *key,
                             global const element_t *value, global const uchar *mask,
                             global T *records, global uint *tickets, clgi_decode_args args) {
    local shared_t shared;
    const problem_t *p = &args.all.problem;
    if (!HANDS_OVER)
        merge_chunks(out, logsumexp, records, &args);
    FOR_EACH_TASK (task, args.tasks) {
        bundle_t bundle;
        matrix_t k, v;
        offset_t chunk = begin_task(&bundle, &k, &v, key, value, &args, task);
        offset_t begin = chunk * (offset_t)args.chunk_size;

        V keys[AHEAD], values[AHEAD], queries[ROWS], sums[ROWS];
        fetch_ahead(keys, &k, begin);
        fetch_ahead(values, &v, begin);
        FOR_UNROLLED (row, ROWS) {
            V pack = fetch_query(query, &args, &bundle, row, SEAT * PACK);
            queries[row] = values_of(pack) * scale_of(p);
            sums[row] = 0;
        }
        FOR_GROUP (slot, SLOTS) {
            shared.maxima[slot] = LOWEST;
            shared.totals[slot] = 0;
        }
        for (offset_t first = begin; first < k.rows; first += AHEAD * TEAMS) {
            FOR_AHEAD (i)
                FOR_UNROLLED (row, ROWS)
                    parts_of(&shared, SLOT_OF(row), i)[SEAT] =
                        dot_of(queries[row], values_of(keys[i]));
            fetch_ahead(keys, &k, first + AHEAD * TEAMS);
            sync_group();
            FOR_GROUP (slot, SLOTS)
                weigh(&shared, slot, mask, &args, &bundle, first, k.rows);
            sync_group();
            FOR_UNROLLED (row, ROWS)
                sums[row] *= shared.factors[SLOT_OF(row)];
            FOR_AHEAD (i)
                FOR_UNROLLED (row, ROWS)
                    sums[row] += shared.weights[SLOT_OF(row)][i] * values_of(values[i]);
            fetch_ahead(values, &v, first + AHEAD * TEAMS);
        }

        FOR_UNROLLED (row, ROWS)
            shared.space[SLOT_OF(row) * TEAM + SEAT] = sums[row];
        end_task(out, logsumexp, records, tickets, &args, &bundle, chunk, shared.maxima,
                 shared.totals, (local T *)shared.space, &shared.is_last);
    }
}
