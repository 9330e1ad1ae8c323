/* The product for a CPU. One work-item takes a tile, whose sums stay in local memory. It stages a
 * block of `left` there, and then `right` one narrow panel at a time, which fits the nearest cache.
 * Each strip of the block's rows meets the panel in registers. Staging widens the elements and
 * takes any strides, so one program serves every layout. */
#include "matmul/local_tile.cl"

/* A strip takes twelve vectors. Without AVX-512, so many registers have 32 bytes at most. */
#if VECTOR_BYTES == 64 && defined(__AVX512F__)
#define REGISTER_BYTES 64
#else
#define REGISTER_BYTES (VECTOR_BYTES < 32 ? VECTOR_BYTES : 32)
#endif
#if REGISTER_BYTES == 64 && OUT_BYTES < 8
#define REGISTER_LANES 16
#elif REGISTER_BYTES >= (OUT_BYTES < 8 ? 32 : 64)
#define REGISTER_LANES 8
#else
#define REGISTER_LANES 4
#endif
typedef JOIN(SUM_T, REGISTER_LANES) vector_t;
#define PANEL_COLUMNS (2 * REGISTER_LANES)

/* Each round parts the even lanes from the odd ones. */
INLINE void transpose(sums_t square[PACK]) {
    FOR_UNROLLED (round, 3) {
        sums_t parted[PACK];
        FOR_UNROLLED (i, PACK / 2) {
            sums_t a = square[2 * i], b = square[2 * i + 1];
            parted[i] = (sums_t)(a.s0, a.s2, a.s4, a.s6, b.s0, b.s2, b.s4, b.s6);
            parted[PACK / 2 + i] = (sums_t)(a.s1, a.s3, a.s5, a.s7, b.s1, b.s3, b.s5, b.s7);
        }
        FOR_EACH_LANE (i)
            square[i] = parted[i];
    }
}

/* to[y * pitch + x] = from[y * y_stride + x * x_stride]. What lies `ahead` is prefetched. */
static void stage(local sum_t *to, int pitch, global const OUT_T *from, offset_t y_stride,
                  offset_t x_stride, int height, int width, offset_t ahead) {
    int packed_width = x_stride == 1 || y_stride == 1 ? width / PACK * PACK : 0;
    int packed_height = x_stride == 1 ? height : height / PACK * PACK;
    if (x_stride == 1) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < packed_width; x += PACK) {
                global const OUT_T *pack = from + y * y_stride + x;
                PREFETCH(pack + ahead);
                *(local sums_t *)(to + y * pitch + x) = widen_pack(load_pack(pack));
            }
        }
    }
    for (int x = 0; x < packed_width && x_stride != 1; x += PACK) {
        for (int y = 0; y < packed_height; y += PACK) {
            sums_t square[PACK];
            FOR_EACH_LANE (i) {
                global const OUT_T *pack = from + (x + i) * x_stride + y;
                PREFETCH(pack + ahead);
                square[i] = widen_pack(load_pack(pack));
            }
            transpose(square);
            FOR_EACH_LANE (i)
                *(local sums_t *)(to + (y + i) * pitch + x) = square[i];
        }
    }
    for (int y = packed_width == width ? packed_height : 0; y < height; y++)
        for (int x = y < packed_height ? packed_width : 0; x < width; x++)
            to[y * pitch + x] = widen(from[y * y_stride + x * x_stride]);
}

/* Adds the product of a strip and a panel to their sums. */
INLINE void multiply_strip(local sum_t *sums, int sums_pitch, local const sum_t *strip,
                           int strip_pitch, local const vector_t *panel, int depth) {
    vector_t held[CLGI_STRIP_ROWS][2];
    FOR_UNROLLED (r, CLGI_STRIP_ROWS)
        held[r][0] = held[r][1] = 0;
    _Pragma("unroll 4") for (offset_t k = 0; k < depth; k++) {
        FOR_UNROLLED (r, CLGI_STRIP_ROWS) {
            sum_t factor = strip[r * strip_pitch + k];
            held[r][0] += factor * panel[2 * k];
            held[r][1] += factor * panel[2 * k + 1];
        }
    }
    FOR_UNROLLED (r, CLGI_STRIP_ROWS)
        FOR_UNROLLED (i, 2)
            ((local vector_t *)(sums + r * sums_pitch))[i] += held[r][i];
}

KERNEL void matmul_blocks(PRODUCT_PARAMETERS, local vector_t *memory) {
    int pitch = args.tile_columns, block_depth = args.block_depth;
    local sum_t *panel = (local sum_t *)memory, *sums = panel + block_depth * PANEL_COLUMNS;
    local sum_t *block = sums + args.tile_rows * pitch;
    FOR_OWN_TASKS (task, args.tasks) {
        DECLARE_SHARE(share, task);
        int rows = min(args.rows - share.row, args.tile_rows);
        int columns = min(args.columns - share.column, args.tile_columns);
        int padded_rows = (rows + CLGI_STRIP_ROWS - 1) / CLGI_STRIP_ROWS * CLGI_STRIP_ROWS;
        clear(sums, padded_rows * pitch);
        clear(block + rows * block_depth, (padded_rows - rows) * block_depth);
        for (offset_t at = share.first; at < share.end; at += block_depth) {
            int depth = min(share.end - at, (offset_t)block_depth);
            stage(block, block_depth, share.left + position_in(&args.left, share.row, at),
                  args.left.row, args.left.column, rows, depth, PACK * args.left.row);
            for (int c = 0; c < columns; c += PANEL_COLUMNS) {
                int width = min(columns - c, PANEL_COLUMNS);
                bool is_last = c + PANEL_COLUMNS >= columns;
                if (width < PANEL_COLUMNS)
                    clear(panel, depth * PANEL_COLUMNS);
                stage(panel, PANEL_COLUMNS,
                      share.right + position_in(&args.right, share.column + c, at),
                      args.right.column, args.right.row, depth, width,
                      is_last ? position_in(&args.right, -c, depth)
                              : position_in(&args.right, PANEL_COLUMNS, 0));
                for (int r = 0; r < rows; r += CLGI_STRIP_ROWS)
                    multiply_strip(sums + r * pitch + c, pitch, block + r * block_depth,
                                   block_depth, (local vector_t *)panel, depth);
            }
        }
        end_tile(&share, &args, sums, rows, columns);
    }
}
