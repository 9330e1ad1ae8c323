#include "engines/map/inlay.h"

#include "engines/common/packs.h"
#include "engines/map/parameters.h"
#include "map/args.h"

enum { ORIGINS };

static const clgi_kernel inlay_kernel = {.name = "map_inlay",
                                         .label = "map.inlay",
                                         .operands = {{"OUT"}},
                                         .buffers = {"base", "source", "origins"},
                                         .traits = {CLGI_TRAIT(ORIGINS)}};

static int64_t count_columns(const clgi_inlay *job) {
    int64_t columns = 1;
    for (int d = job->dim + 1; d < job->out->rank; d++)
        columns *= job->out->shape[d];
    return columns;
}

/* The kernel moves bits, and knows no strides. */
static bool suits(const clg_tensor *tensor, const clg_tensor *out) {
    return !tensor || (tensor->dtype == out->dtype && clg_is_contiguous(tensor));
}

bool clgi_inlay_fits(const clgi_call *call, const clgi_inlay *job) {
    const clg_tensor *out = job->out;
    int64_t lanes = clgi_vector_lanes(call, out->dtype);
    return clg_is_contiguous(out) && suits(job->base, out) && suits(job->source, out) &&
           out->offset % lanes == 0 && out->shape[job->dim] * count_columns(job) >= lanes;
}

clg_status clgi_map_inlay(clgi_call *call, const clgi_inlay *job) {
    const clg_tensor *out = job->out, *base = job->base, *source = job->source;
    int64_t slices = out->shape[job->dim], lanes = clgi_vector_lanes(call, out->dtype);
    const clgi_inlay_args args = {
        .columns = clgi_divisor_of(count_columns(job)),
        .slices = clgi_divisor_of(slices),
        .narrow_reciprocal = clgi_divide_up(CLGI_NARROW_UNIT, clgi_min(count_columns(job), lanes)),
        .base_offset = base ? base->offset : 0,
        .source_offset = source ? source->offset : 0,
        .source_slices = source ? source->shape[job->dim] : 0,
        .has_base = base != NULL,
        .in_place = base && clgi_same_view(base, out),
        .fill = job->fill,
        .start = job->start,
        .step = clgi_divisor_of(clgi_clamp(job->step, 1, slices)),
    };
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out));
    clgi_space_merge(&space, 0);
    const clgi_launch launch = {
        .kernel = &inlay_kernel,
        .operands = {clgi_bits_of(out)},
        .buffers = {base ? base->buffer : NULL, source ? source->buffer : NULL,
                    job->origins ? job->origins->buffer : NULL},
        .traits = {[ORIGINS] = !job->origins ? CLGI_EVENLY
                               : source      ? CLGI_NUMBERED
                                             : CLGI_MARKED},
        .space = &space,
        .pack = {.lanes = lanes},
        .schedule = clgi_walk_of(clgi_map_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
