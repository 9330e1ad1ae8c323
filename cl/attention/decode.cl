/* Few queries over a long cache, on a GPU, at the speed of its memory.
 *
 * A team takes AHEAD keys at a time, and each of its members one pack of them, of their values and
 * of the bundle's ROWS queries. The members leave their parts of the scores in local memory, where
 * one work-item for each team and row makes weights of them. Teams keep their own maxima, so they
 * meet only at the end. The next keys and values are on their way all the while. */
#include "attention/cache.cl"
#include "lib/handover.cl"

#define TEAMS (GROUP > TEAM ? GROUP / TEAM : 1)
#define SEAT (MEMBER % TEAM)
/* A team's softmax for a row. */
#define SLOT_OF(row) (MEMBER / TEAM * ROWS + (row))

enum {
    SLOTS = TEAMS * ROWS,
    WIDTH = TEAM * PACK,
    PARTS_PITCH = AHEAD * TEAM + 4, /* so that neighbouring slots start in other banks */
    SPACE = SLOTS * (PARTS_PITCH > WIDTH ? PARTS_PITCH : WIDTH),
};

typedef struct {
    /* The parts of the scores, and at the end the teams' sums. */
    union {
        V packs[DIVIDE_UP(SPACE, PACK)];
        T numbers[SPACE];
    };
    T weights[SLOTS][AHEAD] __attribute__((aligned(16)));
    T factors[SLOTS], maxima[SLOTS], totals[SLOTS];
    T greatest[ROWS];
    int is_last;
} shared_t;

INLINE void fetch_ahead(V packs[AHEAD], const matrix_t *m, offset_t first) {
    FOR_AHEAD (i)
        packs[i] = fetch(m, first + i * TEAMS + MEMBER / TEAM, SEAT * PACK);
}

INLINE T dot_of(V a, V b) {
    const lanes_t x = {.all = a}, y = {.all = b};
    T sum = 0;
    FOR_EACH_LANE (lane)
        sum += x.lane[lane] * y.lane[lane];
    return sum;
}

/* Takes the slot's next scores into its softmax. Its earlier sums must shrink by its factor. */
INLINE void weigh(local shared_t *shared, int slot, global const uchar *mask,
                  const clgi_decode_args *args, const bundle_t *bundle, offset_t first,
                  offset_t end) {
    const problem_t *p = &args->all.problem;
    int row = slot % ROWS;
    if (p->is_causal)
        end = min(end, query_of(args, bundle, row) + 1);
    T scores[AHEAD], known = shared->maxima[slot], maximum = known;
    FOR_AHEAD (i) {
        offset_t key = first + i * TEAMS + slot / ROWS;
        T score = 0, bias = key < end ? 0 : -INFINITY;
        FOR_UNROLLED (seat, TEAM)
            score += shared->numbers[slot * PARTS_PITCH + i * TEAM + seat];
        if (p->mask_dtype != NO_DTYPE && key < end)
            bias = mask_element(mask, p->mask_dtype,
                                row_start(&p->mask, args, bundle, row) +
                                    key * (offset_t)p->mask.column);
        scores[i] = WITH_BIAS(score, bias);
        maximum = LARGER(scores[i], maximum);
    }
    T factor = row_exponential(known - maximum), total = shared->totals[slot] * factor;
    FOR_AHEAD (i)
        total += shared->weights[slot][i] = row_exponential(scores[i] - maximum);
    shared->factors[slot] = factor;
    shared->maxima[slot] = maximum;
    shared->totals[slot] = total;
}

/* Leaves each team's sums in local memory, with the factor that makes them comparable. */
INLINE void gather_teams(local shared_t *shared, const V sums[ROWS]) {
    sync_group();
    FOR_UNROLLED (row, ROWS)
        shared->packs[SLOT_OF(row) * TEAM + SEAT] = sums[row];
    FOR_GROUP (slot, SLOTS) {
        T maximum = LOWEST;
        FOR_UNROLLED (team, TEAMS)
            maximum = LARGER(shared->maxima[team * ROWS + slot % ROWS], maximum);
        shared->factors[slot] = row_exponential(shared->maxima[slot] - maximum);
        if (slot < ROWS)
            shared->greatest[slot] = maximum;
    }
    sync_group();
}

INLINE void add_teams(part_t *part, local const shared_t *shared, int row, int column) {
    part->maximum = shared->greatest[row];
    part->total = part->sum = 0;
    FOR_UNROLLED (team, TEAMS) {
        int slot = team * ROWS + row;
        part->total += shared->factors[slot] * shared->totals[slot];
        part->sum += shared->factors[slot] * shared->numbers[slot * WIDTH + column];
    }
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
        offset_t number = task, chunk = peel(&number, args.chunks);
        offset_t begin = chunk * (offset_t)args.chunk_size;
        offset_t end = min(begin + (offset_t)args.chunk_size, (offset_t)p->keys);
        bundle_t bundle;
        find_bundle(&bundle, &args, number);
        matrix_t k, v;
        view_head(&k, key, &args.all.key, bundle.batch, bundle.key_head, end, p->size);
        view_head(&v, value, &args.all.value, bundle.batch, bundle.key_head, end, p->value_size);

        V keys[AHEAD], values[AHEAD], queries[ROWS], sums[ROWS];
        fetch_ahead(keys, &k, begin);
        fetch_ahead(values, &v, begin);
        FOR_UNROLLED (row, ROWS) {
            queries[row] = scaled_query(query, &args, &bundle, row, SEAT * PACK);
            sums[row] = 0;
        }
        FOR_GROUP (slot, SLOTS) {
            shared.maxima[slot] = LOWEST;
            shared.totals[slot] = 0;
        }
        for (offset_t first = begin; first < end; first += AHEAD * TEAMS) {
            FOR_AHEAD (i)
                FOR_UNROLLED (row, ROWS)
                    shared.numbers[SLOT_OF(row) * PARTS_PITCH + i * TEAM + SEAT] =
                        dot_of(queries[row], values_of(keys[i]));
            fetch_ahead(keys, &k, first + AHEAD * TEAMS);
            sync_group();
            FOR_GROUP (slot, SLOTS)
                weigh(&shared, slot, mask, &args, &bundle, first, end);
            sync_group();
            FOR_UNROLLED (row, ROWS)
                sums[row] *= shared.factors[SLOT_OF(row)];
            FOR_AHEAD (i)
                FOR_UNROLLED (row, ROWS)
                    sums[row] += shared.weights[SLOT_OF(row)][i] * values_of(values[i]);
            fetch_ahead(values, &v, first + AHEAD * TEAMS);
        }

        gather_teams(&shared, sums);
        FOR_GROUP (i, bundle.rows * WIDTH) {
            int row = i / WIDTH, column = i % WIDTH;
            part_t part;
            add_teams(&part, &shared, row, column);
            if (args.chunks.value == 1)
                write_result(out, logsumexp, &args, &bundle, row, column, &part);
            else if (column < p->value_size)
                write_record(records, &args, &bundle, row, chunk, column, &part);
        }
        sync_group();
#if HANDS_OVER
        if (args.chunks.value > 1 &&
            arrives_last(tickets + bundle.number, args.chunks.value, &shared.is_last))
            FOR_GROUP (i, bundle.rows * WIDTH)
                if (i % WIDTH < p->value_size)
                    merge_records(out, logsumexp, records, &args, &bundle, i / WIDTH, i % WIDTH);
#endif
    }
}
