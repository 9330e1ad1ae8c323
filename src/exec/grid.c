#include "exec/grid.h"

#include <string.h>

enum { HEAD_OFFSETS = 6 }; /* the fields of type offset_t before the axes */

size_t clgi_grid_bytes(const clgi_variant *variant, int rank) {
    int64_t operands = clgi_operand_count(variant->kernel), offset = variant->wide ? 8 : 4;
    int64_t head = 8 * operands + (int64_t)sizeof(clgi_divisor) + HEAD_OFFSETS * offset;
    int64_t axis = clgi_round_up(8 + (1 + operands + 2 * variant->kernel->edges) * offset, 8);
    return (size_t)(head + rank * axis);
}

static void add(clgi_grids *grids, const void *value, size_t size) {
    memcpy(grids->bytes + grids->size, value, size);
    grids->size += size;
}

static void add_offset(clgi_grids *grids, bool wide, int64_t value) {
    if (wide)
        add(grids, &value, sizeof value);
    else
        add(grids, &(int32_t){(int32_t)value}, sizeof(int32_t));
}

static void add_axis(clgi_grids *grids, const clgi_variant *variant, int operands,
                     const clgi_axis *axis) {
    const clgi_divisor size = clgi_divisor_of(axis->size);
    add(grids, &size.reciprocal, sizeof size.reciprocal);
    add_offset(grids, variant->wide, axis->size);
    for (int k = 0; k < operands; k++)
        add_offset(grids, variant->wide, axis->stride[k]);
    if (variant->kernel->edges) {
        add_offset(grids, variant->wide, axis->shift);
        add_offset(grids, variant->wide, axis->length);
    }
    if (grids->size % 8 != 0) /* the struct's padding */
        add_offset(grids, false, 0);
}

void clgi_add_grid(clgi_grids *grids, const clgi_variant *variant, const clgi_space *space,
                   const clgi_division *division, int64_t first_group) {
    int operands = clgi_operand_count(variant->kernel);
    const clgi_divisor packs = clgi_divisor_of(division->packs);
    const int64_t head[HEAD_OFFSETS] = {space->rank,         division->rows,  division->tasks,
                                        division->lead_mask, division->share, first_group};
    for (int k = 0; k < operands; k++)
        add(grids, &space->offset[k], sizeof *space->offset);
    add(grids, &packs, sizeof packs);
    for (int i = 0; i < HEAD_OFFSETS; i++)
        add_offset(grids, variant->wide, head[i]);

    static const clgi_axis unused = {.size = 1, .length = 1};
    for (int d = 0; d < variant->rank; d++)
        add_axis(grids, variant, operands, d < space->rank ? &space->axis[d] : &unused);
}
