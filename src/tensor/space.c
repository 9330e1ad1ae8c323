#include "tensor/space.h"

void clg_space_init(clg_space *space, const clg_tensor *shape, const clg_tensor *out,
                    const clg_tensor *in, const clg_tensor *index, const clg_tensor *base) {
    const clg_tensor *operands[CLG_OPERANDS] = {
        [CLG_OUT] = out, [CLG_IN] = in, [CLG_INDEX] = index, [CLG_BASE] = base};
    space->rank = shape->rank;
    space->rows = space->lead_mask = space->share = space->first_group = 0;
    space->packs = (clg_divisor){0, 0};
    for (int dim = 0; dim < shape->rank; dim++)
        space->axis[clg_axis_of(space, dim)] = clg_plain_axis(shape->shape[dim]);
    for (int k = 0; k < CLG_OPERANDS; k++) {
        space->offset[k] = operands[k] ? operands[k]->offset : 0;
        for (int dim = 0; operands[k] && dim < shape->rank; dim++)
            if (operands[k]->shape[dim] > 1)
                space->axis[clg_axis_of(space, dim)].stride[k] = operands[k]->strides[dim];
    }
}

clg_axis clg_space_remove(clg_space *space, int position) {
    clg_axis removed = space->axis[position];
    space->rank--;
    for (int d = position; d < space->rank; d++)
        space->axis[d] = space->axis[d + 1];
    return removed;
}

void clg_space_insert(clg_space *space, int position, clg_axis axis) {
    for (int d = (int)space->rank++; d > position; d--)
        space->axis[d] = space->axis[d - 1];
    space->axis[position] = axis;
}

void clg_space_sort(clg_space *space, int first, int operand) {
    for (int d = first + 1; d < space->rank; d++) {
        int place = d;
        while (place > first &&
               space->axis[place - 1].stride[operand] > space->axis[d].stride[operand])
            place--;
        if (place != d)
            clg_space_insert(space, place, clg_space_remove(space, d));
    }
}

/* Edges survive a merge if they only cut or wrap whole rows, but not if they mirror them. */
static bool joins(const clg_axis *inner, const clg_axis *outer, int edge) {
    bool scalable = edge == CLG_EDGE_CONSTANT || edge == CLG_EDGE_WRAP;
    if (clg_has_edges(inner) || (clg_has_edges(outer) && !scalable))
        return false;
    for (int k = 0; k < CLG_OPERANDS; k++) {
        bool moves = (k == CLG_IN ? outer->length : outer->size.value) > 1;
        if (moves && outer->stride[k] != inner->stride[k] * inner->size.value)
            return false;
    }
    return true;
}

void clg_space_merge(clg_space *space, int first, int edge) {
    int kept = first;
    for (int d = first; d < space->rank; d++) {
        const clg_axis axis = space->axis[d];
        if (axis.size.value == 1 && !clg_has_edges(&axis))
            continue;
        if (kept > first && joins(&space->axis[kept - 1], &axis, edge)) {
            clg_axis *inner = &space->axis[kept - 1];
            inner->shift = axis.shift * inner->size.value;
            inner->length = axis.length * inner->size.value;
            inner->size.value *= axis.size.value;
        } else {
            space->axis[kept++] = axis;
        }
    }
    space->rank = kept;
    if (kept == 0)
        clg_space_insert(space, 0, clg_plain_axis(1));
}

bool clg_space_flatten(clg_space *space) {
    int64_t positions = 1;
    for (int d = 0; d < space->rank; d++) {
        if (space->axis[d].stride[CLG_OUT] != positions || space->axis[d].length == 0)
            return false;
        positions *= space->axis[d].size.value;
    }
    if (space->rank == CLG_MAX_AXES)
        return false;
    for (int d = 0; d < space->rank; d++)
        space->axis[d].stride[CLG_OUT] = 0;
    clg_space_insert(space, 0, clg_plain_axis(positions));
    space->axis[0].stride[CLG_OUT] = 1;
    return true;
}

int64_t clg_space_count(const clg_space *space, int first) {
    int64_t count = 1;
    for (int d = first; d < space->rank; d++)
        count *= space->axis[d].size.value;
    return count;
}

int64_t clg_space_steps(const clg_space *space, int first, int operand) {
    int64_t steps = space->offset[operand];
    for (int d = first; d < space->rank; d++)
        steps |= space->axis[d].stride[operand];
    return steps;
}
