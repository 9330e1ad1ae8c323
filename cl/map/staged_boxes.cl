/* The map for any layout without edges, however short or disordered its axes. A group reads a box
 * (see box.cl) in the input's order and writes it in the output's, through local memory.
 *
 * In either order, the members take the box's first elements, and the rest are copies of that
 * pattern: the items. So an element's offset is its member's plus its item's, which the host has
 * listed. Items may overlap, as boxes do. */
#include "lib/cast.cl"
#include "map/box.cl"

#define FOR_EACH_ITEM(i)                                                                           \
    UNROLL                                                                                         \
    for (int i = 0; i < CLGI_BOX_ITEMS; i++)

INLINE clgi_box_step find_member(const clgi_box_pass *pass, int member) {
    clgi_box_step sum = {.offset = 0, .slot = 0};
    FOR_EACH_AXIS (d) {
        int above = short_divide(member, pass->digit[d].reciprocal);
        int digit = member - above * pass->digit[d].size;
        sum.offset += digit * pass->digit[d].step.offset;
        sum.slot += digit * pass->digit[d].step.slot;
        member = above;
    }
    return sum;
}

/* An item that is read twice costs less than a test. */
INLINE void read_box(local uchar *slots, global const IN_T *from, const clgi_box_pass *pass) {
    ANCHOR(from);
    FOR_GROUP (member, pass->members) {
        const clgi_box_step own = find_member(pass, member);
        IN_T elements[CLGI_BOX_ITEMS]; /* all on their way before the first is needed */
        FOR_EACH_ITEM (i)
            elements[i] = from[own.offset + pass->item[i].offset];
        FOR_EACH_ITEM (i)
            *(local OUT_T *)(slots + own.slot + pass->item[i].slot) = cast(elements[i]);
    }
}

INLINE void write_box(global OUT_T *to, local const uchar *slots, const clgi_box_pass *pass) {
    ANCHOR(to);
    FOR_GROUP (member, pass->members) {
        const clgi_box_step own = find_member(pass, member);
        OUT_T elements[CLGI_BOX_ITEMS];
        FOR_EACH_ITEM (i)
            elements[i] = *(local const OUT_T *)(slots + own.slot + pass->item[i].slot);
        FOR_EACH_ITEM (i)
            if (i < pass->items)
                to[own.offset + pass->item[i].offset] = elements[i];
    }
}

KERNEL void map_staged_boxes(global OUT_T *out, global const IN_T *in, grid_t grid,
                             clgi_staged_box_args args, local uint4 *memory) {
    FOR_EACH_TASK_OF (task, &grid) {
        const box_t box = find_box(&grid, &args.boxes, task);
        read_box((local uchar *)memory, in + grid.offset[IN] + box.in, &args.reading);
        sync_group();
        write_box(out + grid.offset[OUT] + box.out, (local uchar *)memory, &args.writing);
        sync_group();
    }
}
