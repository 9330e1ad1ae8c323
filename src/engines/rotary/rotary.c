#include "engines/rotary/rotary.h"

#include "engines/common/packs.h"
#include "engines/map/map.h"
#include "engines/rotary/parameters.h"
#include "rotary/args.h"

/* One program serves up to this many axes, so a prompt and the tokens after it share theirs. */
enum { USUAL_RANK = 4 };
/* The grid of eight operands must fit the 1,024 bytes of a kernel's arguments. */
enum { MOST_JOINED_DIMS = 7 };

static const clgi_kernel rows_kernel = {
    .name = "rotary_rows",
    .label = "rotary.rows",
    .operands = {{"OUT"}, {"IN"}, {"COS"}, {"SIN"}},
    .exact_ranks = USUAL_RANK,
};

static const clgi_kernel qkv_kernel = {
    .name = "rotary_qkv",
    .label = "rotary.qkv",
    .operands = {{"OUT"}, {"IN"}, {"COS"}, {"SIN"}, {"KEY_OUT"}, {"KEY"}, {"VALUE_OUT"}, {"VALUE"}},
    .exact_ranks = USUAL_RANK,
};

enum { COS = 2, SIN, ROWS_OPERANDS, QKV_OPERANDS = ROWS_OPERANDS + 4 };

static int64_t last_size(const clg_tensor *tensor) {
    return tensor->rank ? tensor->shape[tensor->rank - 1] : 0;
}

static bool is_wanted(const clgi_rotary_part *part) {
    return part->out.buffer && clg_numel(&part->out) > 0;
}

/* The elements of a row that change. */
static int64_t written_size(const clgi_rotary_part *part) {
    if (!is_wanted(part))
        return 0;
    return clgi_same_view(&part->out, &part->in) ? 2 * last_size(&part->cos) : last_size(&part->in);
}

/* Packs must divide every size, which `sizes` has ORed together. */
static clgi_pack pack_for(const clgi_call *call, const clgi_space *space,
                          const clg_tensor *const *operands, int64_t sizes) {
    int64_t lanes = clgi_vector_lanes(call, operands[CLGI_OUT]->dtype), steps = 0;
    for (int k = 0; k < space->operands; k++) {
        if (operands[k] && space->axis[0].stride[k] != 1)
            lanes = 1;
        steps |= clgi_space_steps(space, 1, k);
    }
    while (sizes % lanes != 0)
        lanes /= 2;
    return clgi_pack_of(call, lanes, steps, NULL);
}

/* Completes a launch that has its kernel and arguments. An absent operand is NULL. */
static clg_status walk_rows(clgi_call *call, clgi_launch *launch, clgi_space *space,
                            const clg_tensor *const *operands, int64_t sizes, int64_t longest) {
    launch->pack = pack_for(call, space, operands, sizes);
    space->axis[0].size = clgi_round_up(clgi_divide_up(longest, 2), launch->pack.lanes);
    while (space->rank < USUAL_RANK)
        space->axis[space->rank++] = clgi_plain_axis(1);
    const clg_dtype dtype = operands[0]->dtype;
    for (int k = 0; k < space->operands; k++)
        launch->operands[k] =
            operands[k] ? clgi_numbers_of(operands[k]) : (clgi_operand){.dtype = dtype};
    launch->space = space;
    launch->schedule = clgi_walk_of(clgi_rotary_parameters_of(call)->items);
    return clgi_enqueue(call, launch);
}

/* Takes out of a simplified space the first axis along which the angles stay the same. Next to the
 * columns, it lets a work-group find them in its cache. */
static clgi_axis take_heads(clgi_space *space) {
    for (int d = 1; d < space->rank; d++)
        if (space->axis[d].stride[COS] == 0 && space->axis[d].stride[SIN] == 0)
            return clgi_space_remove(space, d);
    return space->rank > 1 ? clgi_space_remove(space, 1) : clgi_plain_axis(1);
}

clg_status clgi_rotate(clgi_call *call, const clgi_rotary_part *part, bool interleaved) {
    const clgi_rotary_args args = {
        .size = written_size(part), .pairs = last_size(&part->cos), .interleaved = interleaved};
    if (args.size == 0)
        return CLG_OK;
    if (args.pairs == 0)
        return clgi_map_copy(call, &part->out, &part->in);
    const clg_tensor *operands[ROWS_OPERANDS] = {&part->out, &part->in, &part->cos, &part->sin};
    clgi_space space;
    clgi_space_init(&space, &part->out, ROWS_OPERANDS, operands);
    clgi_space_simplify(&space, 1);
    if (call->parameters->launch.walk != CLGI_CONTIGUOUS)
        clgi_space_insert(&space, 1, take_heads(&space));
    clgi_launch launch = {.kernel = &rows_kernel, CLGI_ARGS(args)};
    return walk_rows(call, &launch, &space, operands, args.size | args.pairs, args.size);
}

/* Whether `other` has the shape of `first`, but for its last size and that of one dimension. If it
 * differs in one, that becomes `*heads`, which is -1 until then. */
static bool joins(const clg_tensor *first, const clg_tensor *other, int *heads) {
    if (other->rank != first->rank)
        return false;
    for (int d = 0; d < first->rank - 1; d++) {
        if (other->shape[d] == first->shape[d])
            continue;
        if (*heads >= 0 && *heads != d)
            return false;
        *heads = d;
    }
    return true;
}

/* The key or the value may be NULL. */
static clg_status rotate_joined(clgi_call *call, const clgi_rotary_part *query,
                                const clgi_rotary_part *key, const clgi_rotary_part *value,
                                int heads_dim, bool interleaved) {
    const clg_tensor *operands[QKV_OPERANDS] = {&query->out,
                                                &query->in,
                                                &query->cos,
                                                &query->sin,
                                                key ? &key->out : NULL,
                                                key ? &key->in : NULL,
                                                value ? &value->out : NULL,
                                                value ? &value->in : NULL};
    clgi_space space;
    clgi_space_init(&space, &query->out, QKV_OPERANDS, operands);
    clgi_axis heads;
    if (heads_dim >= 0)
        heads = clgi_space_remove(&space, space.rank - 1 - heads_dim);
    clgi_space_simplify(&space, 1);
    if (heads_dim < 0)
        heads = take_heads(&space);
    int64_t key_heads = !key ? 0 : heads_dim < 0 ? heads.size : key->in.shape[heads_dim];
    int64_t value_heads = !value ? 0 : heads_dim < 0 ? heads.size : value->in.shape[heads_dim];

    const clgi_rotary_qkv_args args = {
        .rows = {.size = written_size(query),
                 .pairs = last_size(&query->cos),
                 .interleaved = interleaved},
        .key_size = key ? written_size(key) : 0,
        .value_size = value ? written_size(value) : 0,
        .first_key = heads.size,
        .first_value = heads.size + key_heads,
    };
    heads.size = args.first_value + value_heads;
    clgi_space_insert(&space, 1, heads);
    int64_t longest = clgi_max(args.rows.size, clgi_max(args.key_size, args.value_size));
    const clg_tensor walked = {.rank = 2, .shape = {clgi_space_count(&space, 1), longest}};
    CLGI_TRY(clgi_note_walk(call, &walked));
    clgi_launch launch = {.kernel = &qkv_kernel, CLGI_ARGS(args)};
    return walk_rows(call, &launch, &space, operands,
                     args.rows.size | args.rows.pairs | args.key_size | args.value_size, longest);
}

clg_status clgi_rotate_qkv(clgi_call *call, const clgi_rotary_part *query,
                           const clgi_rotary_part *key, const clgi_rotary_part *value,
                           bool interleaved) {
    const clgi_rotary_part *first = written_size(query) ? query : key;
    const clgi_rotary_part *second = first == query && written_size(key) ? key : NULL;
    const clgi_rotary_part *copied = written_size(value) ? value : NULL;
    int heads_dim = -1;
    if (written_size(first) && first->in.rank <= MOST_JOINED_DIMS &&
        (!second || joins(&first->in, &second->in, &heads_dim)) &&
        (!copied || joins(&first->in, &copied->in, &heads_dim)))
        return rotate_joined(call, first, second, copied, heads_dim, interleaved);
    CLGI_TRY(clgi_rotate(call, query, interleaved));
    CLGI_TRY(clgi_rotate(call, key, interleaved));
    return clgi_rotate(call, value, interleaved);
}
