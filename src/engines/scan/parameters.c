#include "engines/scan/parameters.h"

#define KEY(field) CLGI_KEY("scan", clgi_scan_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "chunks", "lines", "bricks", "serial"}},
    {KEY(chunk), CLGI_POWERS(16, 1 << 24)},
    {KEY(lines_min), CLGI_RANGE(1, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_scan_parameters);

const clgi_parameter_set clgi_scan_set = {.keys = keys, .count = CLGI_COUNT(keys)};
