#include "engines/scan.h"

#include "engines/packs.h"

typedef struct {
    clg_space space; /* of the lines, until a strategy puts `along` in its place */
    clg_axis along;
    int64_t lines, lanes;
    clg_launch launch;
} scanning;

static void set_pack(const clg_call *call, scanning *scan) {
    const clg_space *space = &scan->space;
    clg_set_pack(call, &scan->launch.variant, clg_fitting_lanes(space, scan->lanes),
                 clg_pack_steps(space, CLG_OUT) | clg_pack_steps(space, CLG_IN), NULL);
}

static clg_status scan_lines(clg_call *call, scanning *scan) {
    if (scan->lines < scan->lanes * call->parameters->scan.lines_min)
        scan->lanes = 1;
    clg_space_insert(&scan->space, 1, scan->along);
    set_pack(call, scan);
    scan->launch.strategy = "scan.lines";
    scan->launch.variant.kernel = "scan_lines";
    scan->launch.rows = clg_space_count(&scan->space, 2);
    scan->launch.items = 1;
    return clg_run(call, &scan->launch);
}

static clg_status scan_chunks(clg_call *call, scanning *scan) {
    int64_t size = scan->along.size.value, smallest = call->parameters->scan.chunk;
    int64_t wanted = clg_max(clg_busy_groups(call) / scan->lines, 1);
    int64_t chunk_size = clg_round_up(clg_divide_up(size, wanted), smallest);
    const clg_scan_args args = {clg_divisor_of(clg_divide_up(size, chunk_size)), chunk_size};

    clg_space_insert(&scan->space, 0, scan->along);
    set_pack(call, scan);
    clg_launch launch = scan->launch;
    launch.strategy = "scan.chunks";
    launch.variant.kernel = "scan_chunks";
    launch.args = &args;
    launch.args_size = sizeof args;
    launch.group_tasks = scan->lines * args.chunks.value;
    if (args.chunks.value > 1) {
        CLG_TRY(clg_scratch_bytes(call, launch.group_tasks * 8, &launch.buffers[2]));
        CLG_TRY(clg_run(call, &launch));
    }
    launch.variant.step = 1;
    return clg_run(call, &launch);
}

clg_status clg_scan(clg_call *call, const clg_tensor *out, const clg_tensor *in, int dim) {
    if (clg_numel(out) == 0)
        return CLG_OK;
    scanning scan = {
        .lanes = clg_min(clg_vector_lanes(call, out->dtype), clg_vector_lanes(call, in->dtype)),
        .launch = {.variant = {.out = out->dtype, .in = in->dtype},
                   .buffers = {out->buffer, in->buffer},
                   .space = &scan.space},
    };
    clg_space_init(&scan.space, out, out, in, NULL, NULL);
    scan.along = clg_space_remove(&scan.space, clg_axis_of(&scan.space, dim));
    clg_space_sort(&scan.space, 0, CLG_OUT);
    clg_space_merge(&scan.space, 0, CLG_EDGE_NONE);
    scan.lines = clg_space_count(&scan.space, 0);

    const clg_parameters *p = call->parameters;
    bool side_by_side = scan.space.axis[0].stride[CLG_OUT] < scan.along.stride[CLG_OUT];
    bool too_short_to_share = scan.along.size.value * 4 <= p->launch.group_size;
    bool by_lines = scan.lines >= p->scan.lines_min && (side_by_side || too_short_to_share);
    if (p->scan.strategy ? p->scan.strategy == CLG_SCAN_LINES : by_lines)
        return scan_lines(call, &scan);
    return scan_chunks(call, &scan);
}
