/* Each row's cross entropy, and its log-sum-exp in two parts: a large maximum would swamp the
 * other in one number. With SMOOTHS, the operation's number is the share
 * of the target that is spread over all classes. */
#define CENTER MAXIMUM_CENTER
#define SUMS (SMOOTHS ? 3 : 1)
#define WRITES 0

enum { EXPONENTIALS, WEIGHTED_LOGITS, WEIGHTS };

typedef struct {
    R center;
} state_t;

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    terms[EXPONENTIALS] = exponential(x - state->center);
#if SMOOTHS
    terms[WEIGHTS] = load_parameter(row, WEIGHT, column, 1);
    terms[WEIGHTED_LOGITS] = terms[WEIGHTS] * (x - state->center);
#endif
}

INLINE void recenter(R *sums, R from, R to, R count) {
    sums[EXPONENTIALS] *= row_exponential(from - to);
#if SMOOTHS
    sums[WEIGHTED_LOGITS] += sums[WEIGHTS] * LARGER(from - to, (R)LOWEST);
#endif
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    if (!leads)
        return;
    const row_lanes_t center = {.all = state->center}, log_sum = {.all = log(sums[EXPONENTIALS])};
#if SMOOTHS
    const row_lanes_t spread = {.all = sums[WEIGHTS] * log_sum.all - sums[WEIGHTED_LOGITS]};
#endif
    UNROLL
    for (int lane = 0; lane < PACK_ROWS; lane++) {
        offset_t target = class_at(row->start[TARGET], place_of_lane(row, TARGET, lane),
                                   TARGET_BYTES, &args->classes, job->fault, true);
        T loss = 0;
        if (target >= 0) {
            T logit = load_element(row, IN, place_of_lane(row, IN, lane) + target * row->step[IN]);
            loss = center.lane[lane] - logit + log_sum.lane[lane];
            if (WEIGHT_DTYPE != NO_DTYPE)
                loss *= load_element(row, WEIGHT, target * row->step[WEIGHT]);
#if SMOOTHS
            loss = (1 - row->number) * loss + row->number / (T)row->length * spread.lane[lane];
#endif
        }
        store_for_row(row, LOSS, lane, loss);
        store_for_row(row, SHIFT, lane, center.lane[lane]);
        store_for_row(row, SCALE, lane, log_sum.lane[lane]);
    }
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    return x;
}
