/* flip, roll and repeat: copies that walk their input in another way. */
#include "engines/map/map.h"
#include "ops/implementations.h"

#include <limits.h>

clg_status clgi_op_flip(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *dims) {
    bool flipped[CLG_MAX_RANK] = {false};
    CLGI_TRY(clgi_require_list("dims", count, dims, CLG_MAX_RANK));
    for (int i = 0, dim; i < count; i++) {
        CLGI_TRY(clgi_resolve_dim(dims[i], input->rank, &dim));
        CLGI_REQUIRE(!flipped[dim], "dim %d appears twice", dim);
        flipped[dim] = true;
    }

    clg_tensor result = *input;
    CLGI_TRY(clgi_output(call, out, &result));

    clgi_space space;
    clgi_space_init(&space, &result, CLGI_TENSORS(&result, input));
    for (int dim = 0; dim < input->rank; dim++)
        if (flipped[dim])
            clgi_space_reverse(&space, clgi_axis_of(&space, dim), CLGI_IN);
    return clgi_map(call, &result, input, &space, 0);
}

/* Adds `shift` to `*total`, keeping that from 0 to the size. */
static void add_shift(int64_t *total, int64_t shift, int64_t size) {
    *total = size > 0 ? (*total + shift % size + size) % size : 0;
}

static clg_status roll_by(clgi_call *call, const clg_tensor *result, const clg_tensor *input,
                          const int64_t *shifts) {
    clgi_space space;
    clgi_space_init(&space, result, CLGI_TENSORS(result, input));
    space.edge = CLGI_EDGE_WRAP;
    for (int dim = 0; dim < input->rank; dim++)
        clgi_axis_of(&space, dim)->shift = shifts[dim];
    return clgi_map(call, result, input, &space, 0);
}

clg_status clgi_op_roll(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                        const int64_t *shifts, const int64_t *dims) {
    int64_t totals[CLG_MAX_RANK] = {0};
    CLGI_TRY(clgi_require_list("shifts", count, shifts, INT_MAX));
    CLGI_REQUIRE(dims ? count > 0 : count == 1, "%d shifts given, expected %s", count,
                 dims ? "one or more" : "one without dims");
    for (int i = 0, dim; dims && i < count; i++) {
        CLGI_REQUIRE(input->rank > 0, "input is 0-d, so it has no dim %" PRId64, dims[i]);
        CLGI_TRY(clgi_resolve_dim(dims[i], input->rank, &dim));
        add_shift(&totals[dim], shifts[i], input->shape[dim]);
    }

    clg_tensor result = *input, flat;
    CLGI_TRY(clgi_output(call, out, &result));

    if (dims)
        return roll_by(call, &result, input, totals);
    add_shift(&totals[0], shifts[0], clg_numel(input));
    CLGI_TRY(clgi_flatten(call, input));
    CLGI_TRY(clgi_flat_output(call, &result, &flat));
    CLGI_TRY(roll_by(call, &flat, input, totals));
    return clgi_unflatten_output(call, &result, flat);
}

/* Each repeated dimension takes one more axis. Those that a space has no room for are repeated
 * first, into scratch memory. */
static clg_status tile(clgi_call *call, const clg_tensor *result, clg_tensor input) {
    clg_tensor earlier = *result;
    int room = CLGI_MAX_AXES - input.rank;
    for (int d = 0; d < input.rank && room > 0; d++) {
        room -= earlier.shape[d] != input.shape[d];
        earlier.shape[d] = input.shape[d];
    }
    if (!clgi_same_shape(&earlier, &input)) {
        CLGI_TRY(clgi_scratch(call, &earlier, earlier.dtype, earlier.rank, earlier.shape));
        CLGI_TRY(tile(call, &earlier, input));
        input = earlier;
    }
    clgi_space space;
    clgi_space_init(&space, &input, CLGI_TENSORS(result, &input));
    for (int d = 0; d < input.rank; d++) {
        if (result->shape[d] == input.shape[d])
            continue;
        clgi_axis copies = clgi_plain_axis(result->shape[d] / input.shape[d]);
        copies.stride[CLGI_OUT] = result->strides[d] * input.shape[d];
        clgi_space_insert(&space, 0, copies);
    }
    return clgi_map(call, result, &input, &space, 0);
}

clg_status clgi_op_repeat(clgi_call *call, clg_tensor *out, clg_tensor *input, int count,
                          const int64_t *repeats) {
    CLGI_TRY(clgi_require_list("repeats", count, repeats, CLG_MAX_RANK));
    CLGI_REQUIRE(count >= input->rank, "repeats has %d counts, fewer than input's rank, %d", count,
                 input->rank);
    while (input->rank < count)
        clgi_insert_dim(input, 0, 1, 0);
    clg_tensor result = *input;
    for (int d = 0; d < count; d++) {
        CLGI_REQUIRE(repeats[d] >= 0, "repeats holds a negative count, %" PRId64, repeats[d]);
        CLGI_REQUIRE(clgi_multiply(input->shape[d], repeats[d], &result.shape[d]),
                     "%" PRId64 " repeats make too many elements", repeats[d]);
    }

    CLGI_TRY(clgi_output(call, out, &result));
    return clg_numel(&result) > 0 ? tile(call, &result, *input) : CLG_OK;
}
