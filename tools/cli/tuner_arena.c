#include "base/error.h"
#include "cli/tuner.h"
#include "ops/table/table.h"
#include "platform/platform.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TURNS = 3, FEWEST_TO_JUDGE = 4 };
#define TURN_SECONDS 0.001
#define LEAST_GAIN 0.02

bool must_stop(const arena *a) {
    return clgi_interrupted() || now() > a->deadline;
}

/* Fletcher's checksum, which sees misplaced elements too: the last running sum of running sums. */
static clg_status sum_bits(clg_context *judge, const clg_tensor *result, clg_tensor *sums,
                           int64_t *checksum) {
    clg_tensor words;
    CLGI_TRY(clg_reshape(&words, result, 1, &(int64_t){-1}));
    CLGI_TRY(clg_view_dtype(&words, &words, clg_numel(result) % 2 ? CLG_INT16 : CLG_INT32));
    CLGI_TRY(clg_cumsum(judge, sums, &words, 0, CLG_INT64));
    CLGI_TRY(clg_cumsum(judge, sums, sums, 0, CLG_INT64));
    CLGI_TRY(clg_select(&words, sums, 0, -1));
    return clg_download(judge, checksum, sizeof *checksum, &words);
}

/* The second run goes into a poisoned output, so that what it leaves unwritten shows. */
static clg_status run_poisoned(const problem *p, clg_context *judge, clg_tensor *out) {
    CLGI_TRY(p->workload->run(p, out));
    CLGI_TRY(clg_fill(judge, out, clg_int(99)));
    return p->workload->run(p, out);
}

static clg_status checksum_of(const contest *c, clg_context *ctx, int64_t *checksum) {
    problem p = c->problem;
    p.ctx = ctx;
    clg_tensor out = {0}, sums = {0};
    clg_status status = run_poisoned(&p, c->problem.ctx, &out);
    if (status == CLG_OK)
        status = sum_bits(c->problem.ctx, &out, &sums, checksum);
    clg_release(&out);
    clg_release(&sums);
    return status;
}

clg_status arena_open(arena *a, const workload *picked, int count, int64_t shrink) {
    a->contests = allocate(sizeof *a->contests * (size_t)count);
    for (const workload *w = picked; w < picked + count && !clgi_interrupted(); w++) {
        contest *c = &a->contests[a->count++];
        CLGI_TRY(problem_create(&c->problem, w, a->shipped, shrink));
        CLGI_TRY(checksum_of(c, a->shipped, &c->checksum));
    }
    return CLG_OK;
}

void arena_close(arena *a) {
    while (a->count > 0)
        problem_free(&a->contests[--a->count].problem);
    free(a->contests);
}

clg_status time_both(const contest *c, clg_context *const contexts[2], double seconds[2]) {
    problem p = c->problem;
    seconds[0] = seconds[1] = INFINITY;
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        int side = turn % 2;
        double taken;
        p.ctx = contexts[side];
        if (turn < 2)
            CLGI_TRY(time_calls(&p, 1, &taken)); /* compiles, and fills the pool */
        int calls = turn < 2 ? 1 : 1 + (int)(TURN_SECONDS / seconds[side]);
        CLGI_TRY(time_calls(&p, calls, &taken));
        seconds[side] = fmin(seconds[side], taken);
        if (side == 1 && fmax(seconds[0], seconds[1]) > 3 * fmin(seconds[0], seconds[1]))
            break; /* that is no noise */
    }
    return CLG_OK;
}

/* No engine's name is part of another's. */
bool bears_on(const char *engines, const workload *w) {
    const char *rest = clgi_find_operator(w->operator_name)->engines;
    char own[32];
    for (int length; sscanf(rest, "%31s%n", own, &length) == 1; rest += length)
        if (strstr(engines, own))
            return true;
    return !*engines;
}

/* The least difference that counts in a mean over so many workloads. */
static double margin(const arena *a, int workloads_timed) {
    return fmax(LEAST_GAIN, 1.5 * a->noise / sqrt(workloads_timed));
}

clg_status arena_compare(const arena *a, const char *engine, clg_context *holder,
                         clg_context *challenger, outcome *result, double *speedup) {
    double gained = 0;
    int done = 0;
    *speedup = 1;
    /* In steps of a prime beyond their number, so that the first few are of different families. */
    for (int i = 0; i < a->count; i++) {
        const contest *c = &a->contests[i * 103 % a->count];
        if (!bears_on(engine, c->problem.workload))
            continue;
        *result = OUT_OF_TIME;
        if (must_stop(a))
            return CLG_OK;
        double seconds[2];
        int64_t checksum;
        CLGI_TRY(time_both(c, (clg_context *[]){holder, challenger}, seconds));
        CLGI_TRY(checksum_of(c, challenger, &checksum));
        gained += log(seconds[0] / seconds[1]);
        *speedup = exp(gained / ++done);
        *result = checksum != c->checksum ? WRONG : NO_FASTER;
        bool hopeless =
            gained < log(0.25) || (done >= FEWEST_TO_JUDGE && *speedup < 1 - 2 * margin(a, done));
        if (*result == WRONG || hopeless)
            return CLG_OK;
    }
    *result = *speedup > 1 + margin(a, done) ? FASTER : NO_FASTER;
    return CLG_OK;
}
