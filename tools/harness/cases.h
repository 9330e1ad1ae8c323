/* The self-test's cases: every operator, and every strategy under some operator. */
#ifndef CLGI_HARNESS_CASES_H
#define CLGI_HARNESS_CASES_H

#include "harness/references.h"
#include "ops/table/table.h"

/* As a case's strategy: whichever its operator takes for small calls. Other cases make none. */
#define ANY_SMALL_CALL "small calls"

typedef struct {
    const char *name;   /* as a rule, an operator's */
    char strategy[32];  /* as the log names it, or an engine; at least one trial must reach it */
    const char *tuning; /* forces it, and shrinks the sizes at which it splits its work */
    /* "mma" or "wgmma": where the backend has such cores, the engine's strategy of that name must
     * be reached. */
    const char *tensor_cores;
    hint hint;
    bool deterministic;
    bool plain; /* it is there for the operator: other cases cover its engine's strategies */

    /* These are the operator's, unless the case says otherwise. */
    void (*run)(trial *t);
    clgi_dtypes dtypes;
    bool computes;
} check_case;

/* The caller frees the list. Cases of one name stand together. */
check_case *list_cases(int *count);

typedef struct {
    clg_options options; /* `tuning`, `deterministic` and `log` are the case's to set */
    const char *tuning;  /* laid under the case's */
    uint64_t seed;
    int first_dtype, dtypes; /* a stretch of the cycle of dtypes that the case takes */
    int trials;              /* per dtype */
    int most_elements;       /* 0 for the usual number; a simulator wants fewer */
    bool ignores_results;    /* for a mock driver, which computes nothing */
} check_plan;

/* A place in the cycle of dtypes that follows from the case alone. */
int case_stagger(const check_case *c);

/* Returns whether all trials passed; if not, `failure` says which did not and why. */
bool run_case(const check_case *c, const check_plan *plan, char *failure, size_t size);

/* Trials of one form of an operator. */
void try_cast(trial *t);
void try_scatter_mean(trial *t);

/* Trials of what the table does not list. */
void try_fused(trial *t);
void try_adamw_step(trial *t);

#endif
