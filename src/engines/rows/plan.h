/* What the rows engine's strategies share. */
#ifndef CLGI_ENGINES_ROWS_PLAN_H
#define CLGI_ENGINES_ROWS_PLAN_H

#include "engines/common/packs.h"
#include "engines/common/strategy.h"
#include "engines/rows/job.h"
#include "engines/rows/parameters.h"

/* Those up to SUM have an element for each position, and those from SHIFT on one for each row. */
enum { OUT, IN, OTHER, SUM, WEIGHT, BIAS, SHIFT, SCALE, LOSS, TARGET, TOTAL, OPERANDS };

/* What the host must know of an operation. */
typedef struct {
    int sums;         /* the most that it takes of a row */
    unsigned results; /* a bit for each operand that it writes */
    bool is_norm;     /* its packs must lie along the rows */
    bool sums_columns;
} clgi_row_operation;

struct clgi_plan {
    clgi_call *call;
    const clgi_rows_parameters *parameters;
    const clgi_rows_job *job;
    clgi_row_operation operation;
    clg_dtype working;

    clg_tensor tensors[OPERANDS]; /* as kernels get them; zeroed if absent */
    clgi_space space;             /* axis 0 runs along the rows */
    bool across;                  /* neighbours in memory lie along axis 1, and not along axis 0 */
    bool strided;                 /* or anywhere */
    int64_t length;               /* of a row */
    clgi_pack pack;
};

/* How work-items share the rows. cl/lib/team.cl and cl/rows/block.cl explain the words. */
typedef struct {
    clgi_pack pack;
    int64_t group, team, abreast, items;
} clgi_teams;

static inline bool clgi_has_operand(const clgi_plan *plan, int operand) {
    return plan->tensors[operand].buffer != NULL;
}

static inline bool clgi_works_alone(const clgi_plan *plan) {
    return plan->call->parameters->launch.group_size == 1;
}

/* Fills in the plan's tensors and space. An operand that kernels cannot take as it lies is replaced
 * by scratch memory, from which clgi_deliver_rows copies the results. */
clg_status clgi_arrange_rows(clgi_plan *plan);
clg_status clgi_deliver_rows(const clgi_plan *plan);

clgi_pack clgi_pack_for_rows(const clgi_plan *plan);

/* Each strategy's teams. The first two have a `team` of 0 if no work-group can hold the rows. */
clgi_teams clgi_teams_to_hold(const clgi_plan *plan);
clgi_teams clgi_teams_to_stage(const clgi_plan *plan);
clgi_teams clgi_teams_to_stream(const clgi_plan *plan, bool in_chunks);

/* Each fills in its part of the arguments. Chunks come first. */
void clgi_make_chunks(const clgi_plan *plan, const clgi_teams *teams,
                      const clgi_teams *for_whole_rows, clgi_rows_args *args);
void clgi_make_batches(const clgi_plan *plan, const clgi_teams *teams, clgi_rows_args *args);

clg_status clgi_hold_rows(clgi_plan *plan);
clg_status clgi_stage_rows(clgi_plan *plan);
clg_status clgi_stream_rows(clgi_plan *plan);

#endif
