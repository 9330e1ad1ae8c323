/* What the scan engine's strategies share. */
#ifndef CLGI_ENGINES_SCAN_PLAN_H
#define CLGI_ENGINES_SCAN_PLAN_H

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/scan/job.h"
#include "engines/scan/parameters.h"

enum { INDICES = CLGI_IN + 1 };
enum { REDUCE, TOTALS_ONLY };

/* What the descriptors of all kernels have. */
#define CLGI_SCAN_MEMORY .operands = {{"OUT"}, {"IN"}, {"INDICES"}}, .buffers = {"totals"}

struct clgi_plan {
    clgi_call *call;
    const clgi_scan_parameters *parameters;
    const clgi_scan_job *job;
    clgi_space *space; /* of the lines, until a strategy puts `along` among its axes */
    clgi_axis along;
    int64_t lines, lanes;
    int64_t term_bytes;
};

/* A launch of `kernel` on the plan's operands and space. */
static inline clgi_launch clgi_scan_launch(const clgi_plan *plan, const clgi_kernel *kernel,
                                           const void *args, size_t args_size) {
    const clgi_scan_job *job = plan->job;
    return (clgi_launch){
        .kernel = kernel,
        .operands = {clgi_numbers_of(job->out),
                     clgi_numbers_of(job->in),
                     {.buffer = job->indices ? job->indices->buffer : NULL}},
        .traits = {[REDUCE] = job->reduce},
        .space = plan->space,
        .args = args,
        .args_size = args_size,
    };
}

clg_status clgi_scan_in_bricks(clgi_plan *plan);

#endif
