#include "engines/random/draw.h"

#include "engines/map/map.h"
#include "engines/random/parameters.h"
#include "exec/fault.h"

enum { MASK = CLGI_IN + 1, OPERANDS };
enum { BLOCK_WORDS = 4, MOST_LANES = 16 };

/* A pack takes whole blocks, and has two lanes at least, since normals come in pairs. Small calls
 * take the same packs as large ones, and so the same programs. */
static int64_t lanes_for(const clgi_call *call, const clgi_launch *launch) {
    int64_t width = clgi_width(launch->operands[CLGI_OUT].dtype);
    if (launch->operands[CLGI_IN].buffer)
        width = clgi_max(width, clgi_width(launch->operands[CLGI_IN].dtype));
    int64_t least = clgi_max(BLOCK_WORDS / launch->traits[WORDS], 2);
    return clgi_clamp(call->parameters->memory.vector_bytes / width, least, MOST_LANES);
}

/* Several packs for each work-item, but only once there are enough to go round. */
static int64_t tile_for(const clgi_call *call, int64_t count, int64_t lanes) {
    int64_t least = call->parameters->launch.group_size * lanes;
    int64_t items = clgi_divide_up(count, least * clgi_busy_groups(call));
    return least * clgi_min(items, clgi_random_parameters_of(call)->items);
}

static int64_t aligned_count(const clgi_call *call, const clgi_draw *draw, int64_t lanes) {
    int64_t starts = draw->start[CLGI_OUT] | draw->start[CLGI_IN] | draw->start[MASK];
    return starts % lanes == 0 && !call->unaligned ? draw->count - draw->count % lanes : 0;
}

/* A kernel that reports does so while it writes. In checked mode an error must leave the outputs
 * as they were, so they are then written by way of scratch memory too. */
static bool reports_at_once(const clgi_call *call, const clgi_launch *launch) {
    return launch->kernel->reports && call->checked;
}

static clg_status make_contiguous(clgi_call *call, const clgi_launch *launch, int operand,
                                  clg_tensor *tensor) {
    const clg_tensor given = *tensor;
    if (operand == CLGI_IN)
        return clg_is_contiguous(&given) ? CLG_OK : clgi_map_to_scratch(call, tensor, given.dtype);
    if (clg_is_contiguous(&given) && !reports_at_once(call, launch))
        return CLG_OK;
    return clgi_scratch(call, tensor, given.dtype, given.rank, given.shape);
}

static clg_status enqueue(clgi_call *call, clgi_launch *launch, clgi_draw *draw) {
    launch->pack = (clgi_pack){.lanes = lanes_for(call, launch)};
    draw->aligned = aligned_count(call, draw, launch->pack.lanes);
    draw->tile = tile_for(call, draw->count, launch->pack.lanes);
    draw->tiles = clgi_divide_up(draw->count, draw->tile);
    launch->schedule = clgi_group_tasks(draw->tiles);
    return launch->kernel->reports ? clgi_enqueue_reporting(call, launch)
                                   : clgi_enqueue(call, launch);
}

static clg_status run(clgi_call *call, clgi_launch *launch, clgi_draw *draw,
                      const clg_tensor *const given[OPERANDS]) {
    clg_tensor contiguous[OPERANDS];
    for (int k = 0; k < OPERANDS; k++) {
        if (!given[k])
            continue;
        contiguous[k] = *given[k];
        CLGI_TRY(make_contiguous(call, launch, k, &contiguous[k]));
        launch->operands[k].buffer = contiguous[k].buffer;
        draw->start[k] = contiguous[k].offset;
    }
    CLGI_TRY(enqueue(call, launch, draw));
    for (int k = 0; k < OPERANDS; k++)
        if (given[k] && k != CLGI_IN)
            CLGI_TRY(clgi_map_copy(call, given[k], &contiguous[k]));
    return CLG_OK;
}

clg_status clgi_launch_draw(clgi_call *call, clgi_launch *launch, clgi_draw *draw,
                            clgi_drawn_tensors tensors, clg_generator *generator) {
    CLGI_REQUIRE(generator, "generator is NULL");
    int64_t count = clg_numel(tensors.out);
    if (count == 0)
        return CLG_OK;
    uint64_t blocks = (uint64_t)clgi_divide_up(count * launch->traits[WORDS], BLOCK_WORDS);
    CLGI_REQUIRE(blocks <= UINT64_MAX - generator->offset,
                 "generator has offset %" PRIu64 ", which %" PRIu64 " more blocks would overflow",
                 generator->offset, blocks);
    *draw = (clgi_draw){.seed = generator->seed, .offset = generator->offset, .count = count};
    CLGI_TRY(
        run(call, launch, draw, (const clg_tensor *[]){tensors.out, tensors.in, tensors.mask}));
    CLGI_TRY(clgi_flush_early(call));
    generator->offset += blocks;
    return CLG_OK;
}
