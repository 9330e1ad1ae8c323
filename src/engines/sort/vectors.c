#include "engines/sort/vectors.h"

#include "engines/sort/plan.h"
#include "engines/sort/sort.h"

static const clgi_kernel heads_kernel = {
    .name = "sort_heads", .label = "sort.heads", .operands = {{"IN"}}, .buffers = {"heads"}};
static const clgi_kernel runs_kernel = {.name = "sort_runs",
                                        .label = "sort.runs",
                                        .operands = {{"INVERSE"}, {"COUNTS"}, {"STARTS"}},
                                        .buffers = {"numbers", "order"}};
static const clgi_kernel contains_kernel = {.name = "sort_contains",
                                            .label = "sort.contains",
                                            .operands = {{"IN"}},
                                            .buffers = {"set", "out"}};
static const clgi_kernel shuffle_kernel = {
    .name = "sort_shuffle", .label = "sort.shuffle", .operands = {{"OUT"}, {"IN"}}};

static clgi_stretches stretches_of(const clgi_call *call, int64_t count) {
    int64_t stretch = clgi_sort_parameters_of(call)->chunk;
    return (clgi_stretches){
        .count = count, .stretch = stretch, .tasks = clgi_divide_up(count, stretch)};
}

static clgi_line_starts elements_of(const clg_tensor *vector) {
    return (clgi_line_starts){.offset = vector->offset,
                              .stride = vector->shape[0] > 1 ? vector->strides[0] : 0};
}

static clg_status enqueue_unless_idle(clgi_call *call, const clgi_launch *launch) {
    return launch->schedule.tasks ? clgi_enqueue(call, launch) : CLG_OK;
}

clg_status clgi_mark_heads(clgi_call *call, clg_tensor *heads, const clg_tensor *in) {
    CLGI_TRY(clgi_scratch(call, heads, CLG_BOOL, 1, in->shape));
    const clgi_heads_args args = {.stretches = stretches_of(call, in->shape[0]),
                                  .rule = clgi_key_rule_for(in->dtype, false),
                                  .offset = in->offset};
    const clgi_launch launch = {
        .kernel = &heads_kernel,
        .operands = {clgi_bits_of(in)},
        .buffers = {heads->buffer},
        .schedule = clgi_group_tasks(args.stretches.tasks),
        CLGI_ARGS(args),
    };
    return enqueue_unless_idle(call, &launch);
}

clg_status clgi_describe_runs(clgi_call *call, const clgi_runs *runs) {
    if (!runs->inverse.buffer && !runs->counts.buffer)
        return CLG_OK;
    const clgi_runs_args args = {
        .stretches = stretches_of(call, runs->elements),
        .runs = runs->counts.shape[0],
        .has_order = runs->order.buffer != NULL,
        .wants_inverse = runs->inverse.buffer != NULL,
        .wants_counts = runs->counts.buffer != NULL,
        .inverse = elements_of(&runs->inverse),
        .counts = elements_of(&runs->counts),
    };
    const clgi_launch launch = {
        .kernel = &runs_kernel,
        .operands = {{.buffer = runs->inverse.buffer},
                     {.buffer = runs->counts.buffer},
                     {.buffer = runs->starts.buffer,
                      .dtype = runs->starts.buffer ? runs->starts.dtype : CLG_INT32}},
        .buffers = {runs->numbers.buffer, runs->order.buffer},
        .schedule = clgi_group_tasks(args.stretches.tasks),
        CLGI_ARGS(args),
    };
    return enqueue_unless_idle(call, &launch);
}

clg_status clgi_find_in_set(clgi_call *call, const clg_tensor *out, const clg_tensor *in,
                            clg_tensor set, bool invert) {
    bool sorts = set.shape[0] > clgi_sort_parameters_of(call)->scanned_set && in->shape[0] > 0;
    if (sorts)
        CLGI_TRY(clgi_sort_to_scratch(call, &set, NULL));
    const clgi_contains_args args = {
        .stretches = stretches_of(call, in->shape[0]),
        .rule = clgi_key_rule_for(in->dtype, false),
        .out = elements_of(out),
        .in = elements_of(in),
        .set = elements_of(&set),
        .set_size = set.shape[0],
        .is_sorted = sorts,
        .invert = invert,
    };
    const clgi_launch launch = {
        .kernel = &contains_kernel,
        .operands = {clgi_bits_of(in)},
        .buffers = {set.buffer, out->buffer},
        .schedule = clgi_group_tasks(args.stretches.tasks),
        CLGI_ARGS(args),
    };
    return enqueue_unless_idle(call, &launch);
}

clg_status clgi_shuffle_ties(clgi_call *call, const clg_tensor *order, const clg_tensor *keys,
                             clg_generator from) {
    const clgi_shuffle_args args = {
        .stretches = stretches_of(call, keys->shape[0]), .seed = from.seed, .offset = from.offset};
    const clgi_launch launch = {
        .kernel = &shuffle_kernel,
        .operands = {clgi_bits_of(order), clgi_bits_of(keys)},
        .schedule = clgi_group_tasks(args.stretches.tasks),
        CLGI_ARGS(args),
    };
    return enqueue_unless_idle(call, &launch);
}
