#include "engines/search/parameters.h"

#define KEY(field) CLGI_KEY("search", clgi_search_parameters, field)

static const clgi_key keys[] = {
    {KEY(items), CLGI_RANGE(1, 1 << 20)},
    {KEY(table_copies), CLGI_POWERS(1, 64)},
    {KEY(atomic_units), CLGI_RANGE(1, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_search_parameters);

const clgi_parameter_set clgi_search_set = {.keys = keys, .count = CLGI_COUNT(keys)};
