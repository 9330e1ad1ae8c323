#include "engines/attention/parameters.h"

#define KEY(field) CLGI_KEY("attention", clgi_attention_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "tiled", "serial", "decode", "serial_decode", "mma_decode",
                                "mma", "wgmma"}},
    {KEY(group_size), CLGI_POWERS(1, 1024)},
    {KEY(item_sums), CLGI_POWERS(16, 128)},
    {KEY(tile), CLGI_POWERS(16, 256)},
    {KEY(depth), CLGI_POWERS(4, 64)},
    {KEY(decode_queries), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(ahead), CLGI_POWERS(1, 8)},
    {KEY(chunk), CLGI_POWERS(1, 1 << 24)},
    {KEY(groups_per_unit), CLGI_RANGE(1, 1024)},
};
CLGI_KEYS_COVER(keys, clgi_attention_parameters);

const clgi_parameter_set clgi_attention_set = {.keys = keys, .count = CLGI_COUNT(keys)};
