/* Evaluates a formula whose STAGED inputs lie in another order than the output. A group reads a box
 * of each of those in that order, into local memory. It then evaluates the box in the output's
 * order. map/staged_boxes.cl says how the members share a box. Boxes overlap, so no output may be
 * an input.
 */
#include "pointwise/formula.cl"

#define AXES (RANK < CLGI_BOX_AXES ? RANK : CLGI_BOX_AXES)
#define FOR_EACH_ITEM(i) FOR_EACH_OF (i, 0, CLGI_BOX_ITEMS)

typedef struct {
    clgi_formula_args formula;
    clgi_formula_boxes shared;
    clgi_box_steps steps[OPERANDS]; /* of reading for a staged operand, and else of writing */
} boxes_args;

/* Where an extent does not divide its axis, the last box moves back to fit. */
INLINE place_t find_corner(const grid_t *grid, const clgi_boxes *boxes, offset_t number) {
    place_t corner = {.inside = true};
    FOR_EACH_OF (d, 0, AXES) {
        const axis_t axis = grid->axis[d];
        offset_t extent = boxes->extent[d];
        if (boxes->along[d].value > 1)
            advance(&corner, axis,
                    min(peel(&number, boxes->along[d]) * extent, axis.size - extent));
    }
    return corner;
}

INLINE int member_offset(const clgi_shared_pass *pass, const clgi_box_steps *steps, int member) {
    int offset = 0;
    FOR_EACH_OF (d, 0, AXES) {
        int above = short_divide(member, pass->reciprocal[d]);
        offset += (member - above * pass->size[d]) * steps->digit[d];
        member = above;
    }
    return offset;
}

/* The operands from where a member's first item lies. */
INLINE operands_t operands_of(operands_t o, place_t corner, const clgi_shared_pass *pass,
                              const boxes_args *args, int member) {
    FOR_EACH_OF (k, 0, TENSORS) {
        point_at(&o, k, o.start[k], corner.at[k] + member_offset(pass, &args->steps[k], member));
        if (dtype_of(&o, k) != NO_DTYPE)
            ANCHOR(o.start[k]);
    }
    o.constants.position +=
        corner.at[OPERANDS - 1] + member_offset(pass, &args->steps[OPERANDS - 1], member);
    return o;
}

/* An element's slot has a value of each staged operand. They lie a box apart. */
INLINE local T *slot_of(local uchar *slots, const boxes_args *args, int k, int offset) {
    int earlier = popcount(STAGED & ((1 << k) - 1));
    return (local T *)(slots + earlier * args->shared.box_bytes + offset);
}

INLINE void read_box(const operands_t *all, place_t corner, local uchar *slots,
                     const boxes_args *args) {
    const clgi_shared_pass *pass = &args->shared.reading;
    FOR_GROUP (member, pass->members) {
        const operands_t o = operands_of(*all, corner, pass, args, member);
        local uchar *own = slots + member_offset(pass, &pass->slots, member);
        values_t items[CLGI_BOX_ITEMS]; /* all on their way before the first is needed */
        FOR_EACH_ITEM (i)
            FOR_EACH_INPUT (k)
                if (HAS(STAGED, k))
                    load_value(&o, k, args->steps[k].item[i], &items[i]);
        FOR_EACH_ITEM (i)
            FOR_EACH_INPUT (k)
                if (HAS(STAGED, k))
                    *slot_of(own, args, k, pass->slots.item[i]) = items[i].of[k];
    }
}

INLINE void evaluate_box(const operands_t *all, place_t corner, local uchar *slots,
                         const boxes_args *args) {
    const clgi_shared_pass *pass = &args->shared.writing;
    FOR_GROUP (member, pass->members) {
        const operands_t o = operands_of(*all, corner, pass, args, member);
        local uchar *own = slots + member_offset(pass, &pass->slots, member);
        values_t items[CLGI_BOX_ITEMS];
        FOR_EACH_ITEM (i) {
            items[i] = o.constants;
            items[i].position += args->steps[OPERANDS - 1].item[i];
            FOR_EACH_INPUT (k)
                if (!HAS(STAGED, k))
                    load_value(&o, k, args->steps[k].item[i], &items[i]);
        }
        FOR_EACH_ITEM (i) {
            FOR_EACH_INPUT (k)
                if (HAS(STAGED, k))
                    items[i].of[k] = *slot_of(own, args, k, pass->slots.item[i]);
            clgi_formula(&items[i]);
            FOR_EACH_OUTPUT (k)
                if (i < pass->items)
                    store_value(&o, k, args->steps[k].item[i], &items[i]);
        }
    }
}

KERNEL void pointwise_boxes(BUFFER_PARAMETERS, grid_t grid, boxes_args args, local uint4 *memory) {
    global uchar *const buffers[] = {BUFFER_NAMES};
    const operands_t o = find_operands(buffers, &grid, &args.formula);
    FOR_EACH_TASK_OF (task, &grid) {
        const place_t corner = find_corner(&grid, &args.shared.boxes, task);
        read_box(&o, corner, (local uchar *)memory, &args);
        sync_group();
        evaluate_box(&o, corner, (local uchar *)memory, &args);
        sync_group();
    }
}
