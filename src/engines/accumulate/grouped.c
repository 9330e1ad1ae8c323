#include "engines/accumulate/grouped.h"

#include "engines/accumulate/buckets.h"

enum { BATCH = INDEX }; /* the kernel reads no index, but needs to know a line's batch */

static const clgi_kernel grouped_kernel = {
    .name = "accumulate_grouped",
    .label = "accumulate.grouped",
    .operands = {{"OUT"}, {"IN"}, {.name = "BATCH", .unbuffered = true}, {"BASE"}},
    .buffers = {"entries", "starts", "partials"},
    .traits = {CLGI_TRAIT(REDUCE), CLGI_TRAIT(VISITS), CLGI_TRAIT(ROWS_AHEAD)},
};

bool clgi_can_use_buckets(const clgi_plan *plan) {
    return clgi_buckets_fit(clgi_count_batches(plan), plan->args.count, plan->args.target.bound);
}

static clgi_axis axis_of_index(int64_t size, int64_t stride) {
    clgi_axis axis = clgi_plain_axis(size);
    axis.stride[0] = stride;
    return axis;
}

/* Lines that share their indices are one batch. This makes the space of the index, whose rows are
 * the batches, and leaves the lines with strides that count batches in place of the index's. */
static void split_off_batches(clgi_plan *plan, clgi_space *batches) {
    clgi_space_init(batches, &(clg_tensor){.rank = 0}, CLGI_TENSORS(plan->job.index));
    clgi_space_insert(batches, 0, axis_of_index(plan->args.count, plan->args.index_stride));
    for (clgi_axis *axis = plan->lines.axis; axis < plan->lines.axis + plan->lines.rank; axis++) {
        if (axis->stride[INDEX] == 0)
            continue;
        int64_t before = clgi_space_count(batches, 1);
        clgi_space_insert(batches, batches->rank, axis_of_index(axis->size, axis->stride[INDEX]));
        axis->stride[BATCH] = before;
    }
}

/* A bucket costs its chunks plus two chunks' worth of loose sources, so the square root of the
 * largest possible bucket bounds both. Such buckets are rare, hence the lean towards small chunks.
 * Chunks start from an identity, which assignment lacks, so there none is whole. */
static int64_t chunk_size(const clgi_plan *plan) {
    int64_t count = plan->args.count;
    if (plan->job.reduce == CLGI_ASSIGN)
        return clgi_ceil_pow2(count + 1);
    return clgi_max(plan->parameters->group_chunk, (int64_t)1 << (clgi_bit_width(count / 32) / 2));
}

/* Makes axis 0 one along which the batch stays the same, and axis 1 the one that is visited. */
static void arrange_axes(clgi_plan *plan) {
    if (plan->lines.axis[0].stride[BATCH] != 0)
        clgi_space_insert(&plan->lines, 0, clgi_plain_axis(1));
    clgi_axis visited = clgi_plain_axis(1); /* its strides only bear on alignment */
    visited.stride[OUT] = plan->args.out_stride;
    visited.stride[IN] = plan->args.source_stride;
    visited.stride[BASE] = plan->args.base_stride;
    clgi_space_insert(&plan->lines, 1, visited);
}

/* Where most destinations get one source at most, more would only take registers. But with large
 * chunks, the many loose sources of one long bucket would hold up the whole launch. */
static int64_t rows_ahead(const clgi_plan *plan, int what) {
    const clgi_accumulate_parameters *p = plan->parameters;
    if (what == CLGI_CHUNKS || plan->args.count >= plan->args.target.bound)
        return p->rows_ahead;
    return plan->args.chunk_size > p->group_chunk ? clgi_divide_up(p->rows_ahead, 2) : 1;
}

static clg_status visit(clgi_plan *plan, clgi_launch launch, int what, int64_t count) {
    plan->lines.axis[1].size = count;
    launch.traits[VISITS] = what;
    launch.traits[ROWS_AHEAD] = rows_ahead(plan, what);
    launch.pack.stream &= what == CLGI_DESTINATIONS;
    return count ? clgi_enqueue(plan->call, &launch) : CLG_OK;
}

static clg_status accumulate_buckets(clgi_plan *plan, bool sparse) {
    clgi_call *call = plan->call;
    const clgi_accumulation *job = &plan->job;
    const clgi_space *space = &plan->lines;
    clgi_accumulate_args *args = &plan->args;
    clgi_buckets buckets = {
        .index = job->index,
        .target = args->target,
        .wraps = job->rule == CLGI_INDEX_WRAPS,
        .stable = call->deterministic,
        .wants_starts = !sparse,
    };
    split_off_batches(plan, &buckets.space);
    CLGI_TRY(clgi_fill_buckets(call, &buckets));

    args->chunk_size = chunk_size(plan);
    args->chunks.value = args->count / args->chunk_size;
    arrange_axes(plan);
    int64_t lanes = clgi_fitting_lanes(space, clgi_vector_lanes(call, job->out->dtype));
    const int64_t partials_shape[] = {clgi_space_count(space, 2), args->chunks.value,
                                      space->axis[0].size + 2 * lanes};
    clg_tensor partials;
    CLGI_TRY(clgi_scratch(call, &partials, clgi_sum_dtype(job->out->dtype), 3, partials_shape));

    clgi_launch launch = clgi_launch_over_lines(plan, &grouped_kernel);
    launch.label = sparse ? "accumulate.sparse" : NULL;
    launch.operands[BATCH].dtype = CLG_NONE;
    launch.buffers[0] = buckets.entries;
    launch.buffers[1] = buckets.starts;
    launch.buffers[2] = partials.buffer;
    launch.pack = clgi_pack_of(
        call, lanes, clgi_copy_steps(space) | (job->base ? clgi_pack_steps(space, BASE) : 0),
        plan->in_place ? NULL : job->out);
    launch.schedule = clgi_walk_of(plan->parameters->items);
    CLGI_TRY(visit(plan, launch, CLGI_CHUNKS, args->chunks.value));
    return sparse ? visit(plan, launch, CLGI_ENTRIES, args->count)
                  : visit(plan, launch, CLGI_DESTINATIONS, args->target.bound);
}

clg_status clgi_accumulate_grouped(clgi_plan *plan) {
    return accumulate_buckets(plan, false);
}

clg_status clgi_accumulate_sparsely(clgi_plan *plan) {
    CLGI_TRY(clgi_start_in_place(plan));
    return accumulate_buckets(plan, true);
}
