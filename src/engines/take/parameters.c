#include "engines/take/parameters.h"

#define KEY(field) CLGI_KEY("take", clgi_take_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "rows", "elements", "staged", "offsets", "panels", "bricks",
                                "staged_bricks", "columns"}},
    {KEY(items), CLGI_RANGE(1, 1 << 16)},
    {KEY(stage_min_columns), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(panel_min_bytes), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(brick_columns), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(block), CLGI_RANGE(1, 1 << 16)},
    {KEY(offsets_bytes), CLGI_RANGE(0, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_take_parameters);

const clgi_parameter_set clgi_take_set = {.keys = keys, .count = CLGI_COUNT(keys)};
