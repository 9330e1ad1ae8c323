/* The pads and their gradients against host loops. */
#include "harness/cases.h"

typedef struct {
    clg_pad_mode mode;
    int count;
    int64_t amounts[6];
    shape full, padded;
} padding;

static int64_t negative_part(int64_t amount) {
    return amount < 0 ? amount : 0;
}

static bool is_allowed(clg_pad_mode mode, int64_t size, int64_t before, int64_t after) {
    int64_t kept = size + negative_part(before) + negative_part(after);
    int64_t larger = before > after ? before : after;
    if (mode == CLG_PAD_CONSTANT || mode == CLG_PAD_CIRCULAR)
        return kept >= 0 && (mode == CLG_PAD_CONSTANT || larger <= kept);
    return size + before + after > 0 && (mode == CLG_PAD_REPLICATE || larger < size);
}

/* Mostly a few columns either way; sometimes as many as are allowed. */
static int64_t random_amount(trial *t, int64_t size) {
    int64_t most = size > 8 && !one_in(&t->random, 3) ? 8 : size + 1;
    return t->style == TIDY && size > 16 ? 16 * between(t, 0, 1) : between(t, -most, most);
}

static padding random_padding(trial *t, clg_pad_mode mode, int most_dims) {
    padding pad = {.mode = mode, .full = random_shape(t, 1)};
    pad.count = 2 * (int)between(t, 1, pad.full.rank < most_dims ? pad.full.rank : most_dims);
    pad.padded = pad.full;
    for (int i = 0, dim = pad.full.rank - 1; i < pad.count; i += 2, dim--) {
        int64_t size = pad.full.size[dim] += pad.full.size[dim] == 0, *amounts = pad.amounts + i;
        do {
            amounts[0] = random_amount(t, size);
            amounts[1] = random_amount(t, size);
        } while (!is_allowed(mode, size, amounts[0], amounts[1]));
        pad.padded.size[dim] = size + amounts[0] + amounts[1];
    }
    return pad;
}

/* The input's position that stands at point `p` of the padded tensor; -1 for the constant. */
static int64_t origin_of(const padding *pad, point p) {
    for (int i = 0, dim = pad->full.rank - 1; i < pad->count; i += 2, dim--) {
        int64_t size = pad->full.size[dim], at = p.at[dim] - pad->amounts[i];
        int64_t first = -negative_part(pad->amounts[i]),
                end = size + negative_part(pad->amounts[i + 1]);
        if (pad->mode == CLG_PAD_CIRCULAR)
            at = at < first ? at + (end - first) : at >= end ? at - (end - first) : at;
        else if (pad->mode == CLG_PAD_REFLECT)
            at = at < 0 ? -at : at >= size ? 2 * (size - 1) - at : at;
        else if (pad->mode == CLG_PAD_REPLICATE)
            at = at < 0 ? 0 : at >= size ? size - 1 : at;
        else if (at < 0 || at >= size)
            return -1;
        p.at[dim] = at;
    }
    return position_of(&pad->full, &p);
}

void try_pad(trial *t) {
    clg_pad_mode mode = (clg_pad_mode)between(t, CLG_PAD_CONSTANT, CLG_PAD_CIRCULAR);
    padding pad = random_padding(t, t->dtype == CLG_BOOL ? CLG_PAD_CONSTANT : mode, 3);
    clg_scalar scalar;
    array *input = random_patterns(t, t->dtype, pad.full), *value = random_value(t, &scalar);
    const clg_tensor *from = place(t, input);
    array *expected = zeros(t, t->dtype, pad.padded);
    FOR_EACH_POINT (i, p, pad.padded) {
        int64_t origin = origin_of(&pad, p);
        move_element(expected, i, origin < 0 ? value : input, origin < 0 ? 0 : origin);
    }
    clg_tensor *out = place_output(t, expected);
    scalar = pad.mode == CLG_PAD_CONSTANT ? scalar : clg_int(0);
    expect_bits(t, clg_pad(t->ctx, out, from, pad.count, pad.amounts, pad.mode, scalar), out,
                expected);
}

static void try_backward(trial *t, padding pad, bool by_own_name) {
    array *grad = random_addends(t, t->dtype, pad.padded), *expected = zeros(t, t->dtype, pad.full);
    const clg_tensor *from = place(t, grad);
    number *sums = start_sums(t, expected);
    FOR_EACH_POINT (i, p, pad.padded)
        if (origin_of(&pad, p) >= 0)
            sums[origin_of(&pad, p)].real += get(grad, i).real;
    expected = round_sums(t, sums, expected);
    clg_tensor *out = place_output(t, expected);
    const shape *full = &pad.full;
    expect_values(t,
                  by_own_name
                      ? clg_reflection_pad1d_backward(t->ctx, out, from, full->rank, full->size,
                                                      pad.amounts[0], pad.amounts[1])
                      : clg_pad_backward(t->ctx, out, from, full->rank, full->size, pad.count,
                                         pad.amounts, pad.mode),
                  out, expected);
}

void try_reflection_pad1d_backward(trial *t) {
    try_backward(t, random_padding(t, CLG_PAD_REFLECT, 1), true);
}

void try_pad_backward(trial *t) {
    try_backward(t,
                 random_padding(t, (clg_pad_mode)between(t, CLG_PAD_CONSTANT, CLG_PAD_CIRCULAR), 3),
                 false);
}
