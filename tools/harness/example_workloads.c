#include "harness/workloads.h"

#include "base/error.h"
#include "harness/random.h"
#include "ops/table/example.h"

#include <stdio.h>
#include <string.h>

static clgi_sample sample_of(const problem *p) {
    return (clgi_sample){.x = p->input,
                         .mask = p->mask,
                         .index = p->index,
                         .positions = p->positions,
                         .counts = p->counts,
                         .dim = p->workload->dim};
}

static clg_status run_example(const problem *p, clg_tensor *out) {
    const clgi_sample sample = sample_of(p);
    return clgi_run_example(p->ctx, clgi_find_operator(p->workload->operator_name), 0, &sample,
                            out);
}

/* No position stands twice in a column, so that a scatter has one right result for the tuner to
 * check. Each column is the same shuffle of the rows, begun at another place. */
static clg_status make_indices(problem *p) {
    int64_t rows = p->shape.size[0], columns = p->shape.size[1];
    array order = new_array(CLG_INT64, vector_of(rows)), index = new_array(CLG_INT64, p->shape);
    for (int64_t i = 0; i < rows; i++) {
        int64_t other = random_between(&p->random, 0, i);
        move_element(&order, i, &order, other);
        set(&order, other, whole_number(i));
    }
    for (int64_t i = 0; i < rows * columns; i++)
        move_element(&index, i, &order, (i / columns + i % columns * 7919) % rows);
    clg_status status = send_array(p, &p->index, index);
    CLGI_TRY(send_array(p, &p->positions, order));
    return status;
}

static clg_status make_mask(problem *p) {
    array mask = new_array(CLG_BOOL, p->shape);
    for (int64_t i = 0, count = count_of(&p->shape); i < count; i++)
        mask.data[i] = one_in(&p->random, 2);
    return send_array(p, &p->mask, mask);
}

/* Counts each tensor of the call once. */
static clg_status count_bytes(problem *p, clg_tensor *out) {
    const clgi_operator *op = clgi_find_operator(p->workload->operator_name);
    const clgi_sample sample = sample_of(p);
    clgi_example example;
    CLGI_TRY(run_example(p, out));
    CLGI_TRY(clgi_make_example(op, 0, &sample, out, &example));
    p->min_bytes = bytes_stored(out);
    for (int i = 0; op->formals[i].name; i++) {
        clgi_type type = op->formals[i].type;
        const clgi_argument *a = &example.arguments[i];
        if ((clgi_is_input(type) && a->tensor) || type == CLGI_TYPE_INDICES)
            p->min_bytes += bytes_stored(a->tensor);
        else if (type == CLGI_TYPE_TENSORS)
            p->min_bytes += a->count * bytes_stored(a->tensor);
    }
    return CLG_OK;
}

static clg_status prepare_example(problem *p) {
    CLGI_TRY(make_values(p, &p->input, p->shape));
    /* An operator that draws may take its input for probabilities. */
    if (strstr(clgi_find_operator(p->workload->operator_name)->engines, "random"))
        CLGI_TRY(clg_sigmoid(p->ctx, &p->input, &p->input));
    CLGI_TRY(make_indices(p));
    CLGI_TRY(make_mask(p));
    CLGI_TRY(send_array(p, &p->counts, draw_integers(p, vector_of(p->shape.size[0]), 3)));
    clg_tensor out = {0};
    clg_status status = count_bytes(p, &out);
    clg_release(&out);
    return status;
}

static workload example_workload(const clgi_operator *op) {
    workload w = {.operator_name = op->name,
                  .prepare = prepare_example,
                  .run = run_example,
                  .dtype = clgi_usual_dtype(op->dtypes),
                  .shape = {2, {65536, 512}}};
    snprintf(w.name, sizeof w.name, "%s/example", op->name);
    return w;
}

static bool has_reference_workload(const clgi_operator *op) {
    for (int i = 0; i < reference_workload_count; i++)
        if (strcmp(reference_workloads[i].operator_name, op->name) == 0)
            return true;
    return false;
}

workload *list_workloads(int *count) {
    *count = reference_workload_count;
    workload *list = allocate(sizeof *list * (size_t)(*count + clgi_operator_count));
    memcpy(list, reference_workloads, sizeof *list * (size_t)*count);
    for (int i = 0; i < clgi_operator_count; i++)
        if (!has_reference_workload(&clgi_operators[i]))
            list[(*count)++] = example_workload(&clgi_operators[i]);
    return list;
}
