#include "engines/rotary/parameters.h"

#define KEY(field) CLGI_KEY("rotary", clgi_rotary_parameters, field)

static const clgi_key keys[] = {
    {KEY(items), CLGI_RANGE(1, 1 << 16)},
};
CLGI_KEYS_COVER(keys, clgi_rotary_parameters);

const clgi_parameter_set clgi_rotary_set = {.keys = keys, .count = CLGI_COUNT(keys)};
