/* unfold_backward against host loops. */
#include "harness/cases.h"

void try_unfold_backward(trial *t) {
    shape full = random_shape(t, 0);
    if (full.rank == CLG_MAX_RANK)
        full = without_dim(full, 0);
    int dim = random_dim(t, &full);
    int64_t length = size_along(&full, dim), step = between(t, 1, 4);
    int64_t size = between(t, t->style == WILD ? 0 : 1, 7);
    size = size < length ? size : length;
    shape unfolded = full;
    unfolded.size[dim] = (length - size) / step + 1;
    unfolded = with_dim(unfolded, full.rank, size);

    array *grad = random_addends(t, t->dtype, unfolded), *like = zeros(t, t->dtype, full);
    const clg_tensor *from = place(t, grad);
    number *sums = start_sums(t, like);
    FOR_EACH_POINT (i, p, unfolded) {
        p.at[dim] = p.at[dim] * step + p.at[full.rank];
        number *sum = &sums[position_of(&full, &p)];
        *sum = add_numbers(*sum, get(grad, i), t->dtype);
    }
    clg_tensor *out = place_output(t, like);
    expect_values(t,
                  clg_unfold_backward(t->ctx, out, from, full.rank, full.size,
                                      spelled(t, dim, &full), size, step),
                  out, round_sums(t, sums, like));
}
