/* A long life leaves nothing behind. Usage: test_endurance [CALLS] */
#include "errands.h"
#include "support.h"
#include "wrapped.h"

#include "harness/random.h"

#include <sys/resource.h>

enum { POOL_LIMIT = 16384, SMALLEST_BLOCK = 512, SLACK_KIB = 8192 };

static long calls = 1000000;

static void run_errands(uint64_t *random, long count) {
    for (long i = 0; i < count; i++)
        assert_ok(run_errand(ctx, (errand)random_between(random, 0, ERRANDS - 1),
                             random_between(random, SHORTEST_ERRAND, LONGEST_ERRAND)));
}

static long peak_kib(void) {
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

static void memory_and_objects_stay_flat_over_changing_shapes(void **state) {
    uint64_t random = 1;
    reopen((clg_options){.pool_limit = POOL_LIMIT, .tuning = "take.strategy = offsets"});
    run_errands(&random, 10000);
    clg_trim(ctx);
    long blocks = held_blocks, objects = held_objects, kib = peak_kib();
    for (int part = 0; part < 10; part++) {
        run_errands(&random, calls / 10);
        assert_in_range(held_objects, objects, objects + POOL_LIMIT / SMALLEST_BLOCK);
    }
    clg_trim(ctx);
    print_message("%ld calls: %ld host blocks, %ld OpenCL objects, peak memory %ld to %ld KiB\n",
                  calls, held_blocks, held_objects, kib, peak_kib());
    assert_int_equal(held_blocks, blocks);
    assert_int_equal(held_objects, objects);
    assert_in_range(peak_kib(), kib, kib + SLACK_KIB);
}

int main(int count, char **words) {
    if (count > 1)
        calls = strtol(words[1], NULL, 10);
    const struct CMUnitTest tests[] = {TEST(memory_and_objects_stay_flat_over_changing_shapes)};
    return RUN_TESTS(tests);
}
