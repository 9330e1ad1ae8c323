#include "engines/expand/parameters.h"

#include "expand/args.h"

#define KEY(field) CLGI_KEY("expand", clgi_expand_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"staged", "serial"}}, {KEY(tile), CLGI_POWERS(16, 1 << 14)},
    {KEY(mask_tile), CLGI_POWERS(16, 1 << 14)},       {KEY(piece), CLGI_POWERS(16, 1 << 24)},
    {KEY(window), CLGI_POWERS(32, 1 << 15)},          {KEY(few_outputs), CLGI_RANGE(0, UINT16_MAX)},
    {KEY(fused_block), CLGI_RANGE(0, 1 << 20)},
};
CLGI_KEYS_COVER(keys, clgi_expand_parameters);

static void fit(clgi_parameters *all, void *values) {
    clgi_expand_parameters *p = values;
    const clgi_common_parameters *common = clgi_common_of(all);
    int64_t group = common->launch.group_size;
    /* A work-item keeps its share of a tile in registers. */
    int64_t largest_tile = p->strategy == CLGI_EXPAND_STAGED ? 16 * group : INT64_MAX;
    clgi_fit(all, &p->tile, group, largest_tile);
    /* Some kernels keep four bytes of local memory for each of a tile's counts, or two for a
     * mask's. */
    int64_t fitting = clgi_floor_pow2((common->memory.local_bytes - 128) / 4);
    clgi_fit(all, &p->tile, group, fitting);
    int64_t beside_dims =
        common->memory.local_bytes - 128 - CLGI_MOST_DIMS * (int64_t)sizeof(clgi_dim);
    clgi_fit(all, &p->mask_tile, 16, clgi_floor_pow2(clgi_max(beside_dims / 2, 16)));
}

const clgi_parameter_set clgi_expand_set = {.keys = keys, .count = CLGI_COUNT(keys), .fit = fit};
