/* Whatever the shape, no strategy is chosen that would leave most of its work-items idle. */
#include "random_calls.h"

enum { CALLS = 300, MOST_ITEMS_PER_ELEMENT = 4 };

static int64_t most_items;
static char largest_launch[256];

/* A call's line lists its launches, each as "label GROUPSxMEMBERS". */
static void note_launches(void *unused, const char *line) {
    if (strncmp(line, "compiled:", strlen("compiled:")) == 0)
        return;
    for (const char *word = strchr(line, ' '); word; word = strchr(word + 1, ' ')) {
        char *end;
        int64_t groups = strtoll(word, &end, 10);
        int64_t items = *end == 'x' ? groups * strtoll(end + 1, NULL, 10) : 0;
        if (items > most_items) {
            most_items = items;
            snprintf(largest_launch, sizeof largest_launch, "%s", line);
        }
    }
}

static void a_launch_has_few_work_items_per_element(void **state) {
    open_on(large_gpu, (clg_options){.log = note_launches});
    uint64_t random = 1;
    int wasteful = 0;
    for (int op = 0; op < clgi_operator_count; op++) {
        for (int i = 0; i < CALLS; i++) {
            most_items = 0;
            const random_call call = make_random_call(&clgi_operators[op], &random, 20 + i % 6);
            int64_t elements = clgi_max(clg_numel(&call.like), call.outputs);
            if (most_items > MOST_ITEMS_PER_ELEMENT * elements && wasteful++ < 20)
                print_error("%s, %d along dim %d: %s\n", CLGI_SHAPE(&call.like), (int)call.picked,
                            (int)call.dim, largest_launch);
        }
    }
    assert_int_equal(wasteful, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {MOCK_TEST(a_launch_has_few_work_items_per_element)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
