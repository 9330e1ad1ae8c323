/* rms_norm, of `x` or of its sum with a residual `y`. That sum is rounded first, so the result is
 * the norm of the very numbers that are stored, and that the backward gets. */
#define CENTER NO_CENTER
#define SUMS 1
#define WRITES 1
#define WRITES_SUM (OTHER_DTYPE != NO_DTYPE)

typedef struct {
    R center, rstd;
} state_t;

INLINE V with_residual(V x, V y) {
    return OTHER_DTYPE == NO_DTYPE ? x : widened(narrowed(x + y, IN_DTYPE), IN_DTYPE);
}

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    V value = with_residual(x, y);
    terms[0] = value * value;
}

INLINE void recenter(R *sums, R from, R to, R count) {
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    state->rstd = rsqrt(sums[0] / (T)row->length + row->number);
    if (leads)
        store_for_row(row, SCALE, 0, state->rstd);
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    return with_residual(x, y) * state->rstd * load_parameter(row, WEIGHT, column, 1);
}
