/* softmax and log_softmax. The centre is never -inf, so columns that are all -inf add zeros. */
#define CENTER MAXIMUM_CENTER
#define SUMS 1
#define WRITES 1

typedef struct {
    R center;
    R total; /* the sum's reciprocal, or its logarithm */
} state_t;

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    terms[0] = exponential(x - state->center);
}

INLINE void recenter(R *sums, R from, R to, R count) {
    sums[0] *= row_exponential(from - to);
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    state->total = OPERATION == CLGI_SOFTMAX ? 1 / sums[0] : log(sums[0]);
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    V below = x - state->center;
    return OPERATION == CLGI_SOFTMAX ? exponential(below) * state->total : below - state->total;
}
