/* Accumulating by destination, after grouping the sources: see cl/accumulate_grouped.cl. */
#include "engines/accumulate_plan.h"
#include "engines/grouping.h"

enum { CHUNKS, DESTINATIONS, ENTRIES }; /* what the kernel walks in each of its steps */

bool clg_can_group(const clg_accumulate_plan *plan) {
    int64_t batches = 1;
    for (int d = 0; d < plan->lines.rank; d++)
        if (plan->lines.axis[d].stride[CLG_INDEX] != 0)
            batches *= plan->lines.axis[d].size.value;
    return clg_grouping_fits(batches, plan->args.count, plan->args.target.bound);
}

/* Lines that share their indices are one batch. This gives the grouping the batches' axes, and
 * leaves the lines with strides that count batches in place of the index's. */
static void split_off_batches(clg_accumulate_plan *plan, clg_space *batches) {
    *batches = plan->lines;
    batches->rank = 1;
    batches->axis[0] = clg_plain_axis(plan->args.count);
    batches->axis[0].stride[CLG_INDEX] = plan->args.index_stride;
    for (int d = 0; d < plan->lines.rank; d++) {
        clg_axis *axis = &plan->lines.axis[d];
        if (axis->stride[CLG_INDEX] == 0)
            continue;
        int64_t before = clg_space_count(batches, 1);
        clg_space_insert(batches, (int)batches->rank, *axis);
        axis->stride[CLG_INDEX] = before;
    }
}

/* A group costs its chunks plus two chunks' worth of loose sources, so the square root of the
 * largest possible group bounds both. Such groups are rare, hence the lean towards small chunks. */
static int64_t chunk_size(const clg_call *call, int64_t count) {
    return clg_max(call->parameters->accumulate.group_chunk,
                   (int64_t)1 << (clg_bit_width(count / 32) / 2));
}

static clg_status run_step(clg_call *call, clg_accumulate_plan *plan, clg_launch launch,
                           uint16_t step, int64_t positions) {
    plan->lines.axis[1].size.value = positions;
    launch.variant.step = step;
    launch.variant.stream &= step == DESTINATIONS;
    return positions ? clg_run(call, &launch) : CLG_OK;
}

clg_status clg_accumulate_in_groups(clg_call *call, clg_accumulate_plan *plan, bool sparse) {
    const clg_accumulation *job = &plan->job;
    clg_accumulate_args *args = &plan->args;
    clg_space *space = &plan->lines;
    clg_grouping grouping = {
        .index = job->index,
        .target = args->target,
        .wraps = plan->variant.wraps,
        .stable = call->deterministic,
        .wants_starts = !sparse,
    };
    split_off_batches(plan, &grouping.space);
    CLG_TRY(clg_group(call, &grouping));

    /* Chunks start from an identity, which assignment lacks. */
    args->chunk_size =
        job->reduce == CLG_ASSIGN ? clg_ceil_pow2(args->count + 1) : chunk_size(call, args->count);
    args->chunks.value = args->count / args->chunk_size;

    if (space->axis[0].stride[CLG_INDEX] != 0)
        clg_space_insert(space, 0, clg_plain_axis(1));
    clg_axis along = clg_plain_axis(1); /* its strides only bear on alignment */
    along.stride[CLG_OUT] = args->out_stride;
    along.stride[CLG_IN] = args->source_stride;
    along.stride[CLG_BASE] = args->base_stride;
    clg_space_insert(space, 1, along);

    int64_t lanes = clg_fitting_lanes(space, clg_vector_lanes(call, job->out->dtype));
    const int64_t partials_shape[] = {clg_space_count(space, 2), args->chunks.value,
                                      space->axis[0].size.value + 2 * lanes};
    clg_tensor partials;
    CLG_TRY(clg_scratch(call, &partials, clg_sum_dtype(job->out->dtype), 3, partials_shape));

    clg_launch launch = {
        .strategy = sparse ? "accumulate.sparse" : "accumulate.grouped",
        .variant = {"accumulate_grouped", plan->variant.out, plan->variant.in,
                    .reduce = plan->variant.reduce,
                    .tile = (uint16_t)(args->count < args->target.bound
                                           ? 1
                                           : call->parameters->accumulate.rows_ahead)},
        .buffers = {job->out->buffer, job->source->buffer, grouping.entries,
                    job->base ? job->base->buffer : NULL, grouping.starts, partials.buffer},
        .space = space,
        CLG_ARGS(*args),
        .items = call->parameters->accumulate.items,
    };
    clg_set_pack(call, &launch.variant, lanes,
                 clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_IN) |
                     (job->base ? clg_pack_steps(space, CLG_BASE) : 0),
                 plan->in_place ? NULL : job->out);
    CLG_TRY(run_step(call, plan, launch, CHUNKS, args->chunks.value));
    return sparse ? run_step(call, plan, launch, ENTRIES, args->count)
                  : run_step(call, plan, launch, DESTINATIONS, args->target.bound);
}
