/* The product on the tensor cores of compute capability 9.0. There is one group for each compute
 * unit, and it takes task after task. Its last warp only keeps the copy engine ahead, by up to
 * STAGES slabs, and so loads the next tile while this one ends. Each warp group before it
 * multiplies 64 of the tile's rows. A stage has one gate that opens when it is full, and one when
 * it is free again. */
#include "nvidia/lib/tensor_maps.cl"
#include "nvidia/lib/warp_group.cl"
#include "nvidia/matmul/pairs.cl"

/* The copy engine is slow to make zeros for rows beyond a factor, and their sums are dropped
 * anyway. So each factor has a second map, with a shorter box, for its last tile. Warp n makes map
 * n, so there can be no more maps than the smallest group's five warps. */
enum { LEFT_MAP, LAST_LEFT_MAP, RIGHT_MAP, LAST_RIGHT_MAP, OUT_MAP, MAPS = CLGI_WGMMA_MAPS };
enum {
    SLAB_DEPTH = CLGI_WGMMA_DEPTH,
    WARPS = TILE_ROWS / 16, /* that multiply */
    SUMS = TILE_COLUMNS / 2,
    SQUARE_BYTES = SLAB_DEPTH * BOX_ROW_BYTES,
    LEFT_BYTES = TILE_ROWS * BOX_ROW_BYTES,
    STAGE_BYTES = (TILE_ROWS + TILE_COLUMNS) * BOX_ROW_BYTES,
    RESULT_BYTES = 16 * BOX_ROW_BYTES, /* a warp has two such boxes, which take turns */
    /* Where each thing starts in local memory, after the stages. */
    RESULTS = STAGES * STAGE_BYTES,
    DRAFTS = RESULTS + TILE_ROWS * CLGI_WGMMA_RESULT_ROW_BYTES,
    FULL_GATES = DRAFTS + MAPS * MAP_BYTES,
    FREE_GATES = FULL_GATES + STAGES * GATE_BYTES,
    MEMORY_BYTES = FREE_GATES + STAGES * GATE_BYTES,
};

typedef struct {
    uint stage, parity;
} turn_t;

INLINE void take_next(turn_t *turn) {
    turn->parity ^= turn->stage == STAGES - 1;
    turn->stage = turn->stage == STAGES - 1 ? 0 : turn->stage + 1;
}

INLINE void map_matrix(global uchar *maps, uint memory, int number, global const OUT_T *buffer,
                       const clgi_matrix *matrix, const clgi_matmul_args *args, long rows,
                       long columns, bool transposed, uint box_rows) {
    long inner = args->inner_batch.value;
    long outer = divide(args->batches, inner, args->inner_batch.reciprocal);
    make_map(maps + number * MAP_BYTES, memory + DRAFTS + number * MAP_BYTES,
             buffer + matrix->offset,
             (long4)(transposed ? rows : columns, transposed ? columns : rows, inner, outer),
             (long3)(transposed ? matrix->column : matrix->row, matrix->batch[0], matrix->batch[1]),
             transposed ? SLAB_DEPTH : box_rows);
}

INLINE int4 position_in_map(const clgi_matrix *matrix, const share_t *share, int x, int y) {
    return (int4)(x, y, matrix->batch[0] ? (int)share->batch[0] : 0,
                  matrix->batch[1] ? (int)share->batch[1] : 0);
}

/* What is copied of a tile that has `rows`: a transposed factor's squares, or another's rows. */
INLINE uint slab_bytes(bool transposed, int rows) {
    return transposed ? (rows + BOX_COLUMNS - 1) / BOX_COLUMNS * SQUARE_BYTES
                      : rows * BOX_ROW_BYTES;
}

/* `map` is the first of the factor's two. */
INLINE void load_slab(uint slab, global const uchar *map, const clgi_matrix *factor,
                      const share_t *share, int tile_rows, bool transposed, int row, int rows,
                      int at, uint gate) {
    if (!transposed) {
        load_box(slab, map + (rows < tile_rows ? MAP_BYTES : 0),
                 position_in_map(factor, share, at, row), gate);
        return;
    }
    FOR_UNROLLED (i, tile_rows / BOX_COLUMNS)
        if (i * BOX_COLUMNS < rows)
            load_box(slab + i * SQUARE_BYTES, map,
                     position_in_map(factor, share, row + i * BOX_COLUMNS, at), gate);
}

INLINE void load_slabs(uint memory, global const uchar *maps, const share_t *share,
                       const clgi_matmul_args *args, turn_t *turn) {
    int rows = min((int)(args->rows - share->row), TILE_ROWS);
    int columns = min((int)(args->columns - share->column), TILE_COLUMNS);
    uint bytes = slab_bytes(LEFT_TRANSPOSED, rows) + slab_bytes(RIGHT_TRANSPOSED, columns);
    _Pragma("unroll 1") for (int at = share->first; at < share->end; at += SLAB_DEPTH) {
        uint stage = memory + turn->stage * STAGE_BYTES;
        uint full = memory + FULL_GATES + turn->stage * GATE_BYTES;
        wait_at(memory + FREE_GATES + turn->stage * GATE_BYTES, turn->parity ^ 1);
        arrive_expecting(full, bytes);
        load_slab(stage + LEFT_BYTES, maps + RIGHT_MAP * MAP_BYTES, &args->right, share,
                  TILE_COLUMNS, RIGHT_TRANSPOSED, share->column, columns, at, full);
        load_slab(stage, maps + LEFT_MAP * MAP_BYTES, &args->left, share, TILE_ROWS,
                  LEFT_TRANSPOSED, share->row, rows, at, full);
        take_next(turn);
    }
}

INLINE void free_stage(uint memory, uint stage) {
    if (LANE == 0)
        arrive_at(memory + FREE_GATES + stage * GATE_BYTES);
}

/* A slab's products start before those of the one before have ended. */
INLINE void multiply_slabs(float sums[SUMS], uint memory, int depth, turn_t *turn) {
    uint before = 0;
    PIN_SUMS(sums, SUMS);
    _Pragma("unroll 1") for (int at = 0; at < depth; at += SLAB_DEPTH) {
        uint stage = memory + turn->stage * STAGE_BYTES;
        wait_at(memory + FULL_GATES + turn->stage * GATE_BYTES, turn->parity);
        begin_products();
        FOR_UNROLLED (k, SLAB_DEPTH / 16) {
            ulong lefts = describe_factor(stage + WARP / 4 * SQUARE_BYTES, 16 * k, LEFT_TRANSPOSED,
                                          SQUARE_BYTES);
            ulong rights =
                describe_factor(stage + LEFT_BYTES, 16 * k, RIGHT_TRANSPOSED, SQUARE_BYTES);
            START_PRODUCT(TILE_COLUMNS, sums, lefts, LEFT_TRANSPOSED, rights, RIGHT_TRANSPOSED);
        }
        commit_products();
        WAIT_FOR_PRODUCTS(1);
        if (at > 0)
            free_stage(memory, before);
        before = turn->stage;
        take_next(turn);
    }
    WAIT_FOR_PRODUCTS(0);
    PIN_SUMS(sums, SUMS);
    free_stage(memory, before);
}

/* The copy engine stores the warp's 16 rows, box by box, while the warp goes on. */
INLINE void store_in_boxes(const float sums[SUMS], uint memory, global const uchar *maps,
                           const share_t *share, const clgi_matmul_args *args, uint *stored) {
    offset_t top = share->row + (int)WARP * 16;
    FOR_UNROLLED (b, TILE_COLUMNS / BOX_COLUMNS) {
        offset_t side = share->column + b * BOX_COLUMNS;
        uint box = memory + RESULTS + (WARP * 2 + (*stored)++ % 2) * RESULT_BYTES, pairs[16];
        FOR_UNROLLED (i, 16)
            pairs[i] =
                pair_of_results(share, args, top + (int)(LANE / 4) + i % 2 * 8,
                                side + (int)(LANE % 4 * 2) + i / 2 * 8, sums + 32 * b + 2 * i);
        if (LANE == 0)
            WAIT_FOR_STORES(1);
        sync_warp();
        FOR_UNROLLED (i, 4)
            store_matrices(box + swizzled(LANE % 16, 2 * i + LANE / 16, 8), pairs[4 * i],
                           pairs[4 * i + 1], pairs[4 * i + 2], pairs[4 * i + 3]);
        publish_local_memory();
        sync_warp();
        if (LANE == 0)
            store_box(maps + OUT_MAP * MAP_BYTES, position_in_map(&args->out, share, side, top),
                      box);
    }
}

KERNEL void matmul_wgmma(PRODUCT_PARAMETERS) {
    local uint4 local_memory[MEMORY_BYTES / 16] __attribute__((aligned(1024)));
    uint memory = address_of(local_memory);
    global uchar *maps = (global uchar *)extra + get_group_id(0) * (MAPS * MAP_BYTES);
    int last_rows = (uint)args.rows % TILE_ROWS, last_columns = (uint)args.columns % TILE_COLUMNS;
    if (WARP == LEFT_MAP || (WARP == LAST_LEFT_MAP && !LEFT_TRANSPOSED && last_rows))
        map_matrix(maps, memory, WARP, left, &args.left, &args, args.rows, args.depth,
                   LEFT_TRANSPOSED, WARP == LEFT_MAP ? TILE_ROWS : last_rows);
    if (WARP == RIGHT_MAP || (WARP == LAST_RIGHT_MAP && !RIGHT_TRANSPOSED && last_columns))
        map_matrix(maps, memory, WARP, right, &args.right, &args, args.columns, args.depth,
                   RIGHT_TRANSPOSED, WARP == RIGHT_MAP ? TILE_COLUMNS : last_columns);
    if (WARP == OUT_MAP && ENDING == CLGI_END_IN_PAIRS)
        map_matrix(maps, memory, OUT_MAP, out, &args.out, &args, args.rows, args.columns, false,
                   16);
    if (WARP == WARPS && LANE < STAGES) {
        make_gate(memory + FULL_GATES + LANE * GATE_BYTES, 1);
        make_gate(memory + FREE_GATES + LANE * GATE_BYTES, WARPS);
        publish_local_memory();
    }
    sync_group();

    turn_t turn = {0, 0};
    if (WARP == WARPS) {
        if (LANE == 0) {
            FOR_EACH_TASK (task, args.tasks) {
                DECLARE_SHARE(share, task);
                load_slabs(memory, maps, &share, &args, &turn);
            }
        }
        return;
    }
    uint stored = 0;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        float sums[SUMS] = {0};
        multiply_slabs(sums, memory, share.end - share.first, &turn);
        if (ENDING == CLGI_END_IN_PAIRS)
            store_in_boxes(sums, memory, maps, &share, &args, &stored);
        else
            FOR_UNROLLED (c, TILE_COLUMNS / 8)
                end_fragments(&share, &args, share.row + (int)WARP * 16, share.column + 8 * c,
                              sums + 4 * c);
    }
    if (ENDING == CLGI_END_IN_PAIRS && LANE == 0)
        WAIT_FOR_STORES(0);
}
