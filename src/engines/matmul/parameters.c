#include "engines/matmul/parameters.h"

#define KEY(field) CLGI_KEY("matmul", clgi_matmul_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "dots", "columns", "tiles", "serial", "blocks", "mma",
                                "wgmma", "elements"}},
    {KEY(few_rows), CLGI_RANGE(0, 64)},
    {KEY(core_rows), CLGI_RANGE(1, 1024)},
    {KEY(item_sums), CLGI_POWERS(16, 64)},
    {KEY(slab_depth), CLGI_POWERS(4, 32)},
    {KEY(tile_rows), CLGI_RANGE(0, 256)},
    {KEY(tile_columns), CLGI_RANGE(0, 256)},
    {KEY(parts), CLGI_RANGE(0, 64)},
    {KEY(group_size), CLGI_POWERS(1, 1024)},
    {KEY(loads_ahead), CLGI_POWERS(1, 16)},
    {KEY(member_packs), CLGI_POWERS(1, 256)},
    {KEY(strip_bytes), CLGI_POWERS(16, 4096)},
    {KEY(block_depth), CLGI_POWERS(8, 1024)},
    {KEY(task_products), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(tiny_elements), CLGI_RANGE(0, 1 << 20)},
    {KEY(launch_time), CLGI_RANGE(0, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_matmul_parameters);

const clgi_parameter_set clgi_matmul_set = {.keys = keys, .count = CLGI_COUNT(keys)};
