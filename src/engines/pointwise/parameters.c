#include "engines/pointwise/parameters.h"

#define KEY(field) CLGI_KEY("pointwise", clgi_pointwise_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "general", "packs", "spans", "boxes"}},
    {KEY(item_bytes), CLGI_POWERS(1, 256)},
    {KEY(group_size), CLGI_POWERS(1, 1024)},
    {KEY(box_elements), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(task_elements), CLGI_RANGE(1, 1 << 24)},
    {KEY(rough), .choices = {"off", "on"}},
};
CLGI_KEYS_COVER(keys, clgi_pointwise_parameters);

const clgi_parameter_set clgi_pointwise_set = {.keys = keys, .count = CLGI_COUNT(keys)};
