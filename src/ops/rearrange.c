/* flip, roll and repeat: copies that walk their input in another way. */
#include "engines/map.h"
#include "ops/operands.h"

#include <limits.h>

static clg_status flip(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                       const int64_t *dims) {
    clg_tensor input;
    bool flipped[CLG_MAX_RANK] = {false};
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_require_list("dims", count, dims, CLG_MAX_RANK));
    for (int i = 0, dim; i < count; i++) {
        CLG_TRY(clg_resolve_dim(dims[i], input.rank, &dim));
        CLG_REQUIRE(!flipped[dim], "dim %d appears twice", dim);
        flipped[dim] = true;
    }

    clg_tensor result = input;
    CLG_TRY(clg_output(call, out, &result));

    clg_space space;
    clg_space_init(&space, &result, &result, &input, NULL, NULL);
    for (int dim = 0; dim < input.rank; dim++) {
        int64_t *stride = &space.axis[clg_axis_of(&space, dim)].stride[CLG_IN];
        if (flipped[dim]) {
            space.offset[CLG_IN] += (input.shape[dim] - 1) * *stride;
            *stride = -*stride;
        }
    }
    return clg_map(call, &result, &input, &space, CLG_EDGE_NONE, 0);
}

clg_status clg_flip(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *dims) {
    CLG_CALL(ctx, "flip", flip(call, out, input, count, dims));
}

/* Adds `shift` to `*total`, keeping that from 0 to the size. */
static void add_shift(int64_t *total, int64_t shift, int64_t size) {
    *total = size > 0 ? (*total + shift % size + size) % size : 0;
}

static clg_status roll_by(clg_call *call, const clg_tensor *result, const clg_tensor *input,
                          const int64_t *shifts) {
    clg_space space;
    clg_space_init(&space, result, result, input, NULL, NULL);
    for (int dim = 0; dim < input->rank; dim++)
        space.axis[clg_axis_of(&space, dim)].shift = shifts[dim];
    return clg_map(call, result, input, &space, CLG_EDGE_WRAP, 0);
}

static clg_status roll(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                       const int64_t *shifts, const int64_t *dims) {
    clg_tensor input;
    int64_t totals[CLG_MAX_RANK] = {0};
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_require_list("shifts", count, shifts, INT_MAX));
    CLG_REQUIRE(dims ? count > 0 : count == 1, "%d shifts given, expected %s", count,
                dims ? "one or more" : "one without dims");
    for (int i = 0, dim; dims && i < count; i++) {
        CLG_REQUIRE(input.rank > 0, "input is 0-d, so it has no dim %" PRId64, dims[i]);
        CLG_TRY(clg_resolve_dim(dims[i], input.rank, &dim));
        add_shift(&totals[dim], shifts[i], input.shape[dim]);
    }

    clg_tensor result = input, flat;
    CLG_TRY(clg_output(call, out, &result));

    if (dims)
        return roll_by(call, &result, &input, totals);
    add_shift(&totals[0], shifts[0], clg_numel(&input));
    CLG_TRY(clg_flatten(call, &input));
    CLG_TRY(clg_flat_output(call, &result, &flat));
    CLG_TRY(roll_by(call, &flat, &input, totals));
    return clg_unflatten_output(call, &result, flat);
}

clg_status clg_roll(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                    const int64_t *shifts, const int64_t *dims) {
    CLG_CALL(ctx, "roll", roll(call, out, input, count, shifts, dims));
}

/* Each repeated dimension takes one more axis. Those that a space has no room for are repeated
 * first, into scratch memory. */
static clg_status tile(clg_call *call, const clg_tensor *result, clg_tensor input) {
    clg_tensor earlier = *result;
    int room = CLG_MAX_AXES - input.rank;
    for (int d = 0; d < input.rank && room > 0; d++) {
        room -= earlier.shape[d] != input.shape[d];
        earlier.shape[d] = input.shape[d];
    }
    if (!clg_same_shape(&earlier, &input)) {
        CLG_TRY(clg_scratch(call, &earlier, earlier.dtype, earlier.rank, earlier.shape));
        CLG_TRY(tile(call, &earlier, input));
        input = earlier;
    }
    clg_space space;
    clg_space_init(&space, &input, result, &input, NULL, NULL);
    for (int d = 0; d < input.rank; d++) {
        if (result->shape[d] == input.shape[d])
            continue;
        clg_axis copies = clg_plain_axis(result->shape[d] / input.shape[d]);
        copies.stride[CLG_OUT] = result->strides[d] * input.shape[d];
        clg_space_insert(&space, 0, copies);
    }
    return clg_map(call, result, &input, &space, CLG_EDGE_NONE, 0);
}

static clg_status repeat(clg_call *call, clg_tensor *out, const clg_tensor *given_input, int count,
                         const int64_t *repeats) {
    clg_tensor input;
    CLG_TRY(clg_input(call, "input", given_input, &input));
    CLG_TRY(clg_require_list("repeats", count, repeats, CLG_MAX_RANK));
    CLG_REQUIRE(count >= input.rank, "repeats has %d counts, fewer than input's rank, %d", count,
                input.rank);
    while (input.rank < count)
        clg_insert_dim(&input, 0, 1, 0);
    clg_tensor result = input;
    for (int d = 0; d < count; d++) {
        CLG_REQUIRE(repeats[d] >= 0, "repeats holds a negative count, %" PRId64, repeats[d]);
        CLG_REQUIRE(clg_multiply(input.shape[d], repeats[d], &result.shape[d]),
                    "%" PRId64 " repeats make too many elements", repeats[d]);
    }

    CLG_TRY(clg_output(call, out, &result));
    return clg_numel(&result) > 0 ? tile(call, &result, input) : CLG_OK;
}

clg_status clg_repeat(clg_context *ctx, clg_tensor *out, const clg_tensor *input, int count,
                      const int64_t *repeats) {
    CLG_CALL(ctx, "repeat", repeat(call, out, input, count, repeats));
}
