/* The product for any GPU. A group takes a tile, and each member ITEM_ROWS by ITEM_COLUMNS of its
 * sums, in registers. The factors pass through local memory in slabs of SLAB_DEPTH, with their rows
 * side by side, so that one read gives a member four rows. While one slab is multiplied, the next
 * is on its way.
 *
 * A pack has four lanes. A factor IN_PACKS is loaded by them: they are four rows if it is
 * TRANSPOSED, and otherwise four columns. Any other factor is loaded by elements, with any strides.
 * Its lanes go the other way, so that neighbouring members still read neighbouring elements. */
#include "matmul/share.cl"

#define MEMBERS_ACROSS (TILE_COLUMNS / ITEM_COLUMNS)
#define MEMBERS_DOWN (TILE_ROWS / ITEM_ROWS)
/* Members that run together cover a patch of this width, so they read few different packs. */
#define PATCH (MEMBERS_ACROSS < 8 ? MEMBERS_ACROSS : 8)

/* In packs. One more sends the columns of a slab to different banks. */
#define PITCH(rows) ((rows) / PACK + ((rows) >= 32))
#define SLAB_PACKS(rows) ((rows)*SLAB_DEPTH / PACK)
#define LOADS(rows) ((SLAB_PACKS(rows) + GROUP - 1) / GROUP)
#define MOST_LOADS LOADS(TILE_ROWS > TILE_COLUMNS ? TILE_ROWS : TILE_COLUMNS)

/* A factor on its way. The first three fields are constants. */
typedef struct {
    int tile_rows;
    bool transposed, in_packs;
    global const OUT_T *slab; /* the next one's first element */
    offset_t row_stride, column_stride;
    int last_row; /* later ones stand for this one: their sums are dropped */
    out_pack loaded[MOST_LOADS];
} factor_t;

INLINE void open_factor(factor_t *factor, int tile_rows, bool transposed, bool in_packs,
                        global const OUT_T *matrix, const clgi_matrix *strides, offset_t row,
                        offset_t rows, offset_t column) {
    factor->tile_rows = tile_rows;
    factor->transposed = transposed;
    factor->in_packs = in_packs;
    factor->slab = matrix + position_in(strides, row, column);
    factor->row_stride = in_packs && transposed ? 1 : strides->row;
    factor->column_stride = in_packs && !transposed ? 1 : strides->column;
    factor->last_row = min(rows - row, (offset_t)tile_rows) - (in_packs && transposed ? PACK : 1);
}

INLINE bool lanes_are_rows(const factor_t *factor) {
    return factor->transposed == factor->in_packs;
}

/* The row and column in the slab of this member's pack number `load`; false if it has none. */
INLINE bool find_pack(const factor_t *factor, int load, int *row, int *column) {
    uint number = load * GROUP + MEMBER;
    uint height = lanes_are_rows(factor) ? PACK : 1, width = PACK / height;
    uint down = factor->tile_rows / height, across = SLAB_DEPTH / width;
    *row = (factor->transposed ? number % down : number / across) * height;
    *column = (factor->transposed ? number / down : number % across) * width;
    return load < LOADS(factor->tile_rows) &&
           (SLAB_PACKS(factor->tile_rows) % GROUP == 0 || number < SLAB_PACKS(factor->tile_rows));
}

INLINE global const OUT_T *address_in_slab(const factor_t *factor, int row, int column) {
    return factor->slab +
           (min(row, factor->last_row) * factor->row_stride + column * factor->column_stride);
}

/* Starts to load a slab that has `depth` columns, and zeros after those. */
INLINE void load_slab(factor_t *factor, int depth) {
    FOR_UNROLLED (load, MOST_LOADS) {
        int row, column;
        if (!find_pack(factor, load, &row, &column))
            continue;
        if (factor->in_packs) {
            bool exists = depth == SLAB_DEPTH || column < depth;
            factor->loaded[load] = exists ? load_pack(address_in_slab(factor, row, column)) : 0;
            continue;
        }
        OUT_T elements[PACK];
        FOR_EACH_LANE (lane) {
            int r = row + (lanes_are_rows(factor) ? lane : 0);
            int c = column + (lanes_are_rows(factor) ? 0 : lane);
            elements[lane] = depth == SLAB_DEPTH || c < depth ? *address_in_slab(factor, r, c) : 0;
        }
        factor->loaded[load] = pack_lanes(elements);
    }
    factor->slab += depth * factor->column_stride;
}

INLINE void stage_slab(local sums_t *slab, const factor_t *factor) {
    int pitch = PITCH(factor->tile_rows);
    FOR_UNROLLED (load, MOST_LOADS) {
        int row, column;
        if (!find_pack(factor, load, &row, &column))
            continue;
        sum_lanes lanes = {.vector = widen_pack(factor->loaded[load])};
        if (lanes_are_rows(factor))
            slab[column * pitch + row / PACK] = lanes.vector;
        else
            FOR_EACH_LANE (lane)
                ((local sum_t *)(slab + (column + lane) * pitch))[row] = lanes.lane[lane];
    }
}

/* A member's packs lie apart, with those of the other members between them. It goes to and fro
 * along its rows, so that each product shares a factor with the one before. */
INLINE void multiply_slabs(sum_lanes sums[ITEM_ROWS][ITEM_COLUMNS / PACK],
                           local const sums_t *lefts, local const sums_t *rights) {
    FOR_UNROLLED (k, SLAB_DEPTH) {
        sum_lanes columns[ITEM_COLUMNS / PACK];
        FOR_UNROLLED (c, ITEM_COLUMNS / PACK)
            columns[c].vector = rights[k * PITCH(TILE_COLUMNS) + c * MEMBERS_ACROSS];
        FOR_UNROLLED (r, ITEM_ROWS / PACK) {
            sum_lanes rows = {.vector = lefts[k * PITCH(TILE_ROWS) + r * MEMBERS_DOWN]};
            FOR_EACH_LANE (lane) {
                FOR_UNROLLED (step, ITEM_COLUMNS) {
                    int c = lane % 2 ? ITEM_COLUMNS - 1 - step : step;
                    sums[r * PACK + lane][c / PACK].lane[c % PACK] +=
                        rows.lane[lane] * columns[c / PACK].lane[c % PACK];
                }
            }
        }
    }
}

KERNEL void matmul_tiles(PRODUCT_PARAMETERS) {
    local sums_t left_slabs[2][SLAB_DEPTH * PITCH(TILE_ROWS)];
    local sums_t right_slabs[2][SLAB_DEPTH * PITCH(TILE_COLUMNS)];
    uint member = MEMBER, down = member / PATCH % MEMBERS_DOWN;
    uint across = member % PATCH + member / (PATCH * MEMBERS_DOWN) * PATCH;
    FOR_EACH_TASK (task, args.tasks) {
        DECLARE_SHARE(share, task);
        factor_t a, b;
        open_factor(&a, TILE_ROWS, LEFT_TRANSPOSED, LEFT_IN_PACKS, share.left, &args.left,
                    share.row, args.rows, share.first);
        open_factor(&b, TILE_COLUMNS, RIGHT_TRANSPOSED, RIGHT_IN_PACKS, share.right, &args.right,
                    share.column, args.columns, share.first);
        /* The ragged slab comes first, so that the loop has only whole ones to load. */
        offset_t later_slabs = (share.end - share.first - 1) / SLAB_DEPTH;
        int ragged = share.end - share.first - later_slabs * SLAB_DEPTH;
        load_slab(&a, ragged);
        load_slab(&b, ragged);

        sum_lanes sums[ITEM_ROWS][ITEM_COLUMNS / PACK];
        FOR_UNROLLED (r, ITEM_ROWS)
            FOR_UNROLLED (c, ITEM_COLUMNS / PACK)
                sums[r][c].vector = 0;
        for (; later_slabs >= 0; later_slabs--) {
            int turn = later_slabs & 1;
            stage_slab(left_slabs[turn], &a);
            stage_slab(right_slabs[turn], &b);
            sync_group();
            if (later_slabs > 0) {
                load_slab(&a, SLAB_DEPTH);
                load_slab(&b, SLAB_DEPTH);
            }
            multiply_slabs(sums, left_slabs[turn] + down, right_slabs[turn] + across);
        }
        FOR_UNROLLED (r, ITEM_ROWS)
            FOR_UNROLLED (c, ITEM_COLUMNS / PACK)
                end_pack(&share, &args,
                         share.row + (int)(down + r / PACK * MEMBERS_DOWN) * PACK + r % PACK,
                         share.column + (int)(across + c * MEMBERS_ACROSS) * PACK,
                         sums[r][c].vector);
        sync_group();
    }
}
