/* The backend table: every number and choice that differs between devices.
 * backends/generic/backend.ini sets each one and says what it means. */
#ifndef CLG_RUNTIME_PARAMETERS_H
#define CLG_RUNTIME_PARAMETERS_H

#include "runtime/device.h"
#include "runtime/ini.h"

#include <clgems/context.h>

/* Each list is in the order of its parameter's choices. */
enum { CLG_AUTO = 0 };
enum { CLG_FAILURES_IN_EVENTS, CLG_FAILURES_IN_WAITS };
enum { CLG_MAP_ROWS = 1, CLG_MAP_FLAT, CLG_MAP_TILES, CLG_MAP_OVERLAP };
enum { CLG_FOLD_ROWS = 1, CLG_FOLD_FLAT };
enum { CLG_TAKE_ROWS = 1, CLG_TAKE_ELEMENTS, CLG_TAKE_STAGED, CLG_TAKE_OFFSETS, CLG_TAKE_PANELS };
enum {
    CLG_ACCUMULATE_ATOMIC = 1,
    CLG_ACCUMULATE_OWNER,
    CLG_ACCUMULATE_TABLE,
    CLG_ACCUMULATE_GROUPED,
    CLG_ACCUMULATE_SPARSE,
    CLG_ACCUMULATE_TILES
};
enum { CLG_SCAN_CHUNKS = 1, CLG_SCAN_LINES };
enum { CLG_EXPAND_STAGED, CLG_EXPAND_SERIAL };

typedef struct {
    struct {
        int64_t float64, atomics64, wave, wave_query;
    } device;
    struct {
        int64_t walk; /* 1 if contiguous */
        int64_t group_size, max_waves, groups_per_unit, max_groups;
        int64_t offsets; /* 1 if always wide */
        int64_t failures, flush;
    } launch;
    struct {
        int64_t vector_bytes, index_lanes, local_bytes, cache_bytes, stream_bytes, align_packs;
    } memory;
    struct {
        int64_t strategy, items, short_row_packs, tile_size;
    } map;
    struct {
        int64_t strategy, items, stage_min_columns, panel_min_bytes, block, offsets_bytes;
    } take;
    struct {
        int64_t strategy, items, short_row_packs;
    } fold;
    struct {
        int64_t strategy, items, small_elements, grouped_min_bytes, sparse_ratio;
        int64_t table_bytes, table_rereads, table_min_elements, table_chunk;
        int64_t owner_min_lines, atomics, group_chunk, rows_ahead, sort_bits, sort_tile;
        int64_t tile_groups, tile_columns;
    } accumulate;
    struct {
        int64_t strategy, chunk, lines_min;
    } scan;
    struct {
        int64_t strategy, tile, mask_tile, piece, window, fused_block;
    } expand;
} clg_parameters;

enum { CLG_PARAMETER_COUNT = sizeof(clg_parameters) / sizeof(int64_t) };

/* The values, and where each came from. */
typedef struct {
    clg_parameters values;
    char origins[CLG_PARAMETER_COUNT][sizeof((clg_parameter *)0)->origin];
} clg_table;

/* Whether this is the header of a section of parameters, or a parameter's line with a number or
 * one of its choices. */
bool clg_table_knows(const clg_ini_entry *entry);

/* Takes a parameter's line or a section's header. */
clg_status clg_table_set(clg_table *table, const clg_ini_entry *entry);

/* Takes back what a backend says of its vendor's own driver, for a device under another one. */
void clg_table_distrust_driver(clg_table *table);

/* Lowers whatever asks more than the device has. */
void clg_table_clamp(clg_table *table, const clg_device *device);

void clg_table_describe(const clg_table *table, int number, clg_parameter *parameter);

#endif
