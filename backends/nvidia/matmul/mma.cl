/* The product on the tensor cores of compute capability 8.0 and later. Each of four warps takes a
 * quarter of the tile. The factors are copied to local memory as they lie, in slabs of SLAB_DEPTH,
 * and the later ones of STAGES slabs are on their way while one is multiplied. */
#include "nvidia/matmul/pairs.cl"

enum {
    SLAB_DEPTH = CLGI_MMA_DEPTH,
    LEFT_BYTES = TILE_ROWS * SLAB_DEPTH * 2,
    STAGE_BYTES = (TILE_ROWS + TILE_COLUMNS) * SLAB_DEPTH * 2,
    /* A warp's quarter, in squares of 16. */
    SQUARES_DOWN = TILE_ROWS / 32,
    SQUARES_ACROSS = TILE_COLUMNS / 32,
};

/* Starts to copy a slab that has `lines` rows in memory, of `width` elements, `stride` apart. Only
 * so many of each exist, and the rest become zeros. */
INLINE void copy_lines(uint slab, global const OUT_T *from, offset_t stride, int lines, int width,
                       offset_t existing_lines, offset_t existing_width) {
    uint packs = width / 8, pack = (uint)MEMBER % packs;
    uint bytes = 2 * clamp(existing_width - (int)pack * 8, (offset_t)0, (offset_t)8);
    FOR_UNROLLED (i, lines * width / 8 / GROUP) {
        int line = i * (GROUP / packs) + (uint)MEMBER / packs;
        start_copy(slab + swizzled(line, pack, packs), from + (line * stride + (int)pack * 8),
                   line < existing_lines ? bytes : 0);
    }
}

INLINE void copy_slab(uint slab, int tile_rows, bool transposed, global const OUT_T *factor,
                      const clgi_matrix *strides, offset_t row, offset_t rows, offset_t at,
                      offset_t depth) {
    if (transposed)
        copy_lines(slab, factor + row + at * (offset_t)strides->column, strides->column, SLAB_DEPTH,
                   tile_rows, depth, rows - row);
    else
        copy_lines(slab, factor + row * (offset_t)strides->row + at, strides->row, tile_rows,
                   SLAB_DEPTH, rows - row, depth);
}

INLINE void copy_both(uint stage, const share_t *share, const clgi_matmul_args *args, offset_t at,
                      offset_t depth) {
    copy_slab(stage, TILE_ROWS, LEFT_TRANSPOSED, share->left, &args->left, share->row, args->rows,
              at, depth);
    copy_slab(stage + LEFT_BYTES, TILE_COLUMNS, RIGHT_TRANSPOSED, share->right, &args->right,
              share->column, args->columns, at, depth);
}

/* A constant depth leaves less to work out for each whole slab. */
INLINE void copy_slabs(uint stage, const share_t *share, const clgi_matmul_args *args,
                       offset_t at) {
    if (at + SLAB_DEPTH <= share->end)
        copy_both(stage, share, args, at, SLAB_DEPTH);
    else if (at < share->end)
        copy_both(stage, share, args, at, share->end - at);
    commit_copies();
}

/* The square at this position of a slab, as multiply_in_warp takes its left factor. */
INLINE void load_square(uint fragments[4], uint slab, int tile_rows, bool transposed, uint row,
                        uint column) {
    uint offset = transposed ? swizzled(column + LANE / 16 * 8 + LANE % 8, row / 8 + LANE / 8 % 2,
                                        tile_rows / 8)
                             : swizzled(row + LANE % 16, column / 8 + LANE / 16, SLAB_DEPTH / 8);
    load_matrices(fragments, slab + offset, transposed);
}

/* What a warp multiplies for 16 of the depth. */
typedef struct {
    uint lefts[SQUARES_DOWN][4], rights[SQUARES_ACROSS][4];
} squares_t;

#define TOP (WARP % 2 * (TILE_ROWS / 2))
#define SIDE (WARP / 2 * (TILE_COLUMNS / 2))

INLINE void load_squares(squares_t *squares, uint stage, uint column) {
    FOR_UNROLLED (r, SQUARES_DOWN)
        load_square(squares->lefts[r], stage, TILE_ROWS, LEFT_TRANSPOSED, TOP + 16 * r, column);
    FOR_UNROLLED (c, SQUARES_ACROSS)
        load_square(squares->rights[c], stage + LEFT_BYTES, TILE_COLUMNS, RIGHT_TRANSPOSED,
                    SIDE + 16 * c, column);
}

INLINE void multiply_squares(float sums[SQUARES_DOWN][2 * SQUARES_ACROSS][4],
                             const squares_t *squares) {
    FOR_UNROLLED (r, SQUARES_DOWN)
        FOR_UNROLLED (c, 2 * SQUARES_ACROSS)
            multiply_in_warp(sums[r][c], squares->lefts[r], squares->rights[c / 2][c % 2],
                             squares->rights[c / 2][c % 2 + 2]);
}

KERNEL void matmul_mma(PRODUCT_PARAMETERS) {
    local uint4 memory[STAGES * STAGE_BYTES / 16] __attribute__((aligned(1024)));
    uint stages = address_of(memory);
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        FOR_UNROLLED (s, STAGES)
            copy_slabs(stages + s * STAGE_BYTES, &share, &args, share.first + s * SLAB_DEPTH);
        float sums[SQUARES_DOWN][2 * SQUARES_ACROSS][4] = {{{0}}};
        /* Each half of a slab is loaded while the half before it is multiplied. */
        squares_t first, second;
        uint stage = stages;
        WAIT_FOR_COPIES(STAGES - 1);
        sync_group();
        load_squares(&first, stage, 0);
        _Pragma("unroll 1") for (offset_t at = share.first; at < share.end; at += SLAB_DEPTH) {
            load_squares(&second, stage, 16);
            multiply_squares(sums, &first);
            WAIT_FOR_COPIES(STAGES - 2);
            sync_group();
            uint freed = stage;
            stage = stage == stages + (STAGES - 1) * STAGE_BYTES ? stages : stage + STAGE_BYTES;
            load_squares(&first, stage, 0);
            copy_slabs(freed, &share, &args, at + STAGES * SLAB_DEPTH);
            multiply_squares(sums, &second);
        }
        FOR_UNROLLED (r, SQUARES_DOWN)
            FOR_UNROLLED (c, 2 * SQUARES_ACROSS)
                end_fragments(&share, &args, share.row + (int)TOP + 16 * r,
                              share.column + (int)SIDE + 8 * c, sums[r][c]);
        sync_group();
    }
}
