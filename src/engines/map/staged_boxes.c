/* Boxes that pass through local memory: see cl/map/staged_boxes.cl. */
#include "engines/map/boxes.h"
#include "engines/map/staging.h"

static const clgi_kernel staged_kernel = {
    .name = "map_staged_boxes", .label = "map.boxes", .operands = {{"OUT"}, {"IN"}}};

clg_status clgi_map_in_staged_boxes(clgi_plan *plan) {
    const clgi_common_parameters *common = plan->call->parameters;
    const clgi_box_limits limits = {.volume = plan->parameters->box_size,
                                    .members = common->launch.group_size};
    /* A narrow element has a word to itself, and so a bank. */
    int64_t slot_bytes = clgi_max(clgi_width(plan->to.dtype), 4);
    const clgi_staged_box staged =
        clgi_stage_box(plan->space, CLGI_IN, limits, slot_bytes, common->memory.local_bytes);
    const clgi_staged_box_args args = {
        .boxes = clgi_boxes_like(&staged.box),
        .reading = clgi_plan_pass(&staged, &staged.box.reading, CLGI_IN),
        .writing = clgi_plan_pass(&staged, &staged.box.writing, CLGI_OUT)};
    const clgi_launch launch = {
        .kernel = &staged_kernel,
        .operands = {plan->to, plan->from},
        .space = plan->space,
        .schedule = clgi_group_tasks(args.boxes.count),
        CLGI_ARGS(args),
        .local_bytes = staged.bytes,
    };
    return clgi_enqueue(plan->call, &launch);
}
