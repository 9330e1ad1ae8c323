#include "engines/reduce/parameters.h"

#define KEY(field) CLGI_KEY("reduce", clgi_reduce_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto"}},
};
CLGI_KEYS_COVER(keys, clgi_reduce_parameters);

const clgi_parameter_set clgi_reduce_set = {.keys = keys, .count = CLGI_COUNT(keys)};
