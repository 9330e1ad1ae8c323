#include "engines/sort/radix.h"

#include "engines/sort/passes.h"

static const clgi_kernel place_kernel = {
    .name = "sort_place",
    .label = "sort.place",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"from", "to", "counts"},
    .traits = {CLGI_TRAIT(SHORT_LINES), CLGI_TRAIT(ITEMS), CLGI_TRAIT(DIGIT_BITS),
               CLGI_TRAIT(HAS_WAVES)},
};
static const clgi_kernel serial_kernel = {
    .name = "sort_place_serial",
    .label = "sort.place",
    .operands = {{"IN"}, {"VALUES"}, {"INDICES"}},
    .buffers = {"from", "to", "counts"},
    .traits = {CLGI_TRAIT(SHORT_LINES)},
};

/* `to` is NULL for the pass that writes the results. */
static clg_status place(const clgi_plan *plan, clgi_passes *passes, cl_mem to) {
    enum { USUAL_DIGIT_BITS = 8 }; /* narrower digits share its program */
    passes->args.job.writes_list = to != NULL;
    clgi_launch launch =
        clgi_sort_launch(plan, plan->group == 1 ? &serial_kernel : &place_kernel, passes->items);
    launch.buffers[0] = plan->list;
    launch.buffers[1] = to;
    launch.buffers[2] = passes->counts;
    launch.traits[DIGIT_BITS] = clgi_max(passes->key.digit_bits, USUAL_DIGIT_BITS);
    launch.traits[HAS_WAVES] = clgi_has_waves(plan);
    launch.local_bytes = clgi_placing_bytes(plan, passes->args.digits, passes->items);
    return clgi_enqueue_tasks(plan, &launch, passes->args.tasks, &passes->args,
                              sizeof passes->args);
}

/* The indices' memory if it can hold a list until they are written, and else NULL. Kernels take a
 * list from the start of its buffer. */
static cl_mem room_in_indices(const clgi_plan *plan) {
    const clgi_sort_job *job = &plan->job;
    bool dense = job->indices.offset == 0 && (job->lines == 1 || job->indices.stride == job->count);
    bool fits = job->length * clgi_entry_bytes(plan) <= job->count * clgi_width(CLG_INT64);
    return dense && fits && !plan->call->write_only ? plan->indices : NULL;
}

/* Two lists take turns. `*spare` is the one that is not read, or NULL until it is needed. */
static clg_status sort_by_field(clgi_plan *plan, clgi_passes *passes, clgi_field field,
                                bool ends_in_results, cl_mem *spare) {
    for (int64_t number = 0; number < field.passes; number++) {
        CLGI_TRY(clgi_count_digits(plan, passes, field, number, NULL));
        int64_t later_passes = field.passes - 1 - number;
        if (ends_in_results && later_passes == 0)
            return place(plan, passes, NULL);
        cl_mem to = *spare;
        if (!to && ends_in_results && later_passes % 2 == 0) /* the last pass reads the other */
            to = room_in_indices(plan);
        if (!to)
            CLGI_TRY(clgi_new_list(plan, plan->job.length, &to));
        CLGI_TRY(place(plan, passes, to));
        *spare = plan->list;
        clgi_go_on_with(plan, to, plan->job.length);
    }
    return CLG_OK;
}

clg_status clgi_sort_by_radix(clgi_plan *plan) {
    clgi_passes passes;
    cl_mem spare = NULL;
    CLGI_TRY(clgi_prepare_passes(plan, clgi_usual_pass_sizes(plan, true),
                                 8 * clgi_width(plan->in.dtype), &passes));
    if (plan->job.reads_list)
        CLGI_TRY(sort_by_field(plan, &passes, passes.position, false, &spare));
    return sort_by_field(plan, &passes, passes.key, true, &spare);
}

clg_status clgi_sort_pairs(clgi_call *call, clgi_pairs *pairs) {
    clgi_plan plan = {
        .call = call,
        .parameters = clgi_sort_parameters_of(call),
        .in = {.dtype = CLG_INT32},
        .job = {.lines = 1},
        .elements = pairs->count,
        .group = call->parameters->launch.group_size,
    };
    clgi_go_on_with(&plan, pairs->entries, pairs->count);
    const clgi_pass_sizes sizes = {
        .digit_bits = pairs->digit_bits, .chunk = pairs->chunk, .places = true};
    clgi_passes passes;
    cl_mem spare = NULL;
    CLGI_TRY(clgi_prepare_passes(&plan, sizes, pairs->key_bits, &passes));
    CLGI_TRY(sort_by_field(&plan, &passes, passes.key, false, &spare));
    pairs->entries = plan.list;
    return CLG_OK;
}
