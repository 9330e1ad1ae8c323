#include "engines/rows/losses.h"

#include "exec/fault.h"
#include "exec/launch.h"
#include "rows/args.h"

enum { WORKING };

static const clgi_kernel kernel = {
    .name = "rows_losses",
    .label = "rows.losses",
    .operands = {{"OUT"}, {"IN"}, {"WEIGHT"}, {"TARGET"}, {"TOTAL"}},
    .traits = {CLGI_TRAIT(WORKING)},
    .reports = true,
};

/* The rows of one task. A member adds its own one after another, so they must stay few. */
static int64_t share_of(const clgi_call *call) {
    enum { PER_MEMBER = 16, LEAST = 256 };
    return clgi_max(call->parameters->launch.group_size * PER_MEMBER, LEAST);
}

static clg_status launch_losses(clgi_call *call, const clgi_losses *l, cl_mem record) {
    const clg_tensor *target = l->target->buffer ? l->target : NULL;
    clgi_space space;
    clgi_space_init(&space, target ? target : l->input,
                    CLGI_TENSORS(l->reduces ? NULL : l->out, l->input->buffer ? l->input : NULL,
                                 target ? NULL : l->weight, target, NULL));
    clgi_space_merge(&space, 0);
    enum { OUT, IN, WEIGHT, TARGET, TOTAL };
    space.offset[OUT] = l->out->buffer ? l->out->offset : 0;
    space.offset[WEIGHT] = l->weight->offset;
    space.offset[TOTAL] = l->total_weight->offset;

    const clgi_losses_args args = {
        .count = clgi_space_count(&space, 0),
        .share = share_of(call),
        .input_step = l->class_step,
        .weight_step = l->classes > 1 ? l->weight->strides[0] : 0,
        .picks = l->picks,
        .reduces = l->reduces,
        .averages = l->averages,
        .classes = {.count = l->classes, .ignored = l->ignore_index, .name = clgi_call_name(call)},
    };
    clg_dtype working = clgi_sum_dtype(l->input->dtype);
    const clgi_launch launch = {
        .kernel = &kernel,
        .operands = {clgi_numbers_of(l->out),
                     clgi_numbers_of(l->input),
                     clgi_numbers_of(l->weight),
                     clgi_numbers_of(l->target),
                     {.buffer = l->total_weight->buffer}},
        .traits = {[WORKING] = working},
        .arithmetic = working,
        .fault = record,
        .space = &space,
        .schedule = clgi_group_tasks(clgi_divide_up(args.count, args.share)),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}

clg_status clgi_run_losses(clgi_call *call, const clgi_losses *losses) {
    static const clg_tensor absent;
    clgi_losses rest = *losses;
    clg_tensor sums[2][2]; /* of the losses and the weights; a round reads the last round's */
    for (int round = 0;; round++) {
        int64_t tasks = clgi_divide_up(clg_numel(rest.input), share_of(call));
        if (!rest.reduces || tasks == 1)
            return launch_losses(call, &rest, call->scope->record);

        clgi_losses part = rest;
        clg_tensor *own = sums[round % 2];
        for (int i = 0; i < 2; i++)
            CLGI_TRY(clgi_scratch(call, &own[i], clgi_sum_dtype(rest.input->dtype), 1, &tasks));
        part.averages = false;
        part.out = rest.input = &own[0];
        part.total_weight = rest.weight = &own[1];
        CLGI_TRY(launch_losses(call, &part, call->scope->record));
        rest.target = &absent;
        rest.picks = false;
    }
}

clg_status clgi_screen_target(clgi_call *call, const clg_tensor *target, int64_t classes,
                              int64_t ignore_index, bool unused) {
    static const clg_tensor absent, absent_floats = {.dtype = CLG_FLOAT32};
    if (!(call->checked || unused) || clg_numel(target) == 0)
        return CLG_OK;
    cl_mem record = call->scope->record;
    if (call->checked)
        CLGI_TRY(clgi_own_fault_record(call, &record));
    const clgi_losses nothing = {.target = target,
                                 .weight = &absent,
                                 .classes = classes,
                                 .ignore_index = ignore_index,
                                 .input = &absent_floats,
                                 .reduces = true,
                                 .out = &absent_floats,
                                 .total_weight = &absent};
    CLGI_TRY(launch_losses(call, &nothing, record));
    return call->checked ? clgi_own_fault(call, record) : CLG_OK;
}
