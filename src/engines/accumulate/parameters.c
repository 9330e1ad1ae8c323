#include "engines/accumulate/parameters.h"

#include "engines/sort/parameters.h"

#define KEY(field) CLGI_KEY("accumulate", clgi_accumulate_parameters, field)

static const clgi_key keys[] = {
    {KEY(strategy), .choices = {"auto", "atomic", "owner", "table", "grouped", "sparse", "tiles",
                                "bricks", "bins", "inlay"}},
    {KEY(items), CLGI_RANGE(1, 1 << 16)},
    {KEY(small_elements), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(grouped_min_bytes), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(sparse_ratio), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(scarce_ratio), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(compact_ratio), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(table_bytes), CLGI_RANGE(256, 1 << 24)},
    {KEY(table_rereads), CLGI_RANGE(1, 1024)},
    {KEY(table_min_elements), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(table_chunk), CLGI_POWERS(16, 1 << 24)},
    {KEY(brick_elements), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(brick_min_columns), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(scatter_bytes), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(bin_run), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(owner_min_lines), CLGI_RANGE(1, CLGI_LARGE)},
    {KEY(atomics), .choices = {"off", "on"}},
    {KEY(atomic_row_elements), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(group_chunk), CLGI_POWERS(2, 1 << 16)},
    {KEY(rows_ahead), CLGI_RANGE(1, 16)},
    {KEY(banded_entries), CLGI_RANGE(0, 1 << 24)},
    {KEY(sort_bits), CLGI_RANGE(1, 16)},
    {KEY(sort_tile), CLGI_POWERS(16, 1 << 24)},
    {KEY(tile_groups), CLGI_RANGE(1, 1 << 16)},
    {KEY(tile_columns), CLGI_POWERS(1, 1 << 14)},
    {KEY(tile_entries), CLGI_RANGE(0, CLGI_LARGE)},
    {KEY(binned_entries), CLGI_RANGE(0, 1 << 30)},
    {KEY(edges_ahead), CLGI_RANGE(1, 16)},
};
CLGI_KEYS_COVER(keys, clgi_accumulate_parameters);

static void fit(clgi_parameters *all, void *values) {
    clgi_accumulate_parameters *p = values;
    const clgi_common_parameters *common = clgi_common_of(all);
    int64_t local = common->memory.local_bytes;
    clgi_fit(all, &p->table_bytes, 256, local);
    clgi_fit(all, &p->tile_columns, 1, clgi_floor_pow2(local / 8));
    clgi_fit(all, &p->sort_bits, 1, clgi_most_digit_bits(common));
}

const clgi_parameter_set clgi_accumulate_set = {
    .keys = keys, .count = CLGI_COUNT(keys), .fit = fit};
