/* Places in sorted sequences: see cl/search/sorted.cl. */
#include "engines/common/packs.h"
#include "engines/map/reorder.h"
#include "engines/search/parameters.h"
#include "engines/search/search.h"
#include "search/args.h"

enum { SEQUENCE = CLGI_IN + 1 };

static const clgi_kernel sorted_kernel = {
    .name = "search_sorted",
    .label = "search.sorted",
    .operands = {{"OUT"}, {"IN"}, {"SEQUENCE"}},
};

/* The first element of each value's sequence. */
static clg_tensor starts_of(const clg_tensor *sequences, const clg_tensor *values) {
    clg_tensor starts = *values;
    starts.offset = sequences->offset;
    for (int d = 0; d < starts.rank; d++)
        starts.strides[d] = d < sequences->rank - 1 ? sequences->strides[d] : 0;
    return starts;
}

/* Packs only once there are enough of them to go round, since each takes many steps. */
static int64_t lanes_for(const clgi_call *call, const clgi_space *space) {
    int64_t lanes = clgi_max(clgi_vector_lanes(call, CLG_INT64), clgi_index_lanes(call, CLG_INT32));
    int64_t members = clgi_busy_groups(call) * call->parameters->launch.group_size;
    bool pays = clgi_space_count(space, 0) >= members * lanes / 2;
    return pays && space->axis[0].stride[SEQUENCE] == 0 ? clgi_fitting_lanes(space, lanes) : 1;
}

clg_status clgi_search_sorted(clgi_call *call, const clg_tensor *out, const clg_tensor *sequences,
                              const clg_tensor *values, bool right) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    clg_tensor in = *values;
    CLGI_TRY(clgi_reorder(call, &in, out, CLGI_IN_ORDER));
    const clg_tensor starts = starts_of(sequences, &in);
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, &in, &starts));
    clgi_space_simplify(&space, 0);

    int64_t size = sequences->shape[sequences->rank - 1];
    const clgi_sorted_args args = {.size = size,
                                   .stride = size > 1 ? sequences->strides[sequences->rank - 1] : 0,
                                   .steps = clgi_bit_width(size),
                                   .right = right};
    const clgi_launch launch = {
        .kernel = &sorted_kernel,
        .operands = {clgi_numbers_of(out), clgi_numbers_of(&in), {.buffer = sequences->buffer}},
        .space = &space,
        .pack = clgi_pack_of(call, lanes_for(call, &space), clgi_copy_steps(&space), NULL),
        .schedule = clgi_walk_of(clgi_search_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
