#include "engines/rows/parameters.h"

#define KEY(field) CLGI_KEY("rows", clgi_rows_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "held", "staged", "streamed"}},
    {KEY(group_size), CLGI_POWERS(1, 1024)},
    {KEY(team_size), CLGI_POWERS(1, 1024)},
    {KEY(items), CLGI_POWERS(1, 8)},
    {KEY(most_items), CLGI_POWERS(1, 16)},
    {KEY(chunk), CLGI_POWERS(16, 1 << 24)},
    {KEY(launch_blocks), CLGI_RANGE(0, 1024)},
    {KEY(batch_members), CLGI_RANGE(1, 4096)},
};
CLGI_KEYS_COVER(keys, clgi_rows_parameters);

const clgi_parameter_set clgi_rows_set = {.keys = keys, .count = CLGI_COUNT(keys)};
