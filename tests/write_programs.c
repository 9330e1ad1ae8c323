/* Asks the mock driver for programs, so that CLGEMS_DUMP_DIR collects them for a compiler to check.
 *
 *     write_programs                 those of the self-test's cases, with generic and cpu
 *     write_programs VENDOR [WAVE]   those of the cases and the workloads, on that vendor's GPU */
#include "mock.h"

#include "harness/cases.h"
#include "harness/workloads.h"

#include <stdio.h>
#include <stdlib.h>

/* The workloads' data is made on the host. At this size it is still large for every strategy. */
enum { SHRINK = 8 };

static clg_options options_for(const char *backend) {
    return (clg_options){.size = sizeof(clg_options),
                         .device = "0",
                         .backend = backend,
                         .tuning_file = "off",
                         .cache_dir = "off"};
}

/* Each round takes other dtypes and layouts. */
static void ask_for_cases(const char *backend, int round) {
    int count;
    check_case *cases = list_cases(&count);
    for (const check_case *c = cases; c < cases + count; c++) {
        check_plan plan = {.options = options_for(backend),
                           .seed = (uint64_t)round,
                           .first_dtype = round + case_stagger(c),
                           .dtypes = 1,
                           .trials = 1,
                           .ignores_results = true};
        plan.tuning = round >= 4 ? "launch.ranks = any" : NULL;
        plan.options.checked = round == 0 ? CLG_ON : CLG_OFF;
        char failure[2048];
        if (!run_case(c, &plan, failure, sizeof failure)) {
            fprintf(stderr, "%s, backend %s: %s\n", c->name, backend, failure);
            exit(EXIT_FAILURE);
        }
    }
    free(cases);
}

static clg_status ask_for_workload(clg_context *ctx, const workload *w) {
    problem p;
    clg_tensor out = {0};
    clg_status status = problem_create(&p, w, ctx, SHRINK);
    if (status == CLG_OK)
        status = w->run(&p, &out);
    clg_release(&out);
    problem_free(&p);
    return status;
}

/* test_plans has the reference workloads. */
static clg_status ask_for_workloads(const char *backend) {
    const clg_options options = options_for(backend);
    clg_context *ctx;
    clg_status status = clg_open(&ctx, &options);
    int count;
    workload *list = list_workloads(&count);
    for (int i = reference_workload_count; i < count && status == CLG_OK; i++)
        status = ask_for_workload(ctx, &list[i]);
    free(list);
    clg_close(ctx);
    return status;
}

int main(int word_count, char **words) {
    const char *vendor = word_count > 1 ? words[1] : NULL;
    const mock_device device = vendor ? mock_gpu_of(vendor, words[2]) : (mock_device){0};
    mock_install(1, &device);
    mock_read_value = 1;
    for (int round = 0; round < 6; round += 2) {
        ask_for_cases(vendor ? vendor : "generic", round);
        if (!vendor)
            ask_for_cases("cpu", round + 1);
    }
    if (vendor && ask_for_workloads(vendor) != CLG_OK) {
        fprintf(stderr, "%s\n", clg_last_error());
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
