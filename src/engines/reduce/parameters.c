#include "engines/reduce/parameters.h"

#define KEY(field) CLGI_KEY("reduce", clgi_reduce_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "rows", "columns", "elements", "spans"}},
    {KEY(column_terms), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(member_packs), CLGI_RANGE(1, 1024)},
    {KEY(member_bytes), CLGI_RANGE(1, 4096)},
    {KEY(strip_bytes), CLGI_POWERS(16, 4096)},
    {KEY(rounds), CLGI_RANGE(1, 64)},
    {KEY(launch_steps), CLGI_RANGE(0, 256)},
    {KEY(task_elements), CLGI_RANGE(1, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_reduce_parameters);

const clgi_parameter_set clgi_reduce_set = {.keys = keys, .count = CLGI_COUNT(keys)};
