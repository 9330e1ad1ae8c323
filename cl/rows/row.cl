/* One row in all the operands, or with ACROSS one pack of rows. Axis 0 of the grid runs along the
 * rows. Every pack's elements are neighbours in memory; with STRIDED, packs have one lane and the
 * operands any strides. */
#pragma once

#include "lib/grid.cl"
#include "rows/args.h"
#include "rows/memory.cl"

/* The host names no dtype for an operand that is absent. SUM has that of IN, and SHIFT, SCALE
 * and TOTAL hold T. These four and OUT may turn out to be absent at run time: their buffers are
 * then NULL.
 */
#ifndef OTHER_DTYPE
#define OTHER_DTYPE NO_DTYPE
#endif
#ifndef WEIGHT_DTYPE
#define WEIGHT_DTYPE NO_DTYPE
#endif
#ifndef BIAS_DTYPE
#define BIAS_DTYPE NO_DTYPE
#endif
#ifndef LOSS_DTYPE
#define LOSS_DTYPE NO_DTYPE
#endif
#ifndef TARGET_DTYPE
#define TARGET_DTYPE NO_DTYPE
#endif

/* The parameters of every kernel that walks rows, and the job that they make. */
#define JOB_PARAMETERS                                                                             \
    global uchar *out, global uchar *in, global uchar *other, global uchar *sum,                   \
        global uchar *weight, global uchar *bias, global uchar *shift, global uchar *scale,        \
        global uchar *loss, global uchar *target, global uchar *total, global R *summaries,        \
        global T *weight_sums, global T *bias_sums, global clgi_fault *fault, grid_t grid,         \
        clgi_rows_args args
#define JOB                                                                                        \
    {                                                                                              \
        .buffer = {out, in, other, sum, weight, bias, shift, scale, loss, target, total},          \
        .column_sums = {weight_sums, bias_sums}, .fault = fault                                    \
    }

typedef struct {
    global uchar *buffer[OPERANDS];
    global T *column_sums[2]; /* each NULL, or a row for each batch */
    global clgi_fault *fault;
} job_t;

typedef struct {
    global uchar *start[OPERANDS];
    offset_t step[OPERANDS], side[OPERANDS]; /* to the next column; to the next row */
    offset_t at, length;                     /* `at` is its place in IN */
    int count;   /* of the pack's rows that exist; if none does, `start` is that of the first row */
    bool exists; /* any does */
    bool tidy;   /* the packs in hand are known to be whole and aligned */
    T number;    /* the operation's */
} row_t;

INLINE int dtype_of(int operand) {
    return operand == OUT                    ? OUT_DTYPE
           : operand == IN || operand == SUM ? IN_DTYPE
           : operand == OTHER                ? OTHER_DTYPE
           : operand == WEIGHT               ? WEIGHT_DTYPE
           : operand == BIAS                 ? BIAS_DTYPE
           : operand == LOSS                 ? LOSS_DTYPE
           : operand == TARGET               ? TARGET_DTYPE
                                             : WORKING;
}

INLINE void find_row(row_t *row, const job_t *job, const grid_t *grid, const clgi_rows_args *args,
                     offset_t number) {
    row->exists = number < (offset_t)args->rows;
    number = row->exists ? number : 0;
    offset_t first = peel(&number, args->abreast) * PACK_ROWS;
    row->exists &= !ACROSS || first < grid->axis[1].size;
    first = row->exists ? first : 0;
    row->count = (int)min(grid->axis[1].size - first, (offset_t)PACK_ROWS);
    row->tidy = false;
    row->length = grid->axis[0].size;
    row->number = value_of(args->number, WORKING);

    place_t place = locate_from(grid, 2, number);
    row->at = place.at[IN] + first * grid->axis[1].stride[IN];
    UNROLL
    for (int k = 0; k < OPERANDS; k++) {
        row->step[k] = ACROSS || STRIDED ? grid->axis[0].stride[k] : 1;
        row->side[k] = grid->axis[1].stride[k];
        long at = grid->offset[k] + (place.at[k] + first * row->side[k]);
        row->start[k] = job->buffer[k] + at * width_of(dtype_of(k));
    }
    ANCHOR(row->start[OUT]);
    ANCHOR(row->start[IN]);
    ANCHOR(row->start[OTHER]);
    ANCHOR(row->start[WEIGHT]);
    ANCHOR(row->start[BIAS]);
}

INLINE bool is_given(const row_t *row, int operand) {
    return row->start[operand] != 0;
}

/* The bits of an operand's pack. */
INLINE V load_column(const row_t *row, int operand, offset_t column) {
    int dtype = dtype_of(operand);
    if (!ACROSS || PACK == 1)
        return load_pack(row->start[operand], dtype, column * row->step[operand], row->length,
                         row->tidy);
    return load_pack(row->start[operand] + (long)(column * row->step[operand]) * width_of(dtype),
                     dtype, 0, row->count, false);
}

INLINE void store_column(const row_t *row, int operand, offset_t column, V bits) {
    int dtype = dtype_of(operand);
    if (!ACROSS || PACK == 1)
        store_pack(row->start[operand], dtype, column * row->step[operand], row->length, bits,
                   row->tidy);
    else
        store_pack(row->start[operand] + (long)(column * row->step[operand]) * width_of(dtype),
                   dtype, 0, row->count, bits, false);
}

INLINE T load_element(const row_t *row, int operand, offset_t at) {
    int dtype = dtype_of(operand);
    return value_of(load_bits(row->start[operand], at, width_of(dtype)), dtype);
}

/* A pack of WEIGHT or BIAS, which are the same for every row. */
INLINE V load_parameter(const row_t *row, int operand, offset_t column, T absent) {
    if (dtype_of(operand) == NO_DTYPE)
        return absent;
    if (ACROSS)
        return load_element(row, operand, column * row->step[operand]);
    return widened(load_column(row, operand, column), dtype_of(operand));
}

/* For operands with an element per row: where that of the pack's row `lane` lies. A row that does
 * not exist repeats the last. */
INLINE offset_t place_of_lane(const row_t *row, int operand, int lane) {
    return PACK_ROWS == 1 ? 0 : min(lane, row->count - 1) * row->side[operand];
}

INLINE T load_for_row(const row_t *row, int operand, int lane) {
    return load_element(row, operand, place_of_lane(row, operand, lane));
}

INLINE void store_for_row(const row_t *row, int operand, int lane, T value) {
    int dtype = dtype_of(operand);
    if (is_given(row, operand) && lane < row->count)
        store_bits(row->start[operand], place_of_lane(row, operand, lane), width_of(dtype),
                   bits_of(value, dtype));
}

/* `values`, but `neutral` in the lanes that hang over an end of the row. */
INLINE V within_row(const row_t *row, offset_t column, V values, T neutral) {
    if (ALIGNED || PACK_COLUMNS == 1 || row->tidy || is_whole_pack(column, row->length))
        return values;
    V lanes = lane_numbers();
    return lanes >= (T)-column && lanes < (T)(row->length - column) ? values : (V)neutral;
}
