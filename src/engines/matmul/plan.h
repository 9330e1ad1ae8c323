/* One launch's worth of products, as the strategies see it. cl/matmul/args.h has its layout. */
#ifndef CLGI_ENGINES_MATMUL_PLAN_H
#define CLGI_ENGINES_MATMUL_PLAN_H

#include "engines/common/strategy.h"
#include "engines/matmul/parameters.h"
#include "exec/launch.h"
#include "matmul/args.h"

enum { CLGI_ADDEND = CLGI_IN, CLGI_LEFT, CLGI_RIGHT, CLGI_PRODUCT_OPERANDS };

/* The part of a descriptor that all the engine's kernels share. */
#define CLGI_PRODUCT_KERNEL(strategy)                                                              \
    .name = "matmul_" strategy, .label = "matmul." strategy,                                       \
    .operands = {{"OUT"}, {"IN"}, {"LEFT"}, {"RIGHT"}}, .buffers = {"parts", "extra"},             \
    .contracts = true

struct clgi_plan {
    clgi_call *call;
    const clgi_matmul_parameters *p;
    clg_dtype dtype;
    cl_mem buffers[CLGI_PRODUCT_OPERANDS];
    clgi_matmul_args args; /* a strategy starts with no more rows than columns */
};

static inline bool clgi_is_on_cpu(const clgi_plan *plan) {
    return plan->call->parameters->launch.walk == CLGI_CONTIGUOUS;
}

static inline int64_t clgi_sum_width(const clgi_plan *plan) {
    return clgi_width(clgi_sum_dtype(plan->dtype));
}

/* Whether a factor's rows lie closer together than its columns. */
static inline bool clgi_is_transposed(const clgi_matrix *factor) {
    return factor->row != 0 && (factor->column == 0 || factor->row < factor->column);
}

/* Works out the transposed product instead, which gives the same `out`. */
void clgi_swap_factors(clgi_plan *plan);
/* Does so if that puts the columns of `out` side by side. */
void clgi_follow_output(clgi_plan *plan);

/* What has to be a multiple of a pack for each row of the matrix to start with an aligned one; or
 * each column, if `transposed`. It is odd unless their elements are contiguous. */
int64_t clgi_matrix_steps(const clgi_plan *plan, const clgi_matrix *matrix, bool transposed);

/* Points a factor, CLGI_LEFT or CLGI_RIGHT, at a copy whose steps are multiples of `lanes`. */
clg_status clgi_align_factor(clgi_plan *plan, int factor, bool transposed, int64_t lanes);

/* The tiles of all matrices. */
static inline int64_t clgi_count_tiles(const clgi_plan *plan, int64_t rows, int64_t columns) {
    return plan->args.batches * clgi_divide_up(plan->args.rows, rows) *
           clgi_divide_up(plan->args.columns, columns);
}

typedef struct {
    int64_t rows, columns;
    int64_t parts;      /* at most; the parameter `parts` overrules it */
    int64_t depth_step; /* a part's depth is a multiple of this */
} clgi_tiling;

/* Fills in the plan's tasks. */
void clgi_cut_into_tasks(clgi_plan *plan, clgi_tiling tiling);

/* Completes the launch and enqueues it, with a work-group for each task unless it says otherwise.
 * Parts are then added up by a further launch, unless the kernel `hands_over`. */
clg_status clgi_launch_product(clgi_plan *plan, clgi_launch *launch, bool hands_over);

#endif
