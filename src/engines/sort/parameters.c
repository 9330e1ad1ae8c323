#include "engines/sort/parameters.h"

#define KEY(field) CLGI_KEY("sort", clgi_sort_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "merge", "tournament", "select", "radix"}},
    {KEY(merge_items), CLGI_RANGE(1, 31)},
    {KEY(merge_line), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(keep_ratio), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(select_elements), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(digit_bits), CLGI_RANGE(1, 16)},
    {KEY(radix_items), CLGI_RANGE(1, 32)},
    {KEY(chunk), CLGI_POWERS(16, 1 << 24)},
    {KEY(summed_chunks), CLGI_RANGE(1, 1024)},
    {KEY(scanned_set), CLGI_RANGE(0, CLGI_LARGE)},
};
CLGI_KEYS_COVER(keys, clgi_sort_parameters);

static void fit(clgi_parameters *all, void *values) {
    clgi_sort_parameters *p = values;
    clgi_fit(all, &p->digit_bits, 1, clgi_most_digit_bits(clgi_common_of(all)));
}

const clgi_parameter_set clgi_sort_set = {.keys = keys, .count = CLGI_COUNT(keys), .fit = fit};
