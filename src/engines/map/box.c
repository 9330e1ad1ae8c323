#include "engines/map/box.h"

#include <stdlib.h>

static int64_t step_length(const clgi_space *space, int d, int operand) {
    int64_t stride = space->axis[d].stride[operand];
    return stride ? llabs(stride) : INT64_MAX;
}

static clgi_order order_of(const clgi_space *space, int operand) {
    clgi_order sorted = {{0}};
    for (int d = 0; d < space->rank; d++) {
        int place = d;
        for (; place > 0 &&
               step_length(space, sorted.axis[place - 1], operand) > step_length(space, d, operand);
             place--)
            sorted.axis[place] = sorted.axis[place - 1];
        sorted.axis[place] = d;
    }
    return sorted;
}

clgi_box clgi_least_box(const clgi_space *space, int input) {
    clgi_box box = {.space = space,
                    .reading = order_of(space, input),
                    .writing = order_of(space, CLGI_OUT),
                    .volume = 1};
    for (int d = 0; d < CLGI_BOX_AXES; d++)
        box.extent[d] = 1;
    return box;
}

static void set_extent(clgi_box *box, int axis, int64_t extent) {
    box->volume = box->volume / box->extent[axis] * extent;
    box->extent[axis] = extent;
}

/* Where the boxes are many they overlap little anyway, and a round extent keeps them aligned. */
void clgi_stretch_box(clgi_box *box, int axis, int64_t most) {
    int64_t size = box->space->axis[axis].size, round = most > 16 ? most / 16 * 16 : most;
    set_extent(box, axis,
               size >= 16 * most ? round : clgi_divide_up(size, clgi_divide_up(size, most)));
}

/* How many of the box's elements follow each other in that order, and the axis that ends them. */
static int64_t run_length(const clgi_box *box, const clgi_order *order, int *last) {
    int64_t length = 1;
    for (int i = 0; i < box->space->rank; i++) {
        *last = order->axis[i];
        length *= box->extent[*last];
        if (box->extent[*last] < box->space->axis[*last].size)
            break;
    }
    return length;
}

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

static bool fits(const clgi_box *box, int64_t members) {
    return !members || (count_items(box, &box->reading, members) <= CLGI_BOX_ITEMS &&
                        count_items(box, &box->writing, members) <= CLGI_BOX_ITEMS);
}

/* Doubles an extent, or adds as much as fits. */
static bool grow(clgi_box *box, int axis, clgi_box_limits limits) {
    int64_t old = box->extent[axis];
    int64_t room = limits.volume / (box->volume / old), most = clgi_min(2 * old, room);
    /* A bent box is slow, so an axis with edges is cut only where few boxes would touch them. */
    const clgi_axis *along = &box->space->axis[axis];
    if (clgi_has_edges(along) && along->size < 16 * room)
        most = along->size <= room ? along->size : old;
    while (most > old) {
        clgi_stretch_box(box, axis, most);
        if (box->extent[axis] > old && fits(box, limits.members))
            return true;
        most = box->extent[axis] - clgi_divide_up(old, 4);
    }
    set_extent(box, axis, old);
    return false;
}

/* Lengthens the shorter of the two runs, for as long as there is room. */
clgi_box clgi_shape_box(const clgi_space *space, int input, clgi_box_limits limits) {
    clgi_box box = clgi_least_box(space, input);
    for (bool grew = true; grew;) {
        int written = 0, read = 0;
        bool writes_less =
            run_length(&box, &box.writing, &written) <= run_length(&box, &box.reading, &read);
        grew = grow(&box, writes_less ? written : read, limits) ||
               grow(&box, writes_less ? read : written, limits);
    }
    return box;
}

bool clgi_suits_boxes(const clgi_space *space) {
    for (int k = 0; k < space->operands; k++) {
        int64_t reach = 0;
        for (const clgi_axis *axis = space->axis; axis < space->axis + space->rank; axis++)
            reach += ((k == CLGI_IN ? axis->length : axis->size) - 1) * llabs(axis->stride[k]);
        if (reach >= INT32_MAX)
            return false;
    }
    return space->rank <= CLGI_BOX_AXES;
}

clgi_boxes clgi_boxes_like(const clgi_box *box) {
    clgi_boxes boxes = {.count = 1};
    for (int d = 0; d < CLGI_BOX_AXES; d++) {
        int64_t size = d < box->space->rank ? box->space->axis[d].size : 1;
        boxes.extent[d] = (int32_t)box->extent[d];
        boxes.along[d] = clgi_divisor_of(clgi_divide_up(size, box->extent[d]));
        boxes.count *= boxes.along[d].value;
    }
    return boxes;
}
