#include "base/integers.h"
#include "harness/cases.h"
#include "harness/launch_log.h"
#include "harness/parameter.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ELEMENTS = 12000 };
/* Beyond the planned ones, while no trial has reached the case's strategy. */
enum { EXTRA_TRIALS = 50 };

typedef struct {
    char strategy[64];
    bool reached, strayed;
    char last_call[256];
} watch;

/* Small calls take only programs without packs, and for any rank. The random engine has no others
 * for them than it has for large calls, and nor have a CPU's products. */
static void watch_program(watch *w, const char *line) {
    if (strcmp(w->strategy, ANY_SMALL_CALL) != 0)
        return;
    bool has_packs = !strstr(line, " -DPACK=1 ") && !strstr(line, " random_") &&
                     !strstr(line, " matmul_blocks ") && !strstr(line, " matmul_serial ");
    w->strayed |= has_packs || strstr(line, " -DRANK=2 ");
    w->reached = !w->strayed;
}

static void watch_log(void *data, const char *line) {
    watch *w = data;
    bool is_program = strncmp(line, "compiled:", 9) == 0 || strncmp(line, "cache hit:", 10) == 0;
    if (is_program)
        watch_program(w, line);
    if (is_program || strncmp(line, "opened ", 7) == 0 || strncmp(line, "ignored ", 8) == 0)
        return;
    w->reached |= log_has_launch(line, w->strategy);
    snprintf(w->last_call, sizeof w->last_call, "%s", line);
}

/* It follows from the case alone, so that adding a case changes no other's trials. */
static uint64_t case_hash(const check_case *c) {
    uint64_t hash = clgi_hash(CLGI_HASH_SEED + c->deterministic, c->name, strlen(c->name));
    return random_bits(&(uint64_t){clgi_hash(hash, c->strategy, strlen(c->strategy))});
}

/* Neighbours in the cycle differ in width and kind, so that a short stretch of it says much. */
static const clg_dtype cycle[] = {CLG_FLOAT32, CLG_BFLOAT16, CLG_INT64, CLG_UINT8, CLG_FLOAT16,
                                  CLG_INT32,   CLG_FLOAT64,  CLG_BOOL,  CLG_INT16, CLG_INT8};

int case_stagger(const check_case *c) {
    return (int)(case_hash(c) % CLGI_COUNT(cycle));
}

static clg_dtype nth_dtype(const check_case *c, bool float64, int n) {
    for (int i = 0;; i = (i + 1) % CLGI_COUNT(cycle)) {
        bool possible = cycle[i] != CLG_FLOAT64 || float64 || !c->computes;
        if (possible && clgi_is_among(cycle[i], c->dtypes) && n-- == 0)
            return cycle[i];
    }
}

static bool run_trials(const check_case *c, const check_plan *plan, trial *t, const watch *w,
                       char *failure, size_t size) {
    static const style styles[] = {DENSE, TIDY, WILD, WILD};
    int planned = plan->dtypes * plan->trials;
    for (int i = 0; i < planned || (!w->reached && i < planned + EXTRA_TRIALS); i++) {
        int round = plan->first_dtype + i / plan->trials;
        t->random = plan->seed * 1000003 + case_hash(c) + (uint64_t)i;
        t->dtype = nth_dtype(c, t->float64, round);
        t->index_dtype = round % 2 ? CLG_INT32 : CLG_INT64;
        t->style = styles[i % plan->trials % 4];
        t->style = t->style == DENSE && c->hint == ALIGNED_PACKS ? TIDY : t->style;
        c->run(t);
        trial_end(t);
        /* A count that the device made up may not fit the case's output. */
        if (plan->ignores_results && (t->error == CLG_OK || t->error == CLG_ERROR_ARGUMENT))
            t->failure[0] = '\0';
        if (t->failure[0]) {
            snprintf(failure, size, "trial %d of seed %" PRIu64 ", %s: %s (%s)", i, plan->seed,
                     clg_dtype_name(t->dtype), t->failure, w->last_call);
            return false;
        }
    }
    if (!w->reached)
        snprintf(failure, size, "no trial reached %s", w->strategy);
    return w->reached;
}

/* A backend that has wgmma has mma too. */
static bool has_tensor_cores(const clg_context *ctx, const char *kind) {
    const clg_parameter best = parameter_of(ctx, "device.tensor_cores");
    return strcmp(best.value, kind) == 0 || strcmp(best.value, "wgmma") == 0;
}

bool run_case(const check_case *c, const check_plan *plan, char *failure, size_t size) {
    char tuning[1024];
    snprintf(tuning, sizeof tuning, "launch.small_call_elements = 0\n%s\n%s",
             plan->tuning ? plan->tuning : "", c->tuning);
    watch w = {.reached = false};
    snprintf(w.strategy, sizeof w.strategy, "%s", c->strategy);
    clg_options options = plan->options;
    options.size = sizeof options;
    options.tuning = tuning;
    options.deterministic = c->deterministic ? CLG_ON : CLG_OFF;
    options.log = watch_log;
    options.log_data = &w;

    trial *t = allocate(sizeof *t);
    bool passed = clg_open(&t->ctx, &options) == CLG_OK;
    if (passed) {
        t->op = clgi_find_operator(c->name);
        t->hint = c->hint;
        t->most_elements = plan->most_elements ? plan->most_elements : MOST_ELEMENTS;
        t->float64 = strcmp(parameter_of(t->ctx, "device.float64").value, "off") != 0;
        if (c->tensor_cores && has_tensor_cores(t->ctx, c->tensor_cores))
            snprintf(w.strategy, sizeof w.strategy, "%s.%s", c->strategy, c->tensor_cores);
        passed = run_trials(c, plan, t, &w, failure, size);
    } else {
        snprintf(failure, size, "%s", clg_last_error());
    }
    clg_close(t->ctx);
    free(t);
    return passed;
}
