/* What the sort engine's strategies share. */
#ifndef CLGI_ENGINES_SORT_PLAN_H
#define CLGI_ENGINES_SORT_PLAN_H

#include "engines/common/strategy.h"
#include "engines/sort/parameters.h"
#include "exec/launch.h"
#include "sort/args.h"

/* The traits of the engine's kernels. */
enum { SHORT_LINES, ITEMS, DIGIT_BITS, HAS_WAVES, SELECTS };

/* Between two launches, `job` says what the next one reads. */
struct clgi_plan {
    clgi_call *call;
    const clgi_sort_parameters *parameters;
    clgi_operand in;
    cl_mem values, indices;
    cl_mem list; /* if the job reads one */
    clgi_sort_job job;
    int64_t elements; /* per line of the input */
    int64_t group;    /* work-items */
};

/* The entries of a line that must be sorted for its results to be known. */
static inline int64_t clgi_entries_to_keep(const clgi_plan *plan) {
    return plan->job.first + plan->job.count;
}

clgi_key_rule clgi_key_rule_for(clg_dtype dtype, bool descending);

/* Of an entry in a list or a tile: see cl/sort/entries.cl. */
int64_t clgi_entry_bytes(const clgi_plan *plan);
/* Scratch memory for so many entries of each line. */
clg_status clgi_new_list(const clgi_plan *plan, int64_t length, cl_mem *list);
/* The next launch reads that list. */
void clgi_go_on_with(clgi_plan *plan, cl_mem list, int64_t length);

/* A launch with the operands that the kernel names, of IN, VALUES and INDICES. */
clgi_launch clgi_sort_launch(const clgi_plan *plan, const clgi_kernel *kernel, int64_t items);
/* Enqueues it with these arguments, for work-groups that take so many tasks. */
clg_status clgi_enqueue_tasks(const clgi_plan *plan, clgi_launch *launch, int64_t tasks,
                              const void *args, size_t args_size);

#endif
