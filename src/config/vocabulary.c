/* Nothing is ever taken out of these lists. A parameter or a choice is retired by removing it from
 * its set of parameters alone, and files that hold it then go on opening. */
#include "config/vocabulary.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *choices[12]; /* none for a number */
} word;

/* Nothing is added here either: it is what programs linked with release 0.1.0 can read. */
static const word first_release[] = {
    {"device.float64", {"off", "auto"}},
    {"device.atomics64", {"off", "auto"}},
    {"device.wave"},
    {"device.wave_query"},
    {"launch.walk", {"interleaved", "contiguous"}},
    {"launch.group_size"},
    {"launch.max_waves"},
    {"launch.groups_per_unit"},
    {"launch.max_groups"},
    {"launch.offsets", {"auto", "wide"}},
    {"memory.vector_bytes"},
    {"memory.index_lanes"},
    {"memory.local_bytes"},
    {"memory.cache_bytes"},
    {"memory.stream_bytes"},
    {"memory.align_packs"},
    {"map.strategy", {"auto", "rows", "flat", "tiles", "overlap"}},
    {"map.items"},
    {"map.short_row_packs"},
    {"map.tile_size"},
    {"take.strategy", {"auto", "rows", "elements", "staged", "offsets", "panels"}},
    {"take.items"},
    {"take.stage_min_columns"},
    {"take.panel_min_bytes"},
    {"take.block"},
    {"take.offsets_bytes"},
    {"fold.strategy", {"auto", "rows", "flat"}},
    {"fold.items"},
    {"fold.short_row_packs"},
    {"accumulate.strategy", {"auto", "atomic", "owner", "table", "grouped", "sparse", "tiles"}},
    {"accumulate.items"},
    {"accumulate.small_elements"},
    {"accumulate.grouped_min_bytes"},
    {"accumulate.sparse_ratio"},
    {"accumulate.table_bytes"},
    {"accumulate.table_rereads"},
    {"accumulate.table_min_elements"},
    {"accumulate.table_chunk"},
    {"accumulate.owner_min_lines"},
    {"accumulate.atomics", {"off", "on"}},
    {"accumulate.group_chunk"},
    {"accumulate.rows_ahead"},
    {"accumulate.sort_bits"},
    {"accumulate.sort_tile"},
    {"accumulate.tile_groups"},
    {"accumulate.tile_columns"},
    {"scan.strategy", {"auto", "chunks", "lines"}},
    {"scan.chunk"},
    {"scan.lines_min"},
    {"expand.strategy", {"staged", "serial"}},
    {"expand.tile"},
    {"expand.mask_tile"},
    {"expand.piece"},
    {"expand.window"},
    {"expand.fused_block"},
    {NULL},
};

/* A parameter of the first release stands here again if it gains a choice. */
static const word added_later[] = {
    {"accumulate.binned_entries"},
    {"accumulate.tile_entries"},
    {"accumulate.edges_ahead"},
    {"device.generation"},
    {"device.generation_query"},
    {"launch.failures", {"events", "waits"}},
    {"launch.flush", {"off", "on"}},
    {"launch.handover", {"launches", "fences"}},
    {"launch.ranks", {"auto", "any"}},
    {"launch.reads", {"blocking", "pinned"}},
    {"launch.small_call_elements"},
    {"launch.sure_group_size"},
    {"launch.store", {"compiled", "launched"}},
    {"map.strategy", {"boxes", "squares", "strands"}},
    {"map.box_size"},
    {"map.box_columns"},
    {"map.reorder_elements"},
    {"take.strategy", {"bricks", "staged_bricks", "columns"}},
    {"take.brick_columns"},
    {"fold.strategy", {"columns"}},
    {"accumulate.strategy", {"bricks", "bins", "inlay"}},
    {"accumulate.atomic_row_elements"},
    {"accumulate.bin_run"},
    {"accumulate.brick_elements"},
    {"accumulate.brick_min_columns"},
    {"accumulate.compact_ratio"},
    {"accumulate.scarce_ratio"},
    {"accumulate.scatter_bytes"},
    {"accumulate.banded_entries"},
    {"scan.strategy", {"bricks", "serial"}},
    {"expand.few_outputs"},
    {"pointwise.strategy", {"auto", "general", "packs", "spans", "boxes"}},
    {"pointwise.item_bytes"},
    {"pointwise.group_size"},
    {"pointwise.box_elements"},
    {"pointwise.task_elements"},
    {"pointwise.rough", {"off", "on"}},
    {"random.items"},
    {"rotary.items"},
    {"reduce.strategy", {"auto", "rows", "columns", "elements", "spans"}},
    {"reduce.column_terms"},
    {"reduce.member_packs"},
    {"reduce.member_bytes"},
    {"reduce.strip_bytes"},
    {"reduce.rounds"},
    {"reduce.launch_steps"},
    {"reduce.task_elements"},
    {"attention.strategy",
     {"auto", "tiled", "serial", "decode", "serial_decode", "mma_decode", "mma", "wgmma"}},
    {"attention.group_size"},
    {"attention.item_sums"},
    {"attention.tile"},
    {"attention.depth"},
    {"attention.decode_queries"},
    {"attention.ahead"},
    {"attention.chunk"},
    {"attention.groups_per_unit"},
    {"search.items"},
    {"search.table_copies"},
    {"search.atomic_units"},
    {"sort.strategy", {"auto", "merge", "tournament", "select", "radix"}},
    {"sort.merge_items"},
    {"sort.merge_line"},
    {"sort.keep_ratio"},
    {"sort.select_elements"},
    {"sort.digit_bits"},
    {"sort.radix_items"},
    {"sort.chunk"},
    {"sort.summed_chunks"},
    {"sort.scanned_set"},
    {"rows.strategy", {"auto", "held", "staged", "streamed"}},
    {"rows.group_size"},
    {"rows.team_size"},
    {"rows.items"},
    {"rows.most_items"},
    {"rows.chunk"},
    {"rows.launch_blocks"},
    {"rows.batch_members"},
    {"device.tensor_cores", {"off", "mma", "wgmma"}},
    {"matmul.strategy",
     {"auto", "dots", "columns", "tiles", "serial", "blocks", "mma", "wgmma", "elements"}},
    {"matmul.few_rows"},
    {"matmul.core_rows"},
    {"matmul.item_sums"},
    {"matmul.slab_depth"},
    {"matmul.tile_rows"},
    {"matmul.tile_columns"},
    {"matmul.parts"},
    {"matmul.group_size"},
    {"matmul.loads_ahead"},
    {"matmul.member_packs"},
    {"matmul.strip_bytes"},
    {"matmul.block_depth"},
    {"matmul.task_products"},
    {"matmul.tiny_elements"},
    {"matmul.launch_time"},
    {NULL},
};

static bool has_choice(const word *known, const char *value) {
    for (const char *const *choice = known->choices; *choice; choice++)
        if (clgi_same_text(*choice, value))
            return true;
    return !known->choices[0];
}

static bool is_among(const word *words, const char *name, const char *value) {
    size_t length = strlen(name);
    for (const word *known = words; known->name; known++) {
        if (strcmp(known->name, name) == 0)
            return !value || has_choice(known, value);
        if (!value && strncmp(known->name, name, length) == 0 && known->name[length] == '.')
            return true;
    }
    return false;
}

clgi_known_since clgi_look_up_word(const char *name, const char *value) {
    if (is_among(first_release, name, value))
        return CLGI_IN_FIRST_RELEASE;
    return is_among(added_later, name, value) ? CLGI_ADDED_LATER : CLGI_NEVER_KNOWN;
}
