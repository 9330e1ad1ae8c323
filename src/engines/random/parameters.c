#include "engines/random/parameters.h"

#define KEY(field) CLGI_KEY("random", clgi_random_parameters, field)

static const clgi_key keys[] = {
    {KEY(items), CLGI_RANGE(1, 1 << 16)},
};
CLGI_KEYS_COVER(keys, clgi_random_parameters);

const clgi_parameter_set clgi_random_set = {.keys = keys, .count = CLGI_COUNT(keys)};
