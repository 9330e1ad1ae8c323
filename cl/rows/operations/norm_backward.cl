/* The backward of layer_norm and rms_norm: `x` is their input, and `y` their output's gradient. The
 * column sums are the gradients of the weight and of the bias. */
#define HAS_MEAN (OPERATION == CLGI_LAYER_NORM_BACKWARD)
#define CENTER NO_CENTER
#define SUMS (1 + HAS_MEAN)
#define COLUMN_SUMS (1 + HAS_MEAN)
#define WRITES 1

typedef struct {
    R center, mean, rstd;
    R slope, level; /* of the part of the gradient that the norm takes away */
} state_t;

INLINE V normalized(const state_t *state, V x) {
    return (x - state->mean) * state->rstd;
}

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
    state->mean = HAS_MEAN ? load_for_row(row, SHIFT, 0) : 0;
    state->rstd = load_for_row(row, SCALE, 0);
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    V weighted = y * load_parameter(row, WEIGHT, column, 1);
    terms[SUMS - 1] = weighted;
    terms[0] = weighted * normalized(state, x);
}

INLINE void find_column_terms(V *terms, const state_t *state, V x, V y) {
    terms[COLUMN_SUMS - 1] = y;
    terms[0] = y * normalized(state, x);
}

INLINE void recenter(R *sums, R from, R to, R count) {
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    T share = 1 / (T)row->length;
    state->slope = sums[0] * share;
    state->level = HAS_MEAN ? sums[SUMS - 1] * share : 0;
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    V weighted = y * load_parameter(row, WEIGHT, column, 1);
    /* The level goes last. Fused with the product, it would leave that product's rounding error
     * where the two should cancel. */
    V gradient = (weighted - normalized(state, x) * state->slope - state->level) * state->rstd;
    if (!HAS_MEAN && is_given(row, SUM))
        gradient += widened(load_column(row, SUM, column), IN_DTYPE);
    return gradient;
}
