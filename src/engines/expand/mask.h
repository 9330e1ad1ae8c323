/* Masks: each element that is not zero stands for one output, or for one source. */
#ifndef CLGI_ENGINES_EXPAND_MASK_H
#define CLGI_ENGINES_EXPAND_MASK_H

#include "exec/call.h"
#include "expand/args.h"

/* A mask as bits in scratch memory. The tensor that it came from may change from then on. */
typedef struct {
    clgi_mask_args args;
    cl_mem words, totals;
    int64_t set; /* -1 until clgi_wait_for_count */
} clgi_mask;

/* `tensor` is 1-d, of any dtype. */
clg_status clgi_read_mask(clgi_call *call, clgi_mask *mask, const clg_tensor *tensor);
clg_status clgi_wait_for_count(clgi_call *call, clgi_mask *mask);

/* Row i of `out`, an int32 or int64 matrix, gets the coordinates in the shape of `like` of the i-th
 * element that is set. Rows that are left over get `unfilled`. */
clg_status clgi_list_set(clgi_call *call, const clgi_mask *mask, const clg_tensor *out,
                         const clg_tensor *like, int64_t unfilled);
/* The same for the positions of a counted mask, as a vector in scratch memory. */
clg_status clgi_positions_to_scratch(clgi_call *call, const clgi_mask *mask, clg_tensor *positions);

/* In these two all tensors are 1-d, and `input` is as long as the mask. */
clg_status clgi_select_set(clgi_call *call, const clgi_mask *mask, const clg_tensor *out,
                           const clg_tensor *input);
/* `out` may be `input`. Too short a source is an index error, which waits for clg_sync. */
clg_status clgi_scatter_set(clgi_call *call, const clgi_mask *mask, const clg_tensor *out,
                            const clg_tensor *input, const clg_tensor *source);
/* In checked mode, waits and returns that error at once. */
clg_status clgi_screen_source(clgi_call *call, clgi_mask *mask, const clg_tensor *source);

#endif
