#include "harness/cases.h"

#define FORCE(engine, strategy) engine "." strategy, engine ".strategy = " strategy "\n"

#define SMALL_TABLES "accumulate.table_bytes = 1024\naccumulate.table_chunk = 16\n"
#define LITTLE_LOCAL "memory.local_bytes = 1024\n"
#define SMALL_GROUPS                                                                               \
    "accumulate.group_chunk = 4\naccumulate.sort_bits = 3\naccumulate.sort_tile = 16\n"
#define SMALL_RUNS                                                                                 \
    "expand.tile = 16\nexpand.mask_tile = 16\nexpand.piece = 128\nexpand.window = 64\n"
#define SMALL_CHUNKS "scan.chunk = 16\n"
#define SMALL_PANELS "memory.cache_bytes = 1\n"
/* Few work-groups, whose work-items take several packs and tasks each, with 64-bit offsets. */
#define CROWDED                                                                                    \
    "launch.offsets = wide\nlaunch.groups_per_unit = 1\nlaunch.max_groups = 3\n"                   \
    "map.items = 3\ntake.items = 3\nfold.items = 3\naccumulate.items = 3\n"
/* Not for kernels with barriers: the cpu backend needs none, and PoCL 5 crashes on some. */
#define IN_EIGHTS CROWDED "launch.group_size = 8\n"
#define STREAMING "memory.stream_bytes = 1\nmemory.align_packs = 1\n"

const check_case check_cases[] = {
    {"copy", try_copy, MOVES, FORCE("map", "rows") STREAMING},
    {"copy", try_copy, MOVES, FORCE("map", "flat")},
    {"copy", try_copy, MOVES, FORCE("map", "tiles"), TRANSPOSED},
    {"cast", try_cast, COMPUTES, FORCE("map", "rows")},
    {"fill", try_fill, MOVES, FORCE("map", "rows")},
    {"cumsum", try_cumsum, COMPUTES, FORCE("scan", "chunks") SMALL_CHUNKS},
    {"cumsum", try_cumsum, COMPUTES, FORCE("scan", "lines") "scan.lines_min = 1"},
    {"select_backward", try_select_backward, MOVES, FORCE("map", "rows")},
    {"select_backward", try_select_backward, MOVES, "map.flat.spread", "map.strategy = flat",
     SHORT_ROWS},
    {"select_backward", try_select_backward, MOVES, FORCE("map", "overlap"), SHORT_ROWS},
    {"reflection_pad1d_backward", try_reflection_pad1d_backward, COMPUTES_FLOATS,
     FORCE("fold", "rows") IN_EIGHTS},
    {"reflection_pad1d_backward", try_reflection_pad1d_backward, COMPUTES_FLOATS,
     FORCE("fold", "flat")},
    {"gather", try_gather, MOVES, FORCE("take", "rows") IN_EIGHTS, SHARED_INDEX},
    {"gather", try_gather, MOVES, FORCE("take", "elements") SMALL_PANELS},
    {"gather", try_gather, MOVES, FORCE("take", "staged"), LAST_DIM},
    {"gather", try_gather, MOVES, FORCE("take", "panels") LITTLE_LOCAL},
    {"gather", try_gather, MOVES, FORCE("take", "offsets") "take.block = 100"},
    {"gather_backward", try_gather_backward, COMPUTES, FORCE("accumulate", "owner")},
    {"gather_backward", try_gather_backward, COMPUTES,
     FORCE("accumulate", "table") LITTLE_LOCAL CROWDED, LAST_DIM},
    {"gather_backward", try_gather_backward, COMPUTES,
     FORCE("accumulate", "grouped") SMALL_GROUPS CROWDED, .deterministic = true},
    {"index_add", try_index_add, COMPUTES, FORCE("accumulate", "atomic")},
    {"index_add", try_index_add, COMPUTES, FORCE("accumulate", "table") SMALL_TABLES},
    {"index_add", try_index_add, COMPUTES, FORCE("accumulate", "table") SMALL_TABLES,
     .deterministic = true},
    {"index_add", try_index_add, COMPUTES, FORCE("accumulate", "grouped") SMALL_GROUPS,
     SHARED_INDEX},
    {"index_add", try_index_add, COMPUTES, FORCE("accumulate", "sparse") SMALL_GROUPS},
    {"index_add", try_index_add, COMPUTES,
     FORCE("accumulate", "tiles") "accumulate.tile_columns = 8"},
    {"index_add", try_index_add, COMPUTES, "accumulate", "accumulate.small_elements = 100"},
    {"repeat_interleave", try_repeat_interleave, MOVES, "map", ""},
    {"repeat_interleave_tensor", try_repeat_interleave_tensor, MOVES, "take", ""},
    {"repeat_interleave_tensor", try_repeat_interleave_tensor, MOVES, "take.fused",
     "expand.fused_block = 4096\n" SMALL_RUNS},
    {"repeat_indices", try_repeat_indices, MOVES, FORCE("expand", "staged") SMALL_RUNS},
    {"repeat_indices", try_repeat_indices, MOVES, FORCE("expand", "serial") SMALL_RUNS},
    {"cat", try_cat, MOVES, "map.join", IN_EIGHTS},
    {"stack", try_stack, MOVES, "map.join", ""},
    {"index_select", try_index_select, MOVES, "take", ""},
    {"index_copy", try_index_copy, MOVES, "accumulate.put_rows", "accumulate.strategy = atomic",
     SHARED_INDEX},
    {"index_fill", try_index_fill, MOVES, "accumulate", ""},
    {"embedding", try_embedding, MOVES, FORCE("take", "rows")},
    {"embedding_dense_backward", try_embedding_dense_backward, COMPUTES_FLOATS, "accumulate", ""},
    {"index", try_index, MOVES, "take", ""},
    {"index_put", try_index_put, COMPUTES, "accumulate", ""},
    {"scatter", try_scatter, MOVES, FORCE("accumulate", "atomic")},
    {"scatter", try_scatter, MOVES, FORCE("accumulate", "table"), .deterministic = true},
    {"scatter", try_scatter, MOVES, FORCE("accumulate", "grouped"), .deterministic = true},
    {"scatter_value", try_scatter_value, MOVES, "accumulate", ""},
    {"scatter_add", try_scatter_add, COMPUTES, "accumulate", ""},
    {"scatter_reduce", try_scatter_reduce, COMPUTES, FORCE("accumulate", "atomic")},
    {"scatter_reduce", try_scatter_reduce, COMPUTES, FORCE("accumulate", "table") SMALL_TABLES},
    {"scatter_reduce", try_scatter_reduce, COMPUTES, FORCE("accumulate", "grouped") SMALL_GROUPS,
     SHARED_INDEX},
    {"scatter_reduce", try_scatter_mean, COMPUTES_NUMBERS, "group.leaders",
     "accumulate.small_elements = 0\naccumulate.sparse_ratio = 1\n"},
    {"where", try_where, MOVES, "map.where", ""},
    {"masked_fill", try_masked_fill, MOVES, "map.where", ""},
    {"masked_select", try_masked_select, MOVES, "expand", SMALL_RUNS},
    {"masked_scatter", try_masked_scatter, MOVES, "expand", SMALL_RUNS},
    {"nonzero", try_nonzero, MOVES, "expand", SMALL_RUNS CROWDED},
    {"slice_backward", try_slice_backward, MOVES, "map", ""},
    {"slice_scatter", try_slice_scatter, MOVES, "map", ""},
    {"select_scatter", try_select_scatter, MOVES, "map", ""},
    {"pad", try_pad, MOVES, FORCE("map", "rows")},
    {"pad", try_pad, MOVES, FORCE("map", "flat")},
    {"pad_backward", try_pad_backward, COMPUTES_FLOATS, "fold", ""},
    {"flip", try_flip, MOVES, "map", ""},
    {"roll", try_roll, MOVES, "map", ""},
    {"repeat", try_repeat, MOVES, "map", ""},
    {"arange", try_arange, COMPUTES_NUMBERS, "map.arange", ""},
};

const int check_case_count = sizeof check_cases / sizeof *check_cases;
