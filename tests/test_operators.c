/* Every case of the self-test, on the backend that the environment picks. A program takes half a
 * second to compile on PoCL, so a run takes only a stretch of the cycle of dtypes.
 *
 * Usage: test_operators [FLAG...] [FIRST_DTYPE [DTYPES [TRIALS [MOST_ELEMENTS [SEED]]]]]
 *   --staggered      each case starts further on in the cycle, by a number that its name gives
 *   --general        all cases run in the kernels' general forms, which take fewer programs
 *   --plain-general  the cases that force no strategy run in the general forms
 *   --no-squares     map.squares is left out, whose shuffles crash Oclgrind's check of values
 *   --even, --odd    only every other case runs, so that two processes can share them */
#include "harness/cases.h"
#include "support.h"
#include "wrapped.h"

static bool staggered, general, plain_general, no_squares, even, odd;
static int first_dtype, dtypes = 1, trials = 8, most_elements, seed = 1;

static void matches_host_loops(void **state) {
    const check_case *c = *state;
    /* Oclgrind loses track of what is initialised once a buffer, or its address, is used again. */
    keeps_objects = strcmp(own_device().platform, "Oclgrind") == 0;
    bool needs_packs = c->hint == SHORT_ROWS || c->hint == ALIGNED_PACKS;
    bool in_general_forms = (general && !needs_packs) || (plain_general && c->plain);
    const check_plan plan = {
        .options = {.queue = clg_context_queue(ctx),
                    .pool_limit = keeps_objects,
                    .tuning_file = in_general_forms ? TEST_DATA "/general.ini" : NULL},
        .seed = (uint64_t)seed,
        .first_dtype = first_dtype + (staggered ? case_stagger(c) : 0),
        .dtypes = dtypes,
        .trials = trials,
        .most_elements = most_elements,
    };
    char failure[2048];
    if (!run_case(c, &plan, failure, sizeof failure))
        fail_msg("%s", failure);
}

/* Steps past the next word if that is `flag`. */
static bool take_flag(char ***words, const char *flag, bool *given) {
    bool found = **words && strcmp(**words, flag) == 0;
    *words += found;
    *given |= found;
    return found;
}

static void read_arguments(char **words) {
    while (take_flag(&words, "--staggered", &staggered) ||
           take_flag(&words, "--general", &general) ||
           take_flag(&words, "--plain-general", &plain_general) ||
           take_flag(&words, "--no-squares", &no_squares) || take_flag(&words, "--even", &even) ||
           take_flag(&words, "--odd", &odd))
        continue;
    int *const settings[] = {&first_dtype, &dtypes, &trials, &most_elements, &seed};
    for (int i = 0; words[i]; i++) {
        if (i == COUNT(settings) || words[i][strspn(words[i], "0123456789")]) {
            fprintf(stderr, "test_operators: unexpected \"%s\"; see " __FILE__ "\n", words[i]);
            exit(EXIT_FAILURE);
        }
        *settings[i] = (int)strtol(words[i], NULL, 10);
    }
}

int main(int word_count, char **words) {
    read_arguments(words + 1);
    int count;
    check_case *cases = list_cases(&count);
    struct CMUnitTest *tests = allocate(sizeof *tests * (size_t)count);
    char(*names)[128] = allocate(sizeof *names * (size_t)count);
    size_t taken = 0;
    for (int i = 0; i < count; i++) {
        if ((i % 2 ? even : odd) || (no_squares && strcmp(cases[i].strategy, "map.squares") == 0))
            continue;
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
