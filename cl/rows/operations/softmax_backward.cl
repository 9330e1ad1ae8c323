/* The backward of softmax and log_softmax: `x` is their output, and `y` its gradient. */
#define CENTER NO_CENTER
#define SUMS 1
#define WRITES 1

typedef struct {
    R center, sum;
} state_t;

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    terms[0] = OPERATION == CLGI_SOFTMAX_BACKWARD ? y * x : y;
}

INLINE void recenter(R *sums, R from, R to, R count) {
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    state->sum = sums[0];
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    return OPERATION == CLGI_SOFTMAX_BACKWARD ? (y - state->sum) * x
                                              : y - exponential(x) * state->sum;
}
