#include "engines/rows/parameters.h"

#define KEY(field) CLGI_KEY("rows", clgi_rows_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto"}},
};
CLGI_KEYS_COVER(keys, clgi_rows_parameters);

const clgi_parameter_set clgi_rows_set = {.keys = keys, .count = CLGI_COUNT(keys)};
