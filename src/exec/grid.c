#include "exec/grid.h"

#include <string.h>

enum { HEAD_OFFSETS = 6 }; /* the fields of type offset_t before the axes: an even number */

size_t clgi_grid_bytes(const clgi_variant *variant, int rank) {
    int64_t operands = variant->operands, offset = variant->wide ? 8 : 4;
    int64_t head = 8 * operands + (int64_t)sizeof(clgi_divisor) + HEAD_OFFSETS * offset;
    int64_t axis = clgi_round_up(8 + (1 + operands + 2 * variant->kernel->edges) * offset, 8);
    return (size_t)(head + rank * axis);
}

static void add(clgi_grid *grid, const void *value, size_t size) {
    memcpy(grid->bytes + grid->size, value, size);
    grid->size += size;
}

static void add_offset(clgi_grid *grid, bool wide, int64_t value) {
    if (wide)
        add(grid, &value, sizeof value);
    else
        add(grid, &(int32_t){(int32_t)value}, sizeof(int32_t));
}

/* An axis starts at a multiple of 8 bytes. */
static void add_padding(clgi_grid *grid) {
    if (grid->size % 8 != 0)
        add_offset(grid, false, 0);
}

/* See peel_size in cl/lib/grid.cl. The factor is 2^(31 + shift) / size, rounded up. */
static clgi_divisor divisor_for(const clgi_variant *variant, int64_t size) {
    if (variant->wide)
        return clgi_divisor_of(size);
    uint64_t shift = (uint64_t)clgi_bit_width(size - 1);
    uint64_t factor = (((uint64_t)1 << (31 + shift)) - 1) / (uint64_t)size + 1;
    return (clgi_divisor){.value = size, .reciprocal = shift << 32 | factor};
}

static void add_axis(clgi_grid *grid, const clgi_variant *variant, int operands,
                     const clgi_axis *axis) {
    const clgi_divisor size = divisor_for(variant, axis->size);
    add(grid, &size.reciprocal, sizeof size.reciprocal);
    add_offset(grid, variant->wide, axis->size);
    for (int k = 0; k < operands; k++)
        add_offset(grid, variant->wide, axis->stride[k]);
    if (variant->kernel->edges) {
        add_offset(grid, variant->wide, axis->shift);
        add_offset(grid, variant->wide, axis->length);
    }
    add_padding(grid);
}

void clgi_pack_grid(clgi_grid *grid, const clgi_variant *variant, const clgi_space *space,
                    const clgi_division *division) {
    int operands = variant->operands;
    const clgi_divisor packs = divisor_for(variant, division->packs);
    const int64_t head[HEAD_OFFSETS] = {space->rank,         division->rows,  division->tasks,
                                        division->lead_mask, division->share, division->backwards};
    grid->size = 0;
    for (int k = 0; k < operands; k++)
        add(grid, &space->offset[k], sizeof *space->offset);
    add(grid, &packs, sizeof packs);
    for (int i = 0; i < HEAD_OFFSETS; i++)
        add_offset(grid, variant->wide, head[i]);

    static const clgi_axis unused = {.size = 1, .length = 1};
    for (int d = 0; d < variant->rank; d++)
        add_axis(grid, variant, operands, d < space->rank ? &space->axis[d] : &unused);
}
