#include "cli/cli.h"
#include "cli/output.h"
#include "harness/cases.h"
#include "harness/timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool check(const check_case *c, const check_plan *plan) {
    char failure[2048];
    say("%-28s %-19s %-14s", c->name, c->strategy, c->deterministic ? "deterministic" : "");
    double start = now();
    bool passed = run_case(c, plan, failure, sizeof failure);
    if (passed) {
        say("ok  %5.1f s\n", now() - start);
    } else {
        say("FAILED\n    ");
        say_failure(failure);
    }
    return passed;
}

static int refuse_operator(const char *name, const check_case *cases, int count) {
    fprintf(stderr, "clgems selftest: unknown operator \"%s\"; the operators are:", name);
    for (int i = 0; i < count; i++)
        if (i == 0 || strcmp(cases[i].name, cases[i - 1].name) != 0)
            fprintf(stderr, " %s", cases[i].name);
    fputc('\n', stderr);
    return EXIT_USAGE;
}

static int run_cases(const arguments *args, clg_context *ctx, const check_case *cases, int count) {
    /* Each case opens a context of its own on this queue, which spares the driver's start-up. */
    check_plan plan = {
        .options = {.queue = clg_context_queue(ctx),
                    .backend = args->options.backend,
                    .dump_dir = args->options.dump_dir,
                    .compiling = args->options.compiling,
                    .compiling_data = args->options.compiling_data},
        .seed = (uint64_t)args->seed,
        .dtypes = args->quick ? 1 : 10,
        .trials = args->quick ? 1 : 4,
    };
    int passed = 0, failed = 0;
    for (int i = 0; i < count; i++) {
        if (args->op && strcmp(args->op, cases[i].name) != 0)
            continue;
        if (check(&cases[i], &plan))
            passed++;
        else
            failed++;
    }
    if (passed + failed == 0)
        return refuse_operator(args->op, cases, count);
    say("%d passed, %d failed\n", passed, failed);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

int run_selftest(const arguments *args, clg_context *ctx) {
    int count;
    check_case *cases = list_cases(&count);
    int exit_status = run_cases(args, ctx, cases, count);
    free(cases);
    return exit_status;
}

int command_selftest(const arguments *args) {
    clg_context *ctx;
    clg_device_info device;
    if (open_device(args, &ctx, &device) != CLG_OK)
        return report_failure();
    print_device(&device);
    int exit_status = run_selftest(args, ctx);
    clg_close(ctx);
    return exit_status;
}
