/* Several copies into one output, in one launch. Each has a grid and work-groups of its own. */
#include "lib/spans.cl"

typedef struct {
    grid_t part[CLGI_MAX_PARTS];
} grids_t;

INLINE void copy_part(global OUT_T *out, global const IN_T *in, const grid_t *grid) {
    out += grid->offset[OUT];
    in += grid->offset[IN];
    FOR_EACH_STRETCH (stretch, grid) {
        place_t row = locate(grid, stretch.row);
        copy_stretch(out + row.at[OUT], in + row.at[IN], grid, stretch);
    }
}

KERNEL void map_join(global OUT_T *out, global const IN_T *in0, global const IN_T *in1,
                     global const IN_T *in2, global const IN_T *in3, grids_t grids) {
    offset_t group = get_group_id(0);
    if (group < grids.part[1].first_group)
        copy_part(out, in0, &grids.part[0]);
    else if (group < grids.part[2].first_group)
        copy_part(out, in1, &grids.part[1]);
    else if (group < grids.part[3].first_group)
        copy_part(out, in2, &grids.part[2]);
    else
        copy_part(out, in3, &grids.part[3]);
}
