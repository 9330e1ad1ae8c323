#include "cli/tuner.h"

#define AS_ON_A_CPU                                                                                \
    "launch.walk = contiguous\nlaunch.group_size = 1\nmemory.index_lanes = 1\n"                    \
    "map.items = 256\ntake.items = 256\nfold.items = 256\naccumulate.items = 256\n"                \
    "map.short_row_packs = 0\nfold.short_row_packs = 0\n"                                          \
    "accumulate.atomics = off\nexpand.strategy = serial"
#define AS_ON_A_GPU                                                                                \
    "launch.walk = interleaved\nlaunch.group_size = 256\nmemory.index_lanes = 4\n"                 \
    "map.items = 2\ntake.items = 2\nfold.items = 2\naccumulate.items = 2\n"                        \
    "map.short_row_packs = 2\nfold.short_row_packs = 16\n"                                         \
    "accumulate.atomics = on\nexpand.strategy = staged"

/* The ones that matter most come first, since the budget may end the search early. */
const choice choices[] = {
    {.engine = "", .values = {AS_ON_A_CPU, AS_ON_A_GPU}},
    {.engine = "", .name = "launch.max_groups", .values = {"4194304"}},
    {.engine = "map", .name = "map.strategy", .values = {"auto", "rows", "flat"}},
    {.engine = "take",
     .name = "take.strategy",
     .values = {"auto", "elements", "staged", "offsets"}},
    {.engine = "fold", .name = "fold.strategy", .values = {"auto", "rows"}},
    {.engine = "accumulate", .name = "accumulate.strategy", .values = {"auto"}},
    {.engine = "", .name = "memory.vector_bytes", .values = {"16", "64", "32"}},
    {.engine = "", .name = "memory.local_bytes", .values = {"262144", "32768"}},
    {.engine = "", .name = "launch.groups_per_unit", .values = {"4", "6", "8", "16"}},
    {.engine = "map", .name = "map.items", .values = {"1", "2", "4", "8", "2048"}},
    {.engine = "take", .name = "take.items", .values = {"1", "2", "4", "8", "2048"}},
    {.engine = "fold", .name = "fold.items", .values = {"1", "2", "4", "8", "2048"}},
    {.engine = "accumulate", .name = "accumulate.items", .values = {"1", "2", "4", "8", "256"}},
    {.engine = "random", .name = "random.items", .values = {"1", "2", "4", "8", "2048"}},
    {.engine = "matmul", .name = "matmul.item_sums", .values = {"64", "32", "16"}},
    {.engine = "matmul", .name = "matmul.slab_depth", .values = {"16", "8", "4"}},
    {.engine = "matmul", .name = "matmul.loads_ahead", .values = {"2", "4", "8"}},
    {.engine = "matmul", .name = "matmul.group_size", .values = {"64", "128", "256"}},
    {.engine = "matmul", .name = "matmul.member_packs", .values = {"4", "8", "16"}},
    {.engine = "matmul", .name = "matmul.block_depth", .values = {"64", "128", "256"}},
    {.engine = "attention", .name = "attention.item_sums", .values = {"64", "32", "16"}},
    {.engine = "attention", .name = "attention.tile", .values = {"32", "64", "128"}},
    {.engine = "attention", .name = "attention.depth", .values = {"8", "16", "32"}},
    {.engine = "", .name = "launch.offsets", .values = {"auto", "wide"}},
    {.engine = "", .name = "memory.stream_bytes", .values = {"0", "20971520"}},
    {.engine = "take",
     .name = "memory.cache_bytes",
     .values = {"262144", "1048576", "4194304", "8388608", "16777216"}},
    {.engine = "take", .name = "take.panel_min_bytes", .values = {"0", "64"}},
    {.engine = "take", .name = "take.stage_min_columns", .values = {"1024", "1073741824"}},
    {.engine = "accumulate",
     .name = "accumulate.grouped_min_bytes",
     .values = {"64", "1073741824"}},
    {.engine = "accumulate",
     .name = "accumulate.table_min_elements",
     .values = {"256", "1073741824"}},
    {.engine = "accumulate", .name = "accumulate.sort_bits", .values = {"6", "9", "15"}},
    {.engine = "accumulate", .name = "accumulate.sort_tile", .values = {"1024", "32768"}},
    {.engine = "accumulate", .name = "accumulate.group_chunk", .values = {"16", "32", "128"}},
    {.engine = "accumulate",
     .name = "accumulate.table_bytes",
     .values = {"8192", "16384", "32768"}},
    {.engine = "accumulate", .name = "accumulate.table_chunk", .values = {"4096", "65536"}},
    {.engine = "scan", .name = "scan.strategy", .values = {"auto", "chunks", "lines"}},
    {.engine = "accumulate scan", .name = "scan.chunk", .values = {"2048", "65536"}},
    {.engine = "expand", .name = "expand.piece", .values = {"32768", "65536", "262144"}},
    {.engine = "expand", .name = "expand.window", .values = {"4096", "8192", "16384"}},
    {.engine = "expand", .name = "expand.tile", .values = {"1024", "2048", "8192"}},
    {.engine = "", .name = "memory.align_packs", .values = {"2", "32"}},
    {.engine = "", .name = "launch.group_size", .values = {"256", "128", "512", "64"}},
    {.engine = "accumulate", .name = "accumulate.rows_ahead", .values = {"1", "2", "4"}},
    {.engine = "accumulate", .name = "accumulate.atomics", .values = {"on", "off"}},
    {.engine = "take accumulate", .name = "memory.index_lanes", .values = {"1", "4", "8"}},
    {.engine = "pointwise", .name = "pointwise.item_bytes", .values = {"16", "32", "64"}},
    {.engine = "random", .name = "random.items", .values = {"2", "8", "2048"}},
    {.engine = "map", .name = "map.box_size", .values = {"1024", "2048", "4096"}},
    {.engine = "map", .name = "map.short_row_packs", .values = {"0", "2"}},
    {.engine = "fold", .name = "fold.short_row_packs", .values = {"0", "16"}},
    {.engine = "expand", .name = "expand.strategy", .values = {"staged", "serial"}},
    {.engine = "expand", .name = "expand.fused_block", .values = {"0", "4096"}},
    {.engine = "accumulate",
     .name = "accumulate.strategy",
     .values = {"table", "grouped", "atomic"}},
};

const int choice_count = sizeof choices / sizeof *choices;
