/* Every case of the self-test, with the backend and the tuning that the environment picks.
 *
 * A program takes half a second to compile on PoCL, so each case gets only a stretch of the dtypes,
 * and different cases get different ones.
 * Usage: test_operators [FLAG] [FIRST_DTYPE [DTYPES [TRIALS [MOST_ELEMENTS [SEED]]]]]
 *   --lean          plain cases run in the general forms
 *   --even, --odd   every other case, so that two processes can share them */
#include "harness/cases.h"
#include "support.h"
#include "wrapped.h"

static bool lean;
static int first_dtype, dtypes = 1, trials = 8, most_elements, seed = 1;

static void matches_host_loops(void **state) {
    const check_case *c = *state;
    /* Oclgrind loses track of what is initialised once a buffer, or its address, is used again. */
    keeps_objects = strcmp(own_device().platform, "Oclgrind") == 0;
    const check_plan plan = {
        .options = {.queue = clg_context_queue(ctx),
                    .pool_limit = keeps_objects,
                    .tuning_file = c->plain && lean ? TEST_DATA "/general.ini" : NULL},
        .seed = (uint64_t)seed,
        .first_dtype = first_dtype + (int)(case_hash(c) % 10),
        .dtypes = dtypes,
        .trials = trials,
        .most_elements = most_elements,
    };
    char failure[2048];
    if (!run_case(c, &plan, failure, sizeof failure))
        fail_msg("%s", failure);
}

int main(int word_count, char **words) {
    int *const settings[] = {&first_dtype, &dtypes, &trials, &most_elements, &seed};
    const char *flag = word_count > 1 ? words[1] : "";
    bool even = strcmp(flag, "--even") == 0, odd = strcmp(flag, "--odd") == 0;
    lean = strcmp(flag, "--lean") == 0;
    for (int i = 0, at = 1 + (lean || even || odd); i < COUNT(settings) && at < word_count;
         i++, at++)
        *settings[i] = (int)strtol(words[at], NULL, 10);

    int count;
    check_case *cases = list_cases(&count);
    struct CMUnitTest *tests = allocate(sizeof *tests * (size_t)count);
    char(*names)[128] = allocate(sizeof *names * (size_t)count);
    size_t taken = 0;
    for (int i = odd; i < count; i += even || odd ? 2 : 1) {
        snprintf(names[i], sizeof names[i], "%s by %s%s", cases[i].name, cases[i].strategy,
                 cases[i].deterministic ? ", deterministic" : "");
        tests[taken++] = (struct CMUnitTest){.name = names[i],
                                             .test_func = matches_host_loops,
                                             .setup_func = open_context,
                                             .teardown_func = close_context,
                                             .initial_state = &cases[i]};
    }
    int failed = _cmocka_run_group_tests("operators", tests, taken, open_device, close_device);
    free(tests);
    free(names);
    free(cases);
    return failed;
}
