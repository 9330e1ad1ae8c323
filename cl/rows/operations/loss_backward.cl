/* The backward of cross_entropy and nll_loss. A row's loss is minus a weighted sum of its log
 * probabilities. So nll_loss's gradient is minus those weights, and cross_entropy adds their total,
 * shared out by the probabilities. Only that total, under class weights and SMOOTHS, needs a sum.
 */
#define READS (OPERATION == CLGI_CROSS_ENTROPY_BACKWARD)
#define CENTER NO_CENTER
#define SUMS (SMOOTHS && WEIGHT_DTYPE != NO_DTYPE ? 1 : 0)
#define WRITES 1

typedef struct {
    R center;
    offset_t target[PACK_ROWS]; /* -1 if the row is ignored */
    row_lanes_t maximum, log_sum;
    row_lanes_t at_target, spread; /* the weight of the target; of every class */
    R total;
} state_t;

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
    T smoothing = SMOOTHS ? row->number : 0;
    UNROLL
    for (int lane = 0; lane < PACK_ROWS; lane++) {
        offset_t target = class_at(row->start[TARGET], place_of_lane(row, TARGET, lane),
                                   TARGET_BYTES, &args->classes, job->fault, true);
        T grad = load_for_row(row, LOSS, lane), weight = 1;
        if (is_given(row, TOTAL))
            grad /= load_for_row(row, TOTAL, lane);
        if (WEIGHT_DTYPE != NO_DTYPE && target >= 0)
            weight = load_element(row, WEIGHT, target * row->step[WEIGHT]);
        state->target[lane] = target;
        state->maximum.lane[lane] = READS ? load_for_row(row, SHIFT, lane) : 0;
        state->log_sum.lane[lane] = READS ? load_for_row(row, SCALE, lane) : 0;
        state->at_target.lane[lane] = target >= 0 ? grad * weight * (1 - smoothing) : 0;
        state->spread.lane[lane] = target >= 0 ? grad * smoothing / (T)row->length : 0;
    }
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    terms[0] = load_parameter(row, WEIGHT, column, 1);
}

INLINE void recenter(R *sums, R from, R to, R count) {
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    state->total = state->at_target.all;
    if (SMOOTHS)
        state->total += state->spread.all * (SUMS ? sums[0] : (R)row->length);
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    lanes_t gradient = {.all = READS ? exponential(x - state->maximum.all - state->log_sum.all) *
                                           state->total
                                     : (V)0};
    if (SMOOTHS)
        gradient.all -= state->spread.all * load_parameter(row, WEIGHT, column, 1);
    if (ACROSS || PACK == 1 || is_below(state->target[0] - column, PACK))
        FOR_EACH_LANE (lane) {
            int own = ACROSS ? lane : 0;
            bool is_target = state->target[own] >= 0 && state->target[own] == column + lane - own;
            gradient.lane[lane] -= is_target ? state->at_target.lane[own] : 0;
        }
    return gradient.all;
}
