#include "harness/problem.h"

#include "harness/random.h"

#include <stdlib.h>
#include <string.h>

int64_t bytes_stored(const clg_tensor *tensor) {
    return clg_numel(tensor) * (int64_t)clg_dtype_size(tensor->dtype);
}

clg_status send_array(const problem *p, clg_tensor *tensor, array a) {
    clg_status status = clg_empty(p->ctx, tensor, a.dtype, a.shape.rank, a.shape.size);
    if (status == CLG_OK)
        status = clg_upload(p->ctx, tensor, a.data, bytes_of(&a));
    free(a.data);
    return status;
}

array new_array(clg_dtype dtype, shape of) {
    array a = {.dtype = dtype, .shape = of};
    a.data = allocate(bytes_of(&a));
    return a;
}

clg_status make_values(problem *p, clg_tensor *tensor, shape of) {
    enum { PERIOD = 65521 }; /* a prime, so that no two rows are alike */
    array a = new_array(p->workload->dtype, of);
    for (int64_t i = 0; i < PERIOD && i < count_of(&of); i++)
        set(&a, i, whole_number(random_between(&p->random, -8, 8)));
    size_t period = PERIOD * clg_dtype_size(a.dtype), bytes = bytes_of(&a);
    for (size_t at = period; at < bytes; at += period)
        memcpy(a.data + at, a.data, bytes - at < period ? bytes - at : period);
    return send_array(p, tensor, a);
}

array draw_integers(problem *p, shape of, int64_t below) {
    array a = new_array(CLG_INT64, of);
    for (int64_t i = 0, count = count_of(&of); i < count; i++)
        set(&a, i, whole_number(random_between(&p->random, 0, below - 1)));
    return a;
}

clg_status problem_create(problem *p, const workload *w, clg_context *ctx, int64_t shrink) {
    *p = (problem){.workload = w, .ctx = ctx, .shrink = shrink, .random = 1, .shape = w->shape};
    p->shape.size[0] = p->shape.size[0] > shrink ? p->shape.size[0] / shrink : 1;
    return w->prepare(p);
}

void problem_free(problem *p) {
    clg_release(&p->input);
    clg_release(&p->index);
    clg_release(&p->source);
    clg_release(&p->mask);
    clg_release(&p->positions);
    clg_release(&p->counts);
}
