/* What the accumulate engine's strategies share.
 *
 * A line is one position of all dimensions but `dim`. It has `args.count` sources and
 * `args.target.bound` destinations, and no source reaches another line. */
#ifndef CLGI_ENGINES_ACCUMULATE_PLAN_H
#define CLGI_ENGINES_ACCUMULATE_PLAN_H

#include "accumulate/args.h"
#include "engines/accumulate/job.h"
#include "engines/accumulate/parameters.h"
#include "engines/common/bricks.h"
#include "engines/common/packs.h"
#include "engines/common/strategy.h"

enum { OUT, IN, INDEX, BASE };
enum { REDUCE, WRAPS, ATOMIC, TILE, VISITS, ROWS_AHEAD, SIDE_BY_SIDE };

/* What the choice of a strategy turns on. */
typedef struct {
    bool atomics;     /* they are allowed, and wanted */
    bool small;       /* launches cost more than the work */
    bool few_sources; /* most destinations get none */
    bool sparse;      /* only the destinations that are hit need, or may, be touched */
    bool rewrites;    /* it may pay to pass whole lines through local memory */
    bool in_rows;     /* neighbouring lines lie side by side in the output */
    bool whole_rows;  /* and they share their index */
    bool tables;      /* a line is worth a table */
} clgi_situation;

struct clgi_plan {
    clgi_call *call;
    const clgi_accumulate_parameters *parameters;
    clgi_accumulation job;
    bool in_place;
    clgi_space lines; /* simplified */
    int64_t line_count;
    clgi_accumulate_args args;
    clgi_situation is;
    clgi_bricks bricks;
    clg_tensor wide; /* the job's output, where the caller's is too narrow to be updated */
};

/* Works out the rest of the plan, but for its situation, from its call and its job. */
void clgi_plan_lines(clgi_plan *plan);

/* How many lines lie side by side in the output. */
int64_t clgi_count_columns(const clgi_plan *plan);

/* Lines that share their indices are one batch. */
int64_t clgi_count_batches(const clgi_plan *plan);

/* Gives `out` its starting values, which makes the job one in place. */
clg_status clgi_start_output(clgi_call *call, clgi_accumulation *job);
/* The same for a plan's job, and plans again. */
clg_status clgi_start_in_place(clgi_plan *plan);

/* A launch of `kernel` over the lines, with all four operands and the traits REDUCE and WRAPS. */
clgi_launch clgi_launch_over_lines(const clgi_plan *plan, const clgi_kernel *kernel);

/* Whether it pays to sort the sources, or to read them again, so as to spare the destinations. */
static inline bool clgi_sources_are_scarce(const clgi_plan *plan) {
    return plan->args.count <= plan->args.target.bound / plan->parameters->scarce_ratio;
}

/* Whether sums may be left to chance, and the device has atomics of their width. */
bool clgi_may_use_atomics(const clgi_plan *plan);

/* Whether the job assigns, and it is no matter which source of a destination wins. */
bool clgi_assigns_in_any_order(const clgi_plan *plan);

/* Whether a group's members may update a destination in any order, and the bytes that one takes in
 * local memory then: see cl/accumulate/slots.cl. */
bool clgi_may_leave_to_chance(const clgi_plan *plan);
int64_t clgi_slot_bytes(const clgi_plan *plan);

/* The axis of a line. It counts the sources, but has the destinations' strides too. */
clgi_axis clgi_axis_along(const clgi_plan *plan);

#endif
