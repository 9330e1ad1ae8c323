/* The tuner's parts: what it tries, how it compares two settings, and the file that it writes. */
#ifndef CLGI_CLI_TUNER_H
#define CLGI_CLI_TUNER_H

#include "cli/cli.h"
#include "harness/timing.h"

/* Alternatives for one parameter, or for several that only work together. */
typedef struct {
    const char *engine; /* whose operators it bears on; there may be several, or "" for all */
    const char *name;   /* NULL if the values are whole lines */
    const char *values[10];
} choice;

extern const choice choices[];
extern const int choice_count;

bool bears_on(const char *engines, const workload *w);

typedef struct {
    problem problem;
    int64_t checksum; /* of the right result */
} contest;

typedef struct {
    clg_context *shipped; /* with no tuning: it holds the data, and judges results */
    contest *contests;
    int count;
    double deadline;
    double noise; /* of one workload's comparison, as a share */
} arena;

/* Prepares the workloads, which must outlive the arena. Close it even after a failure. */
clg_status arena_open(arena *a, const workload *picked, int count, int64_t shrink);
void arena_close(arena *a);

typedef enum { FASTER, NO_FASTER, WRONG, OUT_OF_TIME } outcome;

/* Times both on the workloads of `engine`, in turns. `*speedup` is the geometric mean of the
 * challenger's, which is FASTER only above the noise. A clear loser is dropped early. Each result
 * is checked. */
clg_status arena_compare(const arena *a, const char *engine, clg_context *holder,
                         clg_context *challenger, outcome *result, double *speedup);

/* The best of a few timings of each, taken in turns. */
clg_status time_both(const contest *c, clg_context *const contexts[2], double seconds[2]);

/* Whether the time is up, or the user has interrupted. */
bool must_stop(const arena *a);

/* Writes the parameters in which `tuned` differs from `shipped`, by rename, so that the file is
 * whole at all times. `first` keeps an earlier file as PATH.bak. If
 * `path` is the one that is found by itself, what the first release does not know goes to the
 * second file. */
bool write_tuning(const char *path, clg_context *tuned, clg_context *shipped, bool first);

#endif
