/* The product on the tensor cores of compute capability 8.0 and later. Each of four warps takes a
 * quarter of the tile. The factors are copied to local memory as they lie, in slabs of SLAB_DEPTH,
 * and STAGES - 1 slabs are on their way while one is multiplied. */
#include "nvidia/matmul/pairs.cl"

enum {
    SLAB_DEPTH = 32,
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
                      offset_t end) {
    if (transposed)
        copy_lines(slab, factor + (at * (offset_t)strides->column + row), strides->column,
                   SLAB_DEPTH, tile_rows, end - at, rows - row);
    else
        copy_lines(slab, factor + (row * (offset_t)strides->row + at), strides->row, tile_rows,
                   SLAB_DEPTH, rows - row, end - at);
}

INLINE void copy_slabs(uint stage, const share_t *share, const clgi_matmul_args *args,
                       offset_t at) {
    if (at < share->end) {
        copy_slab(stage, TILE_ROWS, LEFT_TRANSPOSED, share->left, &args->left, share->row,
                  args->rows, at, share->end);
        copy_slab(stage + LEFT_BYTES, TILE_COLUMNS, RIGHT_TRANSPOSED, share->right, &args->right,
                  share->column, args->columns, at, share->end);
    }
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

KERNEL void matmul_mma(PRODUCT_PARAMETERS) {
    local uint4 memory[STAGES * STAGE_BYTES / 16] __attribute__((aligned(1024)));
    uint stages = address_of(memory);
    int top = WARP % 2 * (TILE_ROWS / 2), side = WARP / 2 * (TILE_COLUMNS / 2);
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        FOR_UNROLLED (s, STAGES - 1)
            copy_slabs(stages + s * STAGE_BYTES, &share, &args, share.first + s * SLAB_DEPTH);
        float sums[SQUARES_DOWN][2 * SQUARES_ACROSS][4] = {{{0}}};
        uint turn = 0, free_turn = STAGES - 1;
        for (offset_t at = share.first; at < share.end; at += SLAB_DEPTH) {
            WAIT_FOR_COPIES(STAGES - 2);
            sync_group();
            uint stage = stages + turn * STAGE_BYTES;
            FOR_UNROLLED (k, SLAB_DEPTH / 16) {
                uint lefts[SQUARES_DOWN][4], rights[SQUARES_ACROSS][4];
                FOR_UNROLLED (r, SQUARES_DOWN)
                    load_square(lefts[r], stage, TILE_ROWS, LEFT_TRANSPOSED, top + 16 * r, 16 * k);
                FOR_UNROLLED (c, SQUARES_ACROSS)
                    load_square(rights[c], stage + LEFT_BYTES, TILE_COLUMNS, RIGHT_TRANSPOSED,
                                side + 16 * c, 16 * k);
                if (k == 0)
                    copy_slabs(stages + free_turn * STAGE_BYTES, &share, &args,
                               at + (STAGES - 1) * SLAB_DEPTH);
                FOR_UNROLLED (r, SQUARES_DOWN)
                    FOR_UNROLLED (c, 2 * SQUARES_ACROSS)
                        multiply_in_warp(sums[r][c], lefts[r], rights[c / 2][c % 2],
                                         rights[c / 2][c % 2 + 2]);
            }
            free_turn = turn;
            turn = turn == STAGES - 1 ? 0 : turn + 1;
        }
        FOR_UNROLLED (r, SQUARES_DOWN)
            FOR_UNROLLED (c, 2 * SQUARES_ACROSS)
                end_fragments(&share, &args, share.row + top + 16 * r, share.column + side + 8 * c,
                              sums[r][c]);
        sync_group();
    }
}
