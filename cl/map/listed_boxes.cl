/* The map for any layout on a CPU, however short or disordered its axes. All boxes (see box.cl)
 * have one shape and fit the nearest cache, so a work-item lists the offsets within a box once, and
 * moves many by that list. Only a box that is bent by an edge needs a new one. */
#include "lib/cast.cl"
#include "map/box.cl"

#define MISSING INT_MIN /* as an offset in the input: the constant stands there */

typedef struct {
    int in[BOX], out[BOX];
    int count;
} offsets_t;

/* The offset in the input of `position` along axis `d` of the box. */
INLINE int step_in(const grid_t *grid, const box_t *box, int d, int position) {
    int inside = true;
    if (box->bent >> d & 1)
        position = across_edge(grid->axis[d], box->corner[d] + position, &inside);
    return inside ? position * (int)grid->axis[d].stride[IN] : MISSING;
}

/* Each axis makes copies of the offsets so far, the first of them in place and so last. */
INLINE void list_offsets(offsets_t *offsets, const grid_t *grid, const clgi_boxes *boxes,
                         const box_t *box) {
    offsets->in[0] = offsets->out[0] = 0;
    int count = 1;
#pragma nounroll
    for (int d = 0; d < AXES; d++) {
        for (int position = boxes->extent[d] - 1; position >= 0; position--) {
            int in = step_in(grid, box, d, position);
            int out = position * (int)grid->axis[d].stride[OUT];
            for (int i = 0; i < count; i++) {
                bool missing = in == MISSING || offsets->in[i] == MISSING;
                offsets->in[position * count + i] = missing ? MISSING : offsets->in[i] + in;
                offsets->out[position * count + i] = offsets->out[i] + out;
            }
        }
        count *= boxes->extent[d];
    }
    offsets->count = count;
}

INLINE void move_box(global OUT_T *to, global const IN_T *from, const offsets_t *offsets,
                     OUT_T fill) {
    int count = offsets->count;
#pragma unroll 8
    for (int i = 0; i < count; i++) {
        bool missing = EDGE == CLGI_EDGE_CONSTANT && offsets->in[i] == MISSING;
        OUT_T element = cast(from[missing ? 0 : offsets->in[i]]);
        to[offsets->out[i]] = missing ? fill : element;
    }
}

KERNEL void map_listed_boxes(global OUT_T *out, global const IN_T *in, grid_t grid,
                             clgi_box_args args) {
    OUT_T fill = element_from_bits(args.fill);
    offsets_t offsets;
    bool reusable = false;
    uint cut = 0; /* a bit for each axis that has several boxes. Along the others, all are alike. */
    FOR_EACH_AXIS (d)
        cut |= (uint)(args.boxes.along[d].value > 1) << d;
    out += grid.offset[OUT];
    in += grid.offset[IN];
    FOR_EACH_TASK_OF (task, &grid) {
        for (span_t boxes = boxes_of(&args, task); boxes.first < boxes.end; boxes.first++) {
            const box_t box = find_box(&grid, &args.boxes, boxes.first);
            bool usual = !(box.bent & cut);
            if (!usual || !reusable)
                list_offsets(&offsets, &grid, &args.boxes, &box);
            reusable = usual;
            for (int i = 0; box.outside && i < offsets.count; i++)
                out[box.out + offsets.out[i]] = fill;
            if (!box.outside)
                move_box(out + box.out, in + box.in, &offsets, fill);
        }
    }
}
