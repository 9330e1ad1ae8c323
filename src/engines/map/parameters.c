#include "engines/map/parameters.h"

#define KEY(field) CLGI_KEY("map", clgi_map_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy),
     .choices = {"auto", "rows", "flat", "tiles", "overlap", "boxes", "squares", "strands"}},
    {KEY(items), CLGI_RANGE(1, 1 << 16)},
    {KEY(short_row_packs), CLGI_RANGE(0, 64)},
    {KEY(tile_size), CLGI_POWERS(4, 128)},
    {KEY(box_size), CLGI_POWERS(16, 1 << 13)},
    {KEY(box_columns), CLGI_RANGE(0, 1 << 13)},
    {KEY(reorder_elements), CLGI_RANGE(0, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_map_parameters);

static void fit(clgi_parameters *all, void *values) {
    clgi_map_parameters *p = values;
    const clgi_common_parameters *common = clgi_common_of(all);
    int64_t tile = p->tile_size;
    while (tile * (tile + 1) * 8 > common->memory.local_bytes)
        tile /= 2;
    clgi_fit(all, &p->tile_size, 4, tile);
}

const clgi_parameter_set clgi_map_set = {.keys = keys, .count = CLGI_COUNT(keys), .fit = fit};
