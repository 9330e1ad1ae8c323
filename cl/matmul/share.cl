/* What all kernels of a product have in common: finding a task's share, and ending its sums. */
#pragma once

#include "lib/convert_packs.cl"
#include "matmul/args.h"

/* `extra` is what else a kernel needs: its tickets, or room for its tensor maps. */
#define PRODUCT_PARAMETERS                                                                         \
    global OUT_T *out, global const OUT_T *in, global const OUT_T *left,                           \
        global const OUT_T *right, global sum_t *parts, global uint *extra,                        \
        const clgi_matmul_args args

#define FOR_UNROLLED(i, count)                                                                     \
    UNROLL                                                                                         \
    for (int i = 0; i < (count); i++)

/* The tasks of a work-item that needs no others. Alone in its group, as on a CPU, it takes ones
 * that follow each other, so that threads share few cache lines. */
#define OWN_TASKS(tasks) (((tasks) + (long)get_num_groups(0) - 1) / (long)get_num_groups(0))
#if GROUP == 1
#define FOR_OWN_TASKS(task, tasks)                                                                 \
    for (offset_t task = get_group_id(0) * OWN_TASKS(tasks),                                       \
                  end_ = min(task + OWN_TASKS(tasks), tasks);                                      \
         task < end_; task++)
#else
#define FOR_OWN_TASKS(task, tasks)                                                                 \
    for (offset_t task = get_global_id(0); task < (tasks); task += get_global_size(0))
#endif

typedef struct {
    global OUT_T *out; /* these are the task's matrices */
    global const OUT_T *in, *left, *right;
    global sum_t *part;
    offset_t batch[2];    /* their position */
    offset_t tile;        /* its number among the tiles of all matrices */
    offset_t row, column; /* where the tile starts */
    offset_t first, end;  /* its part of the depth */
} share_t;

INLINE long start_of(const clgi_matrix *matrix, const share_t *share) {
    return matrix->offset + share->batch[0] * (offset_t)matrix->batch[0] +
           share->batch[1] * (offset_t)matrix->batch[1];
}

INLINE void locate_task(share_t *share, const clgi_matmul_args *args, offset_t task,
                        global sum_t *parts) {
    offset_t tile = peel_by(&task, args->tiles.value, args->tiles.reciprocal);
    offset_t part = peel_by(&task, args->parts.value, args->parts.reciprocal);
    share->tile = task * (offset_t)args->tiles.value + tile;
    share->part = parts + (part * args->batches + task) * args->rows * args->part_pitch;
    share->batch[0] = peel_by(&task, args->inner_batch.value, args->inner_batch.reciprocal);
    share->batch[1] = task;
    share->first = part * (offset_t)args->part_depth;
    share->end = min(share->first + (offset_t)args->part_depth, (offset_t)args->depth);

    offset_t in_band = peel_by(&tile, args->band_tiles.value, args->band_tiles.reciprocal);
    offset_t top = tile * CLGI_BAND_TILES;
    offset_t height = min((offset_t)args->tiles_down - top, (offset_t)CLGI_BAND_TILES);
    offset_t across = height > 1 ? in_band / height : in_band;
    share->row = (top + in_band - across * height) * (offset_t)args->tile_rows;
    share->column = across * (offset_t)args->tile_columns;
}

/* Declares the share of a task, in a kernel that has PRODUCT_PARAMETERS. */
#define DECLARE_SHARE(share, task)                                                                 \
    share_t share;                                                                                 \
    locate_task(&share, &args, task, parts);                                                       \
    share.out = out + start_of(&args.out, &share);                                                 \
    share.in = in + start_of(&args.in, &share);                                                    \
    share.left = left + start_of(&args.left, &share);                                              \
    share.right = right + start_of(&args.right, &share)

INLINE offset_t position_in(const clgi_matrix *matrix, offset_t row, offset_t column) {
    return row * (offset_t)matrix->row + column * (offset_t)matrix->column;
}

INLINE sum_t sum_from_bits(ulong bits) {
#if OUT_BYTES == 8
    return as_double(bits);
#else
    return as_float((uint)bits);
#endif
}

/* Packs are aligned, unless the kernel defines PACKS_AT_ANY_ADDRESS. */
INLINE out_pack load_pack(global const OUT_T *from) {
#ifdef PACKS_AT_ANY_ADDRESS
    out_lanes lanes = {.vector = LOAD_UNALIGNED(OUT_T, from)};
    return lanes.pack;
#else
    return *(global const out_pack *)from;
#endif
}

INLINE void store_pack(global OUT_T *to, out_pack pack) {
#ifdef PACKS_AT_ANY_ADDRESS
    out_lanes lanes = {.pack = pack};
    STORE_UNALIGNED(OUT_T, lanes.vector, to);
#else
    *(global out_pack *)to = pack;
#endif
}

typedef union {
    sums_t vector;
    sum_t lane[PACK];
} sum_lanes;

/* Writes the result that a sum over the whole depth gives. */
INLINE void write_result(const share_t *share, const clgi_matmul_args *args, offset_t row,
                         offset_t column, sum_t sum) {
    sum *= sum_from_bits(args->alpha);
    if (args->adds)
        sum += sum_from_bits(args->beta) * widen(share->in[position_in(&args->in, row, column)]);
    share->out[position_in(&args->out, row, column)] = narrow(sum);
}

/* The same for a whole pack, if the arguments say `ends_in_packs`. */
INLINE void write_results(const clgi_matmul_args *args, global OUT_T *out, global const OUT_T *in,
                          sums_t sums) {
    sums *= sum_from_bits(args->alpha);
    if (args->adds)
        sums += sum_from_bits(args->beta) * widen_pack(load_pack(in));
    store_pack(out, narrow_pack(sums));
}

INLINE bool is_inside(const clgi_matmul_args *args, offset_t row, offset_t column) {
    return row < (offset_t)args->rows && column < (offset_t)args->columns;
}

INLINE global sum_t *part_at(const share_t *share, const clgi_matmul_args *args, offset_t row,
                             offset_t column) {
    return share->part + (row * (offset_t)args->part_pitch + column);
}

/* Ends a pack of the task's sums, at any position: those beyond the matrix are dropped. */
INLINE void end_pack(const share_t *share, const clgi_matmul_args *args, offset_t row,
                     offset_t column, sums_t sums) {
    if (!is_inside(args, row, column))
        return;
    if (args->parts.value > 1) {
        /* Adding 0 makes a copy. Stored as they are, the sums would have to lie in neighbouring
         * registers all along, which costs NVIDIA's GPUs up to a tenth of their speed. */
        *(global sums_t *)part_at(share, args, row, column) = sums + 0;
    } else if (args->ends_in_packs && column + PACK <= (offset_t)args->columns) {
        write_results(args, share->out + position_in(&args->out, row, column),
                      share->in + position_in(&args->in, row, column), sums);
    } else {
        sum_lanes lanes = {.vector = sums};
        FOR_EACH_LANE (lane)
            if (column + lane < (offset_t)args->columns)
                write_result(share, args, row, column + lane, lanes.lane[lane]);
    }
}
