#include "engines/map/general.h"

/* As many as fit OpenCL's usual arguments, with 64-bit offsets. */
enum { MOST_AXES = 11 };

static const clgi_kernel general_kernel = {
    .name = "map_general",
    .label = "map.general",
    .operands = {{"OUT"}, {"IN"}, {"SELECTOR"}},
    .reports = true,
    .edges = true,
};

bool clgi_may_move_generally(const clgi_call *call, const clgi_space *space) {
    return call->small && space->rank <= MOST_AXES && clgi_has_usual_arguments(call);
}

clg_status clgi_move_generally(clgi_call *call, clgi_general_move move) {
    bool indexed = move.args.action != CLGI_MOVE_COPY;
    move.args.width = clgi_width(move.out.dtype);
    move.args.selector_width = clgi_width(move.selector.dtype);
    move.args.has_input = move.in.buffer != NULL;
    move.args.edge = move.space->edge;
    move.space->edge = CLGI_EDGE_NONE; /* as the program's trait */
    const clgi_launch launch = {
        .kernel = &general_kernel,
        .operands = {{move.out.buffer}, {move.in.buffer}, {move.selector.buffer}},
        .fault = indexed ? call->scope->record : NULL,
        .space = move.space,
        .schedule = clgi_walk_of(1),
        CLGI_ARGS(move.args),
    };
    return clgi_enqueue(call, &launch);
}
