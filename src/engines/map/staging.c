#include "engines/map/staging.h"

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

clgi_staged_box clgi_stage_box(const clgi_space *space, int input, clgi_box_limits limits,
                               int64_t slot_bytes, int64_t local_bytes) {
    limits.volume = clgi_min(limits.volume, local_bytes * 2 / (3 * slot_bytes));
    clgi_staged_box staged = {.box = clgi_shape_box(space, input, limits),
                              .members = limits.members};
    staged.bytes = lay_out_slots(&staged.box, slot_bytes, staged.slot_steps);
    return staged;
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

clgi_box_pass clgi_plan_pass(const clgi_staged_box *staged, const clgi_order *order, int operand) {
    const clgi_box *box = &staged->box;
    int64_t room = staged->members;
    clgi_box_pass pass = {.members = 1, .items = 1};
    for (int i = 0; i < box->space->rank; i++) {
        int d = order->axis[i];
        const clgi_box_step step = {.offset = (int32_t)box->space->axis[d].stride[operand],
                                    .slot = (int32_t)staged->slot_steps[d]};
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
