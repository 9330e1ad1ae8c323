/* Boxes that pass through local memory: see cl/map/staged_boxes.cl. */
#include "engines/map/boxes.h"

static const clgi_kernel staged_kernel = {
    .name = "map_staged_boxes", .label = "map.boxes", .operands = {{"OUT"}, {"IN"}}};

/* The items that it takes to go over the box in that order. The members take as much of each axis
 * as they have room for. */
static int64_t count_items(const clgi_box *box, const clgi_order *order, int64_t room) {
    int64_t items = 1;
    for (int i = 0; i < box->space->rank; i++) {
        int64_t extent = box->extent[order->axis[i]];
        items *= extent <= room ? 1 : room == 1 ? extent : clgi_divide_up(extent, room);
        room = extent <= room ? room / extent : 1;
    }
    return items;
}

/* A narrow element has a word to itself, and so a bank. */
static int64_t slot_bytes(const clgi_plan *plan) {
    return clgi_max(clgi_width(plan->to.dtype), 4);
}

static bool fits_a_group(const clgi_box *box, const clgi_plan *plan) {
    int64_t members = plan->call->parameters->launch.group_size;
    return box->volume * slot_bytes(plan) * 3 / 2 <= plan->call->parameters->memory.local_bytes &&
           count_items(box, &box->reading, members) <= CLGI_BOX_ITEMS &&
           count_items(box, &box->writing, members) <= CLGI_BOX_ITEMS;
}

/* Lays the box out in local memory in the order of reading, and returns the bytes that it takes:
 * half as many again as its slots at most. Long steps are odd, so that a column touches every bank.
 */
static int64_t lay_out_slots(const clgi_box *box, int64_t bytes, int64_t *slot_steps) {
    int64_t slots = 1;
    for (int i = 0; i < box->space->rank; i++) {
        slots |= slots >= 4;
        slot_steps[box->reading.axis[i]] = slots * bytes;
        slots *= box->extent[box->reading.axis[i]];
    }
    return slots * bytes;
}

/* Adds copies of the items so far, which cover `covered` positions of an axis, to reach `extent`.
 */
static void repeat_items(clgi_box_pass *pass, clgi_box_step step, int32_t covered, int32_t extent) {
    int32_t count = pass->items;
    for (int32_t next = covered; next < extent; next += covered) {
        int32_t position = (int32_t)clgi_min(next, extent - covered);
        for (int32_t i = 0; i < count; i++)
            pass->item[pass->items++] =
                (clgi_box_step){.offset = pass->item[i].offset + position * step.offset,
                                .slot = pass->item[i].slot + position * step.slot};
    }
}

static clgi_box_pass plan_pass(const clgi_plan *plan, const clgi_box *box, int operand,
                               const int64_t *slot_steps) {
    int64_t room = plan->call->parameters->launch.group_size;
    const clgi_order *order = operand == CLGI_IN ? &box->reading : &box->writing;
    clgi_box_pass pass = {.members = 1, .items = 1};
    for (int i = 0; i < box->space->rank; i++) {
        int d = order->axis[i];
        const clgi_box_step step = {.offset = (int32_t)box->space->axis[d].stride[operand],
                                    .slot = (int32_t)slot_steps[d]};
        int32_t extent = (int32_t)box->extent[d], covered = (int32_t)clgi_min(extent, room);
        pass.digit[i] = (clgi_box_digit){
            .size = covered, .reciprocal = INT32_MAX / (uint32_t)covered + 1, .step = step};
        pass.members *= covered;
        room /= covered;
        repeat_items(&pass, step, covered, extent);
    }
    for (int i = pass.items; i < CLGI_BOX_ITEMS; i++)
        pass.item[i] = pass.item[pass.items - 1];
    return pass;
}

clg_status clgi_map_in_staged_boxes(clgi_plan *plan) {
    const clgi_box box = clgi_shape_box(plan, fits_a_group);
    int64_t slot_steps[CLGI_BOX_AXES], bytes = lay_out_slots(&box, slot_bytes(plan), slot_steps);
    const clgi_staged_box_args args = {.boxes = clgi_boxes_like(&box),
                                       .reading = plan_pass(plan, &box, CLGI_IN, slot_steps),
                                       .writing = plan_pass(plan, &box, CLGI_OUT, slot_steps)};
    const clgi_launch launch = {
        .kernel = &staged_kernel,
        .operands = {plan->to, plan->from},
        .space = plan->space,
        .schedule = clgi_group_tasks(args.boxes.count),
        CLGI_ARGS(args),
        .local_bytes = bytes,
    };
    return clgi_enqueue(plan->call, &launch);
}
