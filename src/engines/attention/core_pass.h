/* One launch on the tensor cores. backends/nvidia/attention/tasks.cl explains the words. */
#ifndef CLGI_ENGINES_ATTENTION_CORE_PASS_H
#define CLGI_ENGINES_ATTENTION_CORE_PASS_H

#include "attention/core_args.h"
#include "engines/attention/plan.h"

/* The rows of an operand start at a multiple of this many elements, and have such a multiple. */
enum { CLGI_CORE_LANES = 8 };
enum { CLGI_LONGEST_TILE = 128 };

typedef struct {
    int kind; /* CLGI_MMA or CLGI_WGMMA */
    bool by_keys, sums_first, sums_second;

    /* What clgi_shape_pass finds. */
    int64_t sizes[2], bias_bits;
    int64_t rows, tile, stages, own_stages;
    int64_t blocks, parts, band; /* as in clgi_core_args */
} clgi_core_pass;

/* Returns false if the heads are too wide for any shape. */
bool clgi_shape_pass(const clgi_plan *plan, clgi_core_pass *pass);

/* The plan's operands, of which those that the pass reads are aligned. */
typedef struct {
    const clgi_plan *plan;
    clg_tensor operands[CLGI_ATTENTION_OPERANDS];
    cl_mem statistics; /* NULL for a forward */
} clgi_core_job;

/* The results are aligned, or in parts. One that the pass does not write is zeroed. */
clg_status clgi_launch_pass(const clgi_core_job *job, const clgi_core_pass *pass,
                            const clg_tensor results[2]);

/* Makes `operand` a tensor that the kernels take. If that is in scratch memory, its rows may be
 * longer: an input's end in zeros, and a result must be delivered. */
clg_status clgi_align_input(clgi_call *call, clg_tensor *operand);
clg_status clgi_align_result(clgi_call *call, clg_tensor *operand);
clg_status clgi_deliver_result(clgi_call *call, const clg_tensor *result, clg_tensor aligned);

typedef struct {
    cl_mem biases, flags;
    clgi_tile_steps steps;
} clgi_arranged_mask;

/* Whether it is of no use as it lies, or is read often enough to repay arranging. */
bool clgi_must_arrange_mask(const clgi_plan *plan);

clg_status clgi_arrange_mask(const clgi_plan *plan, const clgi_core_pass *pass,
                             clgi_arranged_mask *arranged);

/* A head has statistics for so many queries, so that its last tile is whole. */
static inline int64_t clgi_padded_queries(const clgi_plan *plan) {
    return clgi_round_up(plan->problem.queries, CLGI_LONGEST_TILE) + CLGI_LONGEST_TILE;
}

/* `out` and `grad` are aligned. */
clg_status clgi_find_statistics(const clgi_plan *plan, const clg_tensor *out,
                                const clg_tensor *grad, cl_mem *statistics);

#endif
