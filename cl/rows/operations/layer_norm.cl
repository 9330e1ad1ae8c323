/* layer_norm. The centre is the mean but for rounding, and the sum of the deviations from it makes
 * up for that. So a row that lies far from zero loses no digits. */
#define CENTER MEAN_CENTER
#define SUMS 2
#define WRITES 1

enum { DEVIATIONS, SQUARES };

typedef struct {
    R center, error, rstd;
} state_t;

INLINE void begin(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args) {
}

INLINE void find_terms(V *terms, const state_t *state, const row_t *row, offset_t column, V x,
                       V y) {
    terms[DEVIATIONS] = x - state->center;
    terms[SQUARES] = terms[DEVIATIONS] * terms[DEVIATIONS];
}

INLINE void recenter(R *sums, R from, R to, R count) {
    R more = count * (from - to);
    sums[SQUARES] += (from - to) * (2 * sums[DEVIATIONS] + more);
    sums[DEVIATIONS] += more;
}

INLINE void finish(state_t *state, const row_t *row, const job_t *job, const clgi_rows_args *args,
                   const R *sums, bool leads) {
    T share = 1 / (T)row->length;
    state->error = sums[DEVIATIONS] * share;
    T variance = sums[SQUARES] * share - state->error * state->error;
    state->rstd = rsqrt((variance < 0 ? 0 : variance) + row->number);
    if (leads) {
        store_for_row(row, SHIFT, 0, state->center + state->error);
        store_for_row(row, SCALE, 0, state->rstd);
    }
}

INLINE V result(const state_t *state, const row_t *row, offset_t column, V x, V y) {
    V normal = (x - state->center - state->error) * state->rstd;
    return normal * load_parameter(row, WEIGHT, column, 1) +
           load_parameter(row, BIAS, column, -0.0f);
}
