/* Every row of the harness's table, on the backend that the environment picks.
 *
 * A program takes most of a second to compile on PoCL, so each row gets a stretch of the dtypes,
 * and the next row goes on where it ended.
 * Usage: test_operators [FIRST_DTYPE [DTYPES [TRIALS [MOST_ELEMENTS [SEED]]]]] */
#include "harness/cases.h"
#include "support.h"
#include "wrapped.h"

static int first_dtype, dtypes = 2, trials = 6, most_elements, seed = 1;

static void matches_host_loops(void **state) {
    const check_case *c = *state;
    /* Oclgrind loses track of what is initialised once a buffer, or its address, is used again. */
    keeps_objects = strcmp(own_device().platform, "Oclgrind") == 0;
    const check_plan plan = {
        .options = {.queue = clg_context_queue(ctx), .pool_limit = keeps_objects},
        .seed = (uint64_t)seed,
        .first_dtype = first_dtype + (int)(c - check_cases) * dtypes % 10,
        .dtypes = dtypes,
        .trials = c->run == try_cast && trials > 3 ? 3 : trials,
        .most_elements = most_elements,
    };
    char failure[2048];
    if (!run_case(c, &plan, failure, sizeof failure))
        fail_msg("%s", failure);
}

int main(int count, char **words) {
    int *const settings[] = {&first_dtype, &dtypes, &trials, &most_elements, &seed};
    for (int i = 1; i < count && i <= COUNT(settings); i++)
        *settings[i - 1] = (int)strtol(words[i], NULL, 10);

    struct CMUnitTest *tests = allocate(sizeof *tests * (size_t)check_case_count);
    char(*names)[96] = allocate(sizeof *names * (size_t)check_case_count);
    for (int i = 0; i < check_case_count; i++) {
        const check_case *c = &check_cases[i];
        snprintf(names[i], sizeof names[i], "%s by %s%s", c->name, c->strategy,
                 c->deterministic ? ", deterministic" : "");
        tests[i] = (struct CMUnitTest){names[i], matches_host_loops, open_context, close_context,
                                       (void *)c};
    }
    int failed = _cmocka_run_group_tests("operators", tests, (size_t)check_case_count, open_device,
                                         close_device);
    free(tests);
    free(names);
    return failed;
}
