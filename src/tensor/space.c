#include "tensor/space.h"

#include <string.h>

void clgi_space_init(clgi_space *space, const clg_tensor *shape, int count,
                     const clg_tensor *const *operands) {
    space->operands = count;
    space->rank = shape->rank;
    space->edge = CLGI_EDGE_NONE;
    memset(space->offset, 0, sizeof space->offset);
    for (int dim = 0; dim < shape->rank; dim++)
        *clgi_axis_of(space, dim) = clgi_plain_axis(shape->shape[dim]);
    for (int k = 0; k < count; k++) {
        if (!operands[k])
            continue;
        space->offset[k] = operands[k]->offset;
        for (int dim = 0; dim < shape->rank; dim++)
            if (operands[k]->shape[dim] > 1)
                clgi_axis_of(space, dim)->stride[k] = operands[k]->strides[dim];
    }
}

clgi_axis clgi_space_remove(clgi_space *space, int position) {
    clgi_axis removed = space->axis[position];
    space->rank--;
    for (int d = position; d < space->rank; d++)
        space->axis[d] = space->axis[d + 1];
    return removed;
}

void clgi_space_insert(clgi_space *space, int position, clgi_axis axis) {
    for (int d = space->rank++; d > position; d--)
        space->axis[d] = space->axis[d - 1];
    space->axis[position] = axis;
}

/* Edges survive a merge if they only cut or wrap whole rows, but not if they mirror them. */
static bool joins(const clgi_space *space, const clgi_axis *inner, const clgi_axis *outer) {
    bool scalable = space->edge == CLGI_EDGE_CONSTANT || space->edge == CLGI_EDGE_WRAP;
    if (clgi_has_edges(inner) || (clgi_has_edges(outer) && !scalable))
        return false;
    for (int k = 0; k < space->operands; k++) {
        bool moves = (k == CLGI_IN ? outer->length : outer->size) > 1;
        if (moves && outer->stride[k] != inner->stride[k] * inner->size)
            return false;
    }
    return true;
}

void clgi_space_merge(clgi_space *space, int first) {
    int kept = first;
    for (int d = first; d < space->rank; d++) {
        const clgi_axis axis = space->axis[d];
        if (axis.size == 1 && !clgi_has_edges(&axis))
            continue;
        if (kept > first && joins(space, &space->axis[kept - 1], &axis)) {
            clgi_axis *inner = &space->axis[kept - 1];
            inner->shift = axis.shift * inner->size;
            inner->length = axis.length * inner->size;
            inner->size *= axis.size;
        } else {
            space->axis[kept++] = axis;
        }
    }
    space->rank = kept;
    if (kept == 0)
        clgi_space_insert(space, 0, clgi_plain_axis(1));
}

void clgi_space_simplify(clgi_space *space, int first) {
    for (int d = first + 1; d < space->rank; d++) {
        int place = d;
        while (place > first &&
               space->axis[place - 1].stride[CLGI_OUT] > space->axis[d].stride[CLGI_OUT])
            place--;
        if (place != d)
            clgi_space_insert(space, place, clgi_space_remove(space, d));
    }
    clgi_space_merge(space, first);
}

void clgi_space_split(clgi_space *outer, unsigned dims, clgi_space *inner) {
    inner->operands = outer->operands;
    inner->rank = 0;
    inner->edge = outer->edge;
    memset(inner->offset, 0, sizeof inner->offset);
    for (int d = outer->rank - 1, dim = 0; d >= 0; d--, dim++)
        if (dims >> dim & 1)
            clgi_space_insert(inner, 0, clgi_space_remove(outer, d));
    clgi_space_simplify(inner, 0);
    clgi_space_simplify(outer, 0);
}

bool clgi_can_flatten(const clgi_space *space) {
    int64_t positions = 1;
    for (int d = 0; d < space->rank; d++) {
        if (space->axis[d].stride[CLGI_OUT] != positions || space->axis[d].length == 0)
            return false;
        positions *= space->axis[d].size;
    }
    return space->rank < CLGI_MAX_AXES;
}

void clgi_space_flatten(clgi_space *space) {
    clgi_axis all = clgi_plain_axis(clgi_space_count(space, 0));
    all.stride[CLGI_OUT] = 1;
    for (int d = 0; d < space->rank; d++)
        space->axis[d].stride[CLGI_OUT] = 0;
    clgi_space_insert(space, 0, all);
}

int64_t clgi_space_count(const clgi_space *space, int first) {
    int64_t count = 1;
    for (int d = first; d < space->rank; d++)
        count *= space->axis[d].size;
    return count;
}

int64_t clgi_space_steps(const clgi_space *space, int first, int operand) {
    int64_t steps = space->offset[operand];
    for (int d = first; d < space->rank; d++)
        steps |= space->axis[d].stride[operand];
    return steps;
}
