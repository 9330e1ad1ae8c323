#include "engines/map/transposes.h"

#include <stdlib.h>

enum { TILE, STRANDS, WEAVES };
enum { MOST_STRANDS = 7 }; /* more fill a square */

static const clgi_kernel tiles_kernel = {.name = "map_tiles",
                                         .label = "map.tiles",
                                         .operands = {{"OUT"}, {"IN"}},
                                         .traits = {CLGI_TRAIT(TILE)}};
static const clgi_kernel strands_kernel = {.name = "map_strands",
                                           .label = "map.strands",
                                           .operands = {{"OUT"}, {"IN"}},
                                           .traits = {CLGI_TRAIT(STRANDS), CLGI_TRAIT(WEAVES)}};

int clgi_transposed_axis(const clgi_space *space) {
    if (space->axis[0].stride[CLGI_OUT] != 1 || llabs(space->axis[0].stride[CLGI_IN]) <= 1)
        return 0;
    for (int d = 1; d < space->rank; d++)
        if (llabs(space->axis[d].stride[CLGI_IN]) == 1)
            return d;
    return 0;
}

bool clgi_is_a_transpose(const clgi_plan *plan) {
    return plan->space->edge == CLGI_EDGE_NONE && plan->transposed != 0 &&
           plan->space->axis[plan->transposed].stride[CLGI_IN] == 1;
}

bool clgi_fills_tiles(const clgi_plan *plan) {
    const clgi_axis *axis = plan->space->axis;
    return clgi_min(axis[0].size, axis[plan->transposed].size) >= plan->parameters->tile_size / 2;
}

clg_status clgi_map_in_tiles(clgi_plan *plan) {
    clgi_space *space = plan->space;
    int64_t tile = plan->parameters->tile_size;
    clgi_space_insert(space, 1, clgi_space_remove(space, plan->transposed));
    int64_t tiles = clgi_divide_up(space->axis[0].size, tile) *
                    clgi_divide_up(space->axis[1].size, tile) * clgi_space_count(space, 2);
    const clgi_launch launch = {
        .kernel = &tiles_kernel,
        .operands = {plan->to, plan->from},
        .traits = {[TILE] = tile},
        .space = space,
        .schedule = {.kind = CLGI_GROUP_TASKS,
                     .tasks = tiles,
                     .group = {.width = (uint16_t)tile, .height = (uint16_t)tile}},
    };
    return clgi_enqueue(plan->call, &launch);
}

/* Whether `operand` has the few positions of `strands` side by side, at each position `along`. */
static bool is_interleaved(const clgi_plan *plan, int operand, int strands, int along) {
    const clgi_axis *axis = plan->space->axis;
    return axis[strands].size <= MOST_STRANDS && axis[along].size >= plan->lanes &&
           axis[along].stride[operand] == axis[strands].size;
}

static bool weaves(const clgi_plan *plan) {
    return is_interleaved(plan, CLGI_OUT, 0, plan->transposed);
}

bool clgi_has_few_strands(const clgi_plan *plan) {
    return clgi_is_a_transpose(plan) && plan->lanes > 1 &&
           (weaves(plan) || is_interleaved(plan, CLGI_IN, plan->transposed, 0));
}

clg_status clgi_map_strands(clgi_plan *plan) {
    clgi_space *space = plan->space;
    bool to_output = weaves(plan);
    clgi_space_insert(space, !to_output, clgi_space_remove(space, plan->transposed));
    int64_t strands = space->axis[1].size;
    const clgi_launch launch = {
        .kernel = &strands_kernel,
        .operands = {plan->to, plan->from},
        .traits = {[STRANDS] = strands, [WEAVES] = to_output},
        .space = space,
        .pack = {.lanes = plan->lanes},
        .schedule = {.kind = CLGI_WALK,
                     .walk = {.items = clgi_divide_up(plan->parameters->items, strands),
                              .own_axes = 1}},
    };
    return clgi_enqueue(plan->call, &launch);
}
