/* As held.cl, for short rows that are not whole aligned packs. A work-group moves a tile of rows,
 * which is one stretch of memory, between there and local memory in aligned vectors. Its teams take
 * their elements singly from that copy. OUT, IN and OTHER have one dtype and one layout. */
#include "rows/steps.cl"

typedef uint4 vector_t;
#define VECTOR_LANES (16 / IN_BYTES)
/* A tile starts as far into its first vector as it does in global memory. */
#define TILE_VECTORS ((WANTED_TEAMS * BLOCK_COLUMNS + VECTOR_LANES - 1) / VECTOR_LANES + 1)
#define ROUNDS ((TILE_VECTORS + GROUP - 2) / GROUP)

typedef union {
    vector_t vector[TILE_VECTORS];
    IN_T element[TILE_VECTORS * VECTOR_LANES];
} tile_t;

/* The elements of a tile, and among them those of whole vectors. */
typedef struct {
    int first, end, first_vector, end_vector;
} extent_t;

/* The few elements before and after the whole vectors. Returns -1 for a number beyond those. */
INLINE int loose_element(const extent_t *extent, int number) {
    int at =
        number < VECTOR_LANES ? number : extent->end_vector * VECTOR_LANES + number - VECTOR_LANES;
    bool is_loose = (number < VECTOR_LANES) == (at < extent->first_vector * VECTOR_LANES);
    return is_loose && at >= extent->first && at < extent->end ? at : -1;
}

INLINE void fill_tile(local tile_t *tile, global const IN_T *from, const extent_t *extent) {
    vector_t vectors[ROUNDS];
    UNROLL
    for (int i = 0; i < ROUNDS; i++) {
        int at = extent->first_vector + i * GROUP + MEMBER;
        vectors[i] = at < extent->end_vector ? ((global const vector_t *)from)[at] : 0;
    }
    FOR_GROUP (number, 2 * VECTOR_LANES) {
        int at = loose_element(extent, number);
        if (at >= 0)
            tile->element[at] = from[at];
    }
    UNROLL
    for (int i = 0; i < ROUNDS; i++) {
        int at = extent->first_vector + i * GROUP + MEMBER;
        if (at < extent->end_vector)
            tile->vector[at] = vectors[i];
    }
}

INLINE void empty_tile(global IN_T *to, local const tile_t *tile, const extent_t *extent) {
    UNROLL
    for (int i = 0; i < ROUNDS; i++) {
        int at = extent->first_vector + i * GROUP + MEMBER;
        if (at < extent->end_vector)
            ((global vector_t *)to)[at] = tile->vector[at];
    }
    FOR_GROUP (number, 2 * VECTOR_LANES) {
        int at = loose_element(extent, number);
        if (at >= 0)
            to[at] = tile->element[at];
    }
}

/* Elements as the bits that a block holds, and back. */
#if IN_BYTES == 2
#define HELD(element) as_float((uint)(element))
#define ELEMENT(bits) (ushort) as_uint(bits)
#else
#define HELD(element) (element)
#define ELEMENT(bits) (bits)
#endif

KERNEL void rows_staged(JOB_PARAMETERS) {
    local R slots[TEAM_SLOTS];
    local tile_t tiles[OTHER_DTYPE == NO_DTYPE ? 1 : 2];
    local tile_t *xs = tiles, *ys = tiles + (OTHER_DTYPE != NO_DTYPE);
    const job_t job = JOB;
    const offset_t rows = args.rows, tile_rows = args.tile_rows, length = grid.axis[0].size;
    FOR_EACH_TASK (task, grid.tasks) {
        offset_t first_row = task * tile_rows, own_rows = min(rows - first_row, tile_rows);
        extent_t extent = {.first = (grid.offset[IN] + first_row * length) % VECTOR_LANES};
        extent.end = extent.first + own_rows * length;
        extent.first_vector = extent.first > 0;
        extent.end_vector = extent.end / VECTOR_LANES;
        long origin = first_row * length - extent.first;
        global const IN_T *from = (global const IN_T *)in + grid.offset[IN] + origin;
        fill_tile(xs, from, &extent);
        if (OTHER_DTYPE != NO_DTYPE)
            fill_tile(ys, (global const IN_T *)other + grid.offset[OTHER] + origin, &extent);
        sync_group();

        UNROLL
        for (int turn = 0; turn < WANTED_TEAMS / TEAMS; turn++) {
            int team = turn * TEAMS + TEAM_NUMBER;
            row_t row;
            block_t block;
            state_t state;
            find_row(&row, &job, &grid, &args, team < own_rows ? first_row + team : rows);
            begin(&state, &row, &job, &args);
            place_block(&block, &row, 0, length);
            int step = row.step[IN], start = (int)(row.at - origin) + block.first * step;
            FOR_EACH_ITEM (i) {
                if (holds(&block, i))
                    block.x[i] = HELD(xs->element[start + i * TEAM * step]);
                if (OTHER_DTYPE != NO_DTYPE && holds(&block, i))
                    block.y[i] = HELD(ys->element[start + i * TEAM * step]);
            }
            settle_row(&state, &block, &row, &job, &args, slots);
            FOR_EACH_ITEM (i) {
                if (!WRITES || !row.exists || !works_on(&block, i))
                    continue;
                V y = result(&state, &row, working_column(&block, i), x_of(&block, i),
                             y_of(&block, i));
                store_sum(&block, &row, i);
                if (holds(&block, i))
                    xs->element[start + i * TEAM * step] = ELEMENT(narrowed(y, IN_DTYPE));
            }
        }
        sync_group();
        if (WRITES)
            empty_tile((global IN_T *)out + grid.offset[OUT] + origin, xs, &extent);
        sync_group();
    }
}
