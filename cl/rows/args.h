#pragma once

#include "lib/args.h"

/* The trait OPERATION. src/engines/rows/job.h says what each does. */
#define CLGI_SOFTMAX 0
#define CLGI_LOG_SOFTMAX 1
#define CLGI_SOFTMAX_BACKWARD 2
#define CLGI_LOG_SOFTMAX_BACKWARD 3
#define CLGI_LAYER_NORM 4
#define CLGI_RMS_NORM 5
#define CLGI_LAYER_NORM_BACKWARD 6
#define CLGI_RMS_NORM_BACKWARD 7
#define CLGI_CROSS_ENTROPY 8
#define CLGI_CROSS_ENTROPY_BACKWARD 9
#define CLGI_NLL_LOSS_BACKWARD 10

/* What a launch of streamed.cl does with its chunks. */
#define CLGI_WHOLE_ROWS 0
#define CLGI_ONLY_SUMMARIZE 1
#define CLGI_ONLY_WRITE 2

/* Which targets are classes. */
typedef struct {
    int64_t count, ignored;
    clgi_name name;
} clgi_classes;

/* Rows are counted in packs where a pack lies across them. */
typedef struct {
    clgi_divisor abreast;                 /* along axis 1; any beyond its size do not exist */
    int64_t rows;                         /* in all */
    int64_t batches, batch_size;          /* a team takes the rows of a batch one after another */
    clgi_divisor chunks;                  /* per row */
    int64_t chunk_size, phase, summaries; /* the last per row */
    int64_t tile_rows;                    /* of staged.cl */
    uint64_t number;                      /* the operation's, as the bits of a T */
    clgi_classes classes;
} clgi_rows_args;

typedef struct {
    int64_t count, share;             /* the rows in all, and those of one task */
    int64_t input_step, weight_step;  /* from class to class */
    int64_t picks, reduces, averages; /* see losses.cl */
    clgi_classes classes;
} clgi_losses_args;
