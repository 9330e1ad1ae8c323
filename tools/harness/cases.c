#include "harness/cases.h"

#include "base/integers.h"

#include <stdio.h>
#include <string.h>

/* Further lines of tuning may follow it. */
#define FORCE(engine, choice)                                                                      \
    .strategy = engine "." choice, .tuning = engine ".strategy = " choice "\n"

/* Other devices run such a case by another strategy. */
#define ON_TENSOR_CORES(engine, kind)                                                              \
    .strategy = engine, .tensor_cores = kind, .tuning = engine ".strategy = " kind "\n"

#define SMALL_TABLES "accumulate.table_bytes = 1024\naccumulate.table_chunk = 16\n"
#define LITTLE_LOCAL "memory.local_bytes = 1024\n"
#define SMALL_BUCKETS                                                                              \
    SORTING "accumulate.group_chunk = 4\naccumulate.sort_bits = 3\naccumulate.sort_tile = 16\n"
#define SMALL_RUNS                                                                                 \
    "expand.few_outputs = 0\n"                                                                     \
    "expand.tile = 16\nexpand.mask_tile = 16\nexpand.piece = 128\nexpand.window = 64\n"
#define SMALL_CHUNKS "scan.chunk = 16\n"
#define SMALL_PASSES "sort.chunk = 16\nsort.summed_chunks = 4\nlaunch.groups_per_unit = 16\n"
#define SMALL_TASKS "matmul.task_products = 64\nmatmul.block_depth = 32\n"
/* A part is at least a round of loads deep, and the usual round covers a small trial's depth. */
#define SHORT_ROUNDS "matmul.loads_ahead = 1\nmatmul.group_size = 8\n"
#define SMALL_PANELS "memory.cache_bytes = 1\n"
/* Few work-groups, whose work-items take several packs and tasks each, with 64-bit offsets. */
#define CROWDED                                                                                    \
    "launch.offsets = wide\nlaunch.groups_per_unit = 1\nlaunch.max_groups = 3\n"                   \
    "map.items = 3\ntake.items = 3\nfold.items = 3\naccumulate.items = 3\n"
/* Not for kernels with barriers, which the cpu backend does without. */
#define IN_EIGHTS CROWDED "launch.group_size = 8\n"
#define REORDERING "map.reorder_elements = 0\n"
#define SMALL_BOXES "map.box_size = 64\n"
#define SORTING "accumulate.banded_entries = 0\n"
/* Larger groups than one need atomics for some sums, and a backend may leave them off. */
#define ATOMICS "accumulate.atomics = on\n"
/* Beside the cpu backend's groups of one, and with atomics that it leaves off. */
#define IN_TEAMS "launch.walk = interleaved\nlaunch.group_size = 8\n" ATOMICS
/* As the cpu backend works. */
#define ALONE "launch.walk = contiguous\nlaunch.group_size = 1\n"
#define INLAYS "accumulate.strategy = inlay\nmemory.vector_bytes = 16\n"
#define BINNING "accumulate.binned_entries = 1000000\n"
#define SHORT_CHUNKS "accumulate.group_chunk = 2\n"
#define SMALL_CALLS "launch.small_call_elements = 1000000\n"
#define SHORT_SPANS "pointwise.task_elements = 100\n"
#define IN_WIDE_TEAMS "launch.walk = interleaved\nlaunch.group_size = 32\nmemory.vector_bytes = 8\n"
#define EAGER_CHUNKS "reduce.launch_steps = 0\n"
#define SHORT_REDUCTIONS "reduce.task_elements = 100\n"
#define ROWS_IN_CHUNKS                                                                             \
    "rows.strategy = streamed\nrows.chunk = 16\nrows.launch_blocks = 0\nrows.items = 1\n"          \
    "rows.team_size = 8\nlaunch.groups_per_unit = 256\n"
#define BEYOND_THE_USUAL_GROUP                                                                     \
    "launch.walk = interleaved\nlaunch.group_size = 4\nlaunch.sure_group_size = 16\n"
#define SMALL_TILES                                                                                \
    "attention.tile = 16\nattention.item_sums = 16\nattention.depth = 8\nlaunch.max_groups = 3\n"
#define CACHE_IN_CHUNKS                                                                            \
    "attention.chunk = 4\nattention.groups_per_unit = 64\nlaunch.max_groups = 5\n"
#define STREAMING "memory.stream_bytes = 1\nmemory.align_packs = 1\n"

/* Each strategy, under an operator that it carries. An operator without a row here gets a case
 * all the same, so a new one needs a row only if it brings a new strategy. */
static const check_case rows[] = {
    {"copy", FORCE("map", "rows") STREAMING},
    {"copy", FORCE("map", "flat")},
    {"copy", FORCE("map", "tiles"), .hint = TRANSPOSED},
    {"copy", FORCE("map", "boxes") SMALL_BOXES},
    {"copy", FORCE("map", "squares") "memory.vector_bytes = 32\nmap.tile_size = 8",
     .hint = TRANSPOSED},
    {"copy", FORCE("map", "strands") "memory.vector_bytes = 16", .hint = FEW_CHANNELS},
    {"fill", FORCE("map", "rows")},
    {"flip", FORCE("map", "rows")},
    {"flip", FORCE("map", "boxes") CROWDED},
    {"flip", FORCE("map", "squares") "memory.vector_bytes = 32", .hint = TRANSPOSED},
    {"cast", FORCE("map", "rows"), .run = try_cast, .computes = true},
    {"cast", .strategy = ANY_SMALL_CALL, .tuning = SMALL_CALLS, .run = try_cast, .computes = true},
    {"cumsum", FORCE("scan", "chunks") SMALL_CHUNKS},
    {"cumsum", FORCE("scan", "lines") REORDERING},
    {"cumsum", FORCE("scan", "bricks")},
    {"cumsum", FORCE("scan", "serial") SMALL_CHUNKS},
    {"cumprod", FORCE("scan", "chunks") SMALL_CHUNKS},
    {"cumprod", FORCE("scan", "lines")},
    {"cummax", FORCE("scan", "chunks") SMALL_CHUNKS},
    {"cummax", FORCE("scan", "lines")},
    {"cummax", FORCE("scan", "bricks")},
    {"cummax", FORCE("scan", "serial") SMALL_CHUNKS},
    {"logcumsumexp", FORCE("scan", "chunks") SMALL_CHUNKS},
    {"logcumsumexp", FORCE("scan", "lines")},
    {"searchsorted", .strategy = "search.sorted", .tuning = "launch.groups_per_unit = 1"},
    {"bincount", .strategy = "search.tally", .tuning = LITTLE_LOCAL IN_EIGHTS},
    {"bincount", .strategy = "accumulate", .tuning = "", .dtypes = CLGI_FLOATS},
    {"histc", .strategy = "search.tally",
     .tuning = LITTLE_LOCAL ALONE "search.items = 4\nsearch.atomic_units = 1"},
    {"histc", .strategy = "search", .tuning = ""},
    {"multinomial", .strategy = "search.samples", .tuning = ""},
    {"multinomial", .strategy = "random.scores", .tuning = CROWDED},
    {"select_backward", FORCE("map", "rows")},
    {"select_backward", .strategy = "map.flat.spread", .tuning = "map.strategy = flat",
     .hint = SHORT_ROWS},
    {"select_backward", FORCE("map", "overlap"), .hint = SHORT_ROWS},
    {"reflection_pad1d_backward", FORCE("fold", "rows") IN_EIGHTS},
    {"reflection_pad1d_backward", FORCE("fold", "flat")},
    {"reflection_pad1d_backward", FORCE("fold", "columns") CROWDED},
    {"gather", FORCE("take", "rows") IN_EIGHTS, .hint = SHARED_INDEX},
    {"index_select", FORCE("take", "columns")},
    {"gather", FORCE("take", "elements") SMALL_PANELS},
    {"gather", FORCE("take", "staged"), .hint = LAST_DIM},
    {"gather", FORCE("take", "panels") LITTLE_LOCAL},
    {"gather", FORCE("take", "offsets") "take.block = 100"},
    {"gather", FORCE("take", "bricks") REORDERING},
    {"gather", FORCE("take", "staged_bricks") LITTLE_LOCAL},
    {"gather_backward", FORCE("accumulate", "owner")},
    {"gather_backward", FORCE("accumulate", "bricks") SMALL_TABLES ATOMICS},
    {"gather_backward", FORCE("accumulate", "bins") IN_TEAMS LITTLE_LOCAL},
    {"gather_backward", FORCE("accumulate", "table") LITTLE_LOCAL CROWDED, .hint = LAST_DIM},
    {"gather_backward", FORCE("accumulate", "grouped") SMALL_BUCKETS CROWDED,
     .deterministic = true},
    {"index_add", FORCE("accumulate", "atomic") "accumulate.scatter_bytes = 256"},
    {"index_add", .strategy = "group.bands",
     .tuning = "accumulate.strategy = grouped\n" LITTLE_LOCAL REORDERING ATOMICS},
    /* A line is cut into chunks only while the device has groups to spare. */
    {"index_add", .strategy = "accumulate.merge",
     .tuning = "accumulate.strategy = table\nlaunch.groups_per_unit = 64\n" SMALL_TABLES,
     .hint = FEW_DESTINATIONS},
    {"index_add", FORCE("accumulate", "table") SMALL_TABLES, .deterministic = true},
    {"index_add", FORCE("accumulate", "grouped") SMALL_BUCKETS, .hint = SHARED_INDEX},
    {"index_add", FORCE("accumulate", "sparse") SMALL_BUCKETS},
    {"index_add", FORCE("accumulate", "tiles") "accumulate.tile_columns = 8"},
    {"index_add", .strategy = "accumulate", .tuning = "accumulate.small_elements = 100"},
    {"repeat_interleave_tensor", .strategy = "take", .tuning = ""},
    {"repeat_interleave_tensor", .strategy = "take.fused",
     .tuning = "expand.fused_block = 4096\n" SMALL_RUNS},
    {"repeat_indices", FORCE("expand", "staged") SMALL_RUNS},
    {"repeat_indices", FORCE("expand", "serial") SMALL_RUNS},
    {"repeat_indices", .strategy = "expand.few", .tuning = "expand.few_outputs = 65535"},
    {"cat", .strategy = "map", .tuning = REORDERING},
    {"cat", .strategy = "map.join", .tuning = IN_EIGHTS},
    {"index_copy", .strategy = "accumulate.put_rows", .tuning = "accumulate.strategy = atomic",
     .hint = SHARED_INDEX},
    {"index_copy", .strategy = "map.inlay", .tuning = INLAYS, .deterministic = true},
    {"index_fill", .strategy = "accumulate", .tuning = ""},
    {"index_fill", .strategy = "map.inlay", .tuning = INLAYS ALONE},
    {"slice_scatter", .strategy = "map", .tuning = ""},
    {"slice_scatter", .strategy = "map.inlay", .tuning = INLAYS IN_TEAMS},
    {"scatter", FORCE("accumulate", "atomic")},
    {"scatter", FORCE("accumulate", "bricks")},
    {"scatter", FORCE("accumulate", "bins") IN_TEAMS LITTLE_LOCAL},
    {"scatter", FORCE("accumulate", "table"), .deterministic = true},
    {"scatter", .strategy = ANY_SMALL_CALL, .tuning = SMALL_CALLS, .deterministic = true},
    {"scatter", FORCE("accumulate", "grouped"), .deterministic = true},
    {"scatter_reduce", FORCE("accumulate", "atomic")},
    {"scatter_reduce", FORCE("accumulate", "bins") IN_TEAMS},
    {"scatter_reduce", FORCE("accumulate", "table") SMALL_TABLES},
    {"scatter_reduce", FORCE("accumulate", "grouped") SMALL_BUCKETS, .hint = SHARED_INDEX},
    {"scatter_reduce", .strategy = "group.leaders",
     .tuning = "accumulate.small_elements = 0\naccumulate.sparse_ratio = 1\n"
               "accumulate.scarce_ratio = 1\naccumulate.compact_ratio = 1\n"
               "map.reorder_elements = 0\n",
     .run = try_scatter_mean, .dtypes = CLGI_NUMBERS},
    {"gather_sum", .strategy = "group.tiles", .tuning = IN_TEAMS BINNING},
    {"gather_sum", .strategy = "group.bins",
     .tuning = IN_TEAMS BINNING SHORT_CHUNKS "accumulate.tile_entries = 0"},
    {"gather_sum", .strategy = "edges.chunks",
     .tuning = ALONE SHORT_CHUNKS "accumulate.binned_entries = 0"},
    {"gather_sum", .strategy = "edges.stacks", .tuning = SHORT_CHUNKS},
    {"gather_dot", .strategy = "take.dots", .tuning = ""},
    {"gather_dot", .strategy = "take", .tuning = IN_TEAMS "launch.max_groups = 3"},
    {"embedding_bag", .strategy = "edges.chunks", .tuning = SHORT_CHUNKS},
    {"embedding_bag", .strategy = "bags.numbers", .tuning = IN_TEAMS CROWDED SHORT_CHUNKS},
    {"unfold_backward", .strategy = "fold.windows", .tuning = ""},
    {"where", .strategy = "pointwise", .tuning = REORDERING},
    {"add", FORCE("pointwise", "packs") IN_EIGHTS},
    {"add", FORCE("pointwise", "spans") SHORT_SPANS ALONE},
    {"add", FORCE("pointwise", "boxes") IN_TEAMS SMALL_BOXES, .hint = TRANSPOSED},
    {"masked_fill", .strategy = "pointwise", .tuning = ""},
    {"arange", .strategy = "pointwise", .tuning = ""},
    {"lt", FORCE("pointwise", "packs"), .hint = SHORT_ROWS},
    {"tril", FORCE("pointwise", "packs")},
    {"gelu", .strategy = "pointwise", .tuning = "pointwise.rough = on"},
    {"fused", .strategy = "pointwise.list", .tuning = SHORT_SPANS, .run = try_fused,
     .dtypes = CLGI_NUMBERS, .computes = true},
    {"adamw_step", .strategy = "pointwise.list", .tuning = IN_TEAMS, .run = try_adamw_step,
     .dtypes = CLGI_FLOATS, .computes = true},
    {"nonzero", .strategy = "expand", .tuning = SMALL_RUNS CROWDED},
    {"nonzero_static", .strategy = "expand", .tuning = SMALL_RUNS},
    {"nonzero_static", .strategy = "expand.masked.serial", .tuning = SMALL_RUNS ALONE},
    {"masked_scatter", .strategy = "expand", .tuning = SMALL_RUNS},
    {"masked_scatter", .strategy = "expand.masked.serial", .tuning = SMALL_RUNS ALONE},
    {"pad", FORCE("map", "rows")},
    {"pad", FORCE("map", "flat")},
    {"pad", FORCE("map", "boxes") SMALL_BOXES ALONE},
    {"pad", .strategy = "map", .tuning = IN_TEAMS REORDERING, .hint = TRANSPOSED},
    {"pad_backward", .strategy = "fold", .tuning = "", .dtypes = CLGI_FLOATS},
    {"pad_backward", FORCE("fold", "columns"), .dtypes = CLGI_FLOATS},
    {"sum", FORCE("reduce", "rows") IN_WIDE_TEAMS, .hint = LAST_DIM},
    {"sum", FORCE("reduce", "columns") IN_TEAMS EAGER_CHUNKS, .hint = ALIGNED_PACKS},
    {"sum", FORCE("reduce", "elements") IN_EIGHTS},
    {"sum", FORCE("reduce", "spans") SHORT_REDUCTIONS},
    {"max", FORCE("reduce", "rows") IN_WIDE_TEAMS EAGER_CHUNKS, .hint = LAST_DIM},
    {"max", FORCE("reduce", "columns") IN_TEAMS, .hint = ALIGNED_PACKS},
    {"max", FORCE("reduce", "spans") SHORT_REDUCTIONS LITTLE_LOCAL},
    {"var_mean", .strategy = "reduce.partials",
     .tuning =
         "reduce.strategy = elements\nlaunch.handover = launches\n" IN_WIDE_TEAMS EAGER_CHUNKS},
    {"var_mean", FORCE("reduce", "columns") IN_WIDE_TEAMS EAGER_CHUNKS, .hint = ALIGNED_PACKS},
    {"argmin", FORCE("reduce", "rows") IN_WIDE_TEAMS EAGER_CHUNKS, .hint = LAST_DIM},
    {"batch_norm_backward", FORCE("reduce", "elements") IN_TEAMS EAGER_CHUNKS},
    {"batch_norm_backward", FORCE("reduce", "spans") SHORT_REDUCTIONS},
    {"equal", FORCE("reduce", "rows") IN_WIDE_TEAMS},
    {"softmax", FORCE("rows", "held")},
    {"softmax", FORCE("rows", "staged") IN_TEAMS, .hint = LAST_DIM},
    {"softmax", .strategy = "rows.summaries", .tuning = ROWS_IN_CHUNKS},
    {"log_softmax", FORCE("rows", "held") BEYOND_THE_USUAL_GROUP, .hint = LAST_DIM},
    {"log_softmax", FORCE("rows", "streamed") CROWDED},
    {"softmax_backward", FORCE("rows", "staged") IN_TEAMS, .hint = FEW_DESTINATIONS},
    {"layer_norm", FORCE("rows", "held")},
    {"layer_norm", .strategy = "rows.summaries", .tuning = ROWS_IN_CHUNKS},
    {"layer_norm_backward", .strategy = "rows.batches", .tuning = ""},
    {"layer_norm_backward", .strategy = "rows.summaries", .tuning = ROWS_IN_CHUNKS},
    {"cross_entropy", .strategy = "rows.losses", .tuning = ""},
    {"cross_entropy", .strategy = "rows.summaries", .tuning = ROWS_IN_CHUNKS},
    {"cross_entropy_backward", FORCE("rows", "streamed") "rows.chunk = 16"},
    {"rotary_embedding", .strategy = "rotary.rows", .tuning = ""},
    {"rotary_qkv", .strategy = "rotary.qkv", .tuning = CROWDED "rotary.items = 3"},
    {"scaled_dot_product_attention", FORCE("attention", "tiled") IN_TEAMS SMALL_TILES},
    {"scaled_dot_product_attention", FORCE("attention", "serial")},
    {"scaled_dot_product_attention", FORCE("attention", "decode") IN_WIDE_TEAMS CACHE_IN_CHUNKS,
     .hint = SHORT_ROWS},
    {"scaled_dot_product_attention", .strategy = "attention.merge",
     .tuning = "attention.strategy = serial_decode\n" CACHE_IN_CHUNKS, .hint = SHORT_ROWS},
    {"scaled_dot_product_attention", .strategy = "attention", .tuning = CACHE_IN_CHUNKS,
     .hint = SHORT_ROWS},
    {"scaled_dot_product_attention_backward", FORCE("attention", "tiled") IN_TEAMS SMALL_TILES},
    {"scaled_dot_product_attention_backward", FORCE("attention", "serial")},
    {"scaled_dot_product_attention", ON_TENSOR_CORES("attention", "wgmma") "launch.max_groups = 2"},
    {"scaled_dot_product_attention", ON_TENSOR_CORES("attention", "mma") "launch.max_groups = 2"},
    {"scaled_dot_product_attention_backward", ON_TENSOR_CORES("attention", "wgmma")},
    {"scaled_dot_product_attention_backward", ON_TENSOR_CORES("attention", "mma")},
    {"dropout", .strategy = "random", .tuning = CROWDED "random.items = 3"},
    {"sort", FORCE("sort", "merge")},
    {"sort", .strategy = "sort.place", .tuning = "sort.strategy = radix\n" SMALL_PASSES CROWDED},
    {"topk", FORCE("sort", "merge")},
    {"topk", FORCE("sort", "tournament") IN_TEAMS "sort.merge_items = 5"},
    {"topk", .strategy = "sort.merge", .tuning = "sort.strategy = tournament\n" SMALL_PASSES ALONE},
    {"topk", .strategy = "sort.sift",
     .tuning = "sort.strategy = select\n" SMALL_PASSES LITTLE_LOCAL},
    {"argsort", .strategy = "sort.place", .tuning = "sort.strategy = radix\n" SMALL_PASSES ALONE},
    {"median_dim", FORCE("sort", "select") SMALL_PASSES},
    {"matmul", FORCE("matmul", "tiles")},
    {"matmul", FORCE("matmul", "blocks") SMALL_TASKS},
    {"matmul", ON_TENSOR_CORES("matmul", "wgmma")},
    {"baddbmm",
     ON_TENSOR_CORES(
         "matmul",
         "wgmma") "matmul.tile_rows = 128\nmatmul.tile_columns = 192\nlaunch.max_groups = 2"},
    {"mm", ON_TENSOR_CORES("matmul", "wgmma") "matmul.parts = 2"},
    {"bmm", ON_TENSOR_CORES("matmul", "mma") "matmul.parts = 3"},
    {"addmm", ON_TENSOR_CORES("matmul", "mma") CROWDED},
    {"addmm", FORCE("matmul", "tiles") IN_TEAMS "matmul.parts = 3"},
    {"addmm", FORCE("matmul", "blocks") LITTLE_LOCAL "memory.vector_bytes = 16\nmatmul.parts = 2"},
    {"linear", FORCE("matmul", "dots") IN_TEAMS},
    {"linear", FORCE("matmul", "serial") SMALL_TASKS},
    {"baddbmm", FORCE("matmul", "elements") IN_EIGHTS},
    {"baddbmm", FORCE("matmul", "columns") IN_TEAMS},
    {"bmm", FORCE("matmul", "elements")},
    {"addmv", .strategy = "matmul.parts",
     .tuning = SHORT_ROUNDS "matmul.parts = 40\nlaunch.handover = launches\n"},
    {"mv", FORCE("matmul", "columns") SHORT_ROUNDS "matmul.parts = 5"},
};

/* Takes from the operator table what the row leaves out. */
static check_case completed(check_case row) {
    static void (*const references[])(trial *) = {REFERENCES};
    const clgi_operator *op = clgi_find_operator(row.name);
    if (op) {
        row.run = row.run ? row.run : references[op - clgi_operators];
        row.dtypes = row.dtypes == CLGI_ALL_DTYPES ? op->dtypes : row.dtypes;
        row.computes |= op->computes;
    }
    return row;
}

static check_case plain_case(const clgi_operator *op) {
    check_case c = {.name = op->name, .tuning = SMALL_RUNS, .plain = true};
    snprintf(c.strategy, sizeof c.strategy, "%.*s", (int)strcspn(op->engines, " "), op->engines);
    return c;
}

/* Small calls take other strategies than any of the above. */
static check_case small_case(const char *name, clgi_dtypes dtypes) {
    return (check_case){
        .name = name, .strategy = ANY_SMALL_CALL, .tuning = SMALL_CALLS, .dtypes = dtypes};
}

/* `name` is NULL for the rows that are no operator's. */
static void add_rows(check_case *cases, int *count, const char *name) {
    for (int i = 0; i < CLGI_COUNT(rows); i++)
        if (name ? strcmp(rows[i].name, name) == 0 : !clgi_find_operator(rows[i].name))
            cases[(*count)++] = completed(rows[i]);
}

check_case *list_cases(int *count) {
    check_case *cases =
        allocate(sizeof *cases * (size_t)(CLGI_COUNT(rows) + 2 * clgi_operator_count));
    *count = 0;
    for (const clgi_operator *op = clgi_operators; op < clgi_operators + clgi_operator_count;
         op++) {
        int before = *count;
        add_rows(cases, count, op->name);
        /* One program per formula is enough, since all share the engine's strategies. */
        if (*count == before && strcmp(op->engines, "pointwise") != 0)
            cases[(*count)++] = completed(plain_case(op));
        clgi_dtypes dtypes = *count > before ? cases[before].dtypes : op->dtypes;
        cases[(*count)++] = completed(small_case(op->name, dtypes));
    }
    add_rows(cases, count, NULL);
    return cases;
}
