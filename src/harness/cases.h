/* The table of checks: each operator under each strategy that can carry it. */
#ifndef CLG_HARNESS_CASES_H
#define CLG_HARNESS_CASES_H

#include "harness/trial.h"

typedef enum { MOVES, COMPUTES, COMPUTES_FLOATS, COMPUTES_NUMBERS } arithmetic;

typedef struct {
    const char *name;
    void (*run)(trial *t);
    arithmetic arithmetic; /* which dtypes it takes, and whether float64 needs the device's help */
    const char *strategy;  /* as the log names it, or an engine; at least one trial must reach it */
    const char *tuning;    /* forces it, and shrinks the sizes at which it splits its work */
    hint hint;
    bool deterministic;
} check_case;

extern const check_case check_cases[];
extern const int check_case_count;

typedef struct {
    clg_options options; /* `tuning`, `deterministic` and `log` are the case's to set */
    const char *tuning;  /* laid under the case's */
    uint64_t seed;
    int first_dtype, dtypes; /* a stretch of the cycle of dtypes that the case takes */
    int trials;              /* per dtype */
    int most_elements;       /* 0 for the usual number; a simulator wants fewer */
} check_plan;

/* Returns whether all trials passed; if not, `failure` says which did not and why. */
bool run_case(const check_case *c, const check_plan *plan, char *failure, size_t size);

void try_copy(trial *t);
void try_cast(trial *t);
void try_fill(trial *t);
void try_cumsum(trial *t);
void try_select_backward(trial *t);
void try_reflection_pad1d_backward(trial *t);
void try_gather(trial *t);
void try_gather_backward(trial *t);
void try_index_add(trial *t);
void try_repeat_interleave(trial *t);
void try_repeat_interleave_tensor(trial *t);
void try_repeat_indices(trial *t);
void try_cat(trial *t);
void try_stack(trial *t);
void try_index_select(trial *t);
void try_index_copy(trial *t);
void try_index_fill(trial *t);
void try_embedding(trial *t);
void try_embedding_dense_backward(trial *t);
void try_index(trial *t);
void try_index_put(trial *t);
void try_scatter(trial *t);
void try_scatter_value(trial *t);
void try_scatter_add(trial *t);
void try_scatter_reduce(trial *t);
void try_scatter_mean(trial *t);
void try_where(trial *t);
void try_masked_fill(trial *t);
void try_masked_select(trial *t);
void try_masked_scatter(trial *t);
void try_nonzero(trial *t);
void try_slice_backward(trial *t);
void try_slice_scatter(trial *t);
void try_select_scatter(trial *t);
void try_pad(trial *t);
void try_pad_backward(trial *t);
void try_flip(trial *t);
void try_roll(trial *t);
void try_repeat(trial *t);
void try_arange(trial *t);

#endif
