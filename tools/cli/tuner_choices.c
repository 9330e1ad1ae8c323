#include "cli/tuner.h"

#define ITEMS(n)                                                                                   \
    "map.items = " #n "\ntake.items = " #n "\nfold.items = " #n "\naccumulate.items = " #n "\n"

/* The ones that matter most come first, since the budget may end the search early. */
const choice choices[] = {
    {"",
     NULL,
     {"launch.walk = contiguous\nlaunch.group_size = 1\n" ITEMS(
          256) "memory.index_lanes = 1\n"
               "map.short_row_packs = 0\nfold.short_row_packs = 0\naccumulate.atomics = off\n"
               "expand.strategy = serial",
      "launch.walk = interleaved\nlaunch.group_size = 256\n" ITEMS(
          2) "memory.index_lanes = 4\n"
             "map.short_row_packs = 2\nfold.short_row_packs = 16\naccumulate.atomics = on\n"
             "expand.strategy = staged"}},
    {"", "launch.max_groups", {"4194304"}},
    {"map", "map.strategy", {"auto", "rows", "flat"}},
    {"take", "take.strategy", {"auto", "elements", "staged", "offsets"}},
    {"fold", "fold.strategy", {"auto", "rows"}},
    {"accumulate", "accumulate.strategy", {"auto"}},
    {"", "memory.vector_bytes", {"16", "64", "32"}},
    {"", "memory.local_bytes", {"262144", "32768"}},
    {"", "launch.groups_per_unit", {"4", "6", "8", "16"}},
    {"map", "map.items", {"1", "2", "4", "8", "2048"}},
    {"take", "take.items", {"1", "2", "4", "8", "2048"}},
    {"fold", "fold.items", {"1", "2", "4", "8", "2048"}},
    {"accumulate", "accumulate.items", {"1", "2", "4", "8", "256"}},
    {"", "launch.offsets", {"auto", "wide"}},
    {"", "memory.stream_bytes", {"0", "20971520"}},
    {"take", "memory.cache_bytes", {"262144", "1048576", "4194304", "8388608", "16777216"}},
    {"take", "take.panel_min_bytes", {"0", "64"}},
    {"take", "take.stage_min_columns", {"1024", "1073741824"}},
    {"accumulate", "accumulate.grouped_min_bytes", {"64", "1073741824"}},
    {"accumulate", "accumulate.table_min_elements", {"256", "1073741824"}},
    {"accumulate", "accumulate.sort_bits", {"6", "9", "15"}},
    {"accumulate", "accumulate.sort_tile", {"1024", "32768"}},
    {"accumulate", "accumulate.group_chunk", {"16", "32", "128"}},
    {"accumulate", "accumulate.table_bytes", {"8192", "16384", "32768"}},
    {"accumulate", "accumulate.table_chunk", {"4096", "65536"}},
    {"scan", "scan.strategy", {"auto", "chunks", "lines"}},
    {"accumulate scan", "scan.chunk", {"2048", "65536"}},
    {"expand", "expand.piece", {"32768", "65536", "262144"}},
    {"expand", "expand.window", {"4096", "8192", "16384"}},
    {"expand", "expand.tile", {"1024", "2048", "8192"}},
    {"", "memory.align_packs", {"2", "32"}},
    {"", "launch.group_size", {"256", "128", "512", "64"}},
    {"accumulate", "accumulate.rows_ahead", {"1", "2", "4"}},
    {"accumulate", "accumulate.atomics", {"on", "off"}},
    {"take accumulate", "memory.index_lanes", {"1", "4", "8"}},
    {"map", "map.short_row_packs", {"0", "2"}},
    {"fold", "fold.short_row_packs", {"0", "16"}},
    {"expand", "expand.strategy", {"staged", "serial"}},
    {"expand", "expand.fused_block", {"0", "4096"}},
    {"accumulate", "accumulate.strategy", {"table", "grouped", "atomic"}},
};

const int choice_count = sizeof choices / sizeof *choices;
