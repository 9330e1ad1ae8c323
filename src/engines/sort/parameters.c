#include "engines/sort/parameters.h"

#define KEY(field) CLGI_KEY("sort", clgi_sort_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto"}},
};
CLGI_KEYS_COVER(keys, clgi_sort_parameters);

const clgi_parameter_set clgi_sort_set = {.keys = keys, .count = CLGI_COUNT(keys)};
