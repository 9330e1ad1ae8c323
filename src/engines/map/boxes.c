#include "engines/map/boxes.h"

enum { BOX };
enum { LEAST_SQUARE = 4 };

static const clgi_kernel listed_kernel = {.name = "map_listed_boxes",
                                          .label = "map.boxes",
                                          .operands = {{"OUT"}, {"IN"}},
                                          .traits = {CLGI_TRAIT(BOX)},
                                          .edges = true};
static const clgi_kernel squares_kernel = {
    .name = "map_squares", .label = "map.squares", .operands = {{"OUT"}, {"IN"}}};

static bool works_alone(const clgi_plan *plan) {
    return plan->call->parameters->launch.group_size == 1;
}

bool clgi_boxes_fit(const clgi_plan *plan) {
    const clgi_space *space = plan->space;
    for (const clgi_axis *axis = space->axis; axis < space->axis + space->rank; axis++)
        if (axis->length == 0 || (clgi_has_edges(axis) && !works_alone(plan)))
            return false;
    return clgi_suits_boxes(space) && clgi_has_usual_arguments(plan->call);
}

/* For the kernels in which a task is many boxes. */
static clg_status share_boxes(clgi_plan *plan, const clgi_kernel *kernel, const clgi_box *box,
                              int64_t lanes) {
    clgi_box_args args = {.fill = plan->args.fill, .boxes = clgi_boxes_like(box)};
    args.share = clgi_divide_up(args.boxes.count, clgi_busy_groups(plan->call));
    const clgi_launch launch = {
        .kernel = kernel,
        .operands = {plan->to, plan->from},
        .traits = {[BOX] = plan->parameters->box_size},
        .space = plan->space,
        .pack = {.lanes = lanes},
        .schedule = clgi_group_tasks(clgi_divide_up(args.boxes.count, args.share)),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(plan->call, &launch);
}

clg_status clgi_map_in_boxes(clgi_plan *plan) {
    if (!works_alone(plan))
        return clgi_map_in_staged_boxes(plan);
    const clgi_box box = clgi_shape_box(plan->space, CLGI_IN,
                                        (clgi_box_limits){.volume = plan->parameters->box_size});
    return share_boxes(plan, &listed_kernel, &box, 1);
}

/* A square must fit a CPU's registers, of which many have 16 of 32 bytes. */
static int64_t square_side(const clgi_plan *plan) {
    const clgi_axis *axis = plan->space->axis;
    int64_t largest = clgi_width(plan->out->dtype) == 1 ? 16 : 8;
    return clgi_min(clgi_min(plan->lanes, largest),
                    clgi_floor_pow2(clgi_min(axis[0].size, axis[plan->transposed].size)));
}

bool clgi_squares_fit(const clgi_plan *plan) {
    return plan->transposed && plan->space->edge == CLGI_EDGE_NONE &&
           square_side(plan) >= LEAST_SQUARE && plan->space->rank <= CLGI_BOX_AXES &&
           clgi_has_usual_arguments(plan->call);
}

clg_status clgi_map_in_squares(clgi_plan *plan) {
    clgi_space *space = plan->space;
    int64_t side = square_side(plan), tile = clgi_max(plan->parameters->tile_size, 2 * side);
    clgi_space_insert(space, 1, clgi_space_remove(space, plan->transposed));
    /* The kernel reads forwards, but writes its rows in either order. */
    if (space->axis[1].stride[CLGI_IN] < 0) {
        clgi_space_reverse(space, &space->axis[1], CLGI_IN);
        clgi_space_reverse(space, &space->axis[1], CLGI_OUT);
    }
    clgi_box box = clgi_least_box(space, CLGI_IN);
    int shorter = space->axis[1].size < space->axis[0].size;
    clgi_stretch_box(&box, shorter, tile);
    clgi_stretch_box(&box, !shorter, tile * tile / box.volume);
    return share_boxes(plan, &squares_kernel, &box, side);
}
