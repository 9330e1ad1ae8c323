/* How much idle memory the pool keeps, and how often it asks the driver. No memory is touched, so
 * this runs on the mock driver, at real sizes. */
#include "on_mock.h"

#include "harness/random.h"
#include "runtime/block.h"

enum { KIB = 1 << 10, MIB = 1 << 20 };

static uint64_t most_idle_bytes;

static void start(void) {
    open_on((mock_device){0}, (clg_options){0});
    most_idle_bytes = 0;
}

static clg_tensor take(int64_t bytes) {
    clg_tensor taken;
    assert_ok(clg_empty(ctx, &taken, CLG_UINT8, SHAPE(bytes)));
    return taken;
}

static void give_back(clg_tensor *taken) {
    clg_release(taken);
    if (counters().pool_idle_bytes > most_idle_bytes)
        most_idle_bytes = counters().pool_idle_bytes;
}

/* As kv = cat([kv, step]) does. */
static void grow_a_cache(void) {
    clg_tensor cache = {0};
    for (int64_t bytes = 256 * KIB; bytes <= 128 * MIB; bytes += 256 * KIB) {
        clg_tensor longer = take(bytes);
        give_back(&cache);
        cache = longer;
    }
    give_back(&cache);
}

static void a_growing_tensor_leaves_twice_the_peak_idle_at_most(void **state) {
    start();
    grow_a_cache();
    assert_int_equal(counters().pool_peak_bytes, 256 * MIB);
    assert_in_range(most_idle_bytes, 128 * MIB, 512 * MIB);
    assert_in_range(counters().pool_allocations, 1, 100);
}

static void growing_again_and_again_settles_with_little_more(void **state) {
    start();
    grow_a_cache();
    grow_a_cache();
    uint64_t allocations = counters().pool_allocations;
    for (int round = 0; round < 5; round++)
        grow_a_cache();
    assert_int_equal(counters().pool_allocations, allocations);
    assert_in_range(most_idle_bytes, 128 * MIB, 640 * MIB);
}

static void run_random_loop(uint64_t seed) {
    clg_tensor live[12] = {{0}};
    int64_t most_live = random_between(&seed, 1, COUNT(live));
    for (int step = 0; step < 100; step++) {
        clg_tensor *replaced = &live[random_between(&seed, 0, most_live - 1)];
        give_back(replaced);
        *replaced = take(random_between(&seed, 512, 1024) << random_between(&seed, 1, 16));
    }
    for (int i = 0; i < COUNT(live); i++)
        give_back(&live[i]);
}

static void a_steady_loop_of_any_sizes_soon_asks_the_driver_for_nothing(void **state) {
    enum { LOOPS = 200 };
    double mean = 0;
    for (uint64_t seed = 0; seed < LOOPS; seed++) {
        start();
        for (int round = 0; round < 5; round++)
            run_random_loop(seed);
        uint64_t allocations = counters().pool_allocations;
        for (int round = 0; round < 5; round++)
            run_random_loop(seed);
        assert_int_equal(counters().pool_allocations, allocations);
        double idle_per_peak = (double)most_idle_bytes / (double)counters().pool_peak_bytes;
        assert_true(idle_per_peak < 5);
        mean += idle_per_peak / LOOPS;
    }
    assert_true(mean < 2.5);
}

static void memory_beyond_the_peak_is_never_rounded_up_further(void **state) {
    start();
    grow_a_cache();
    clg_tensor *all = fresh(), *more = fresh();
    *all = take(256 * MIB);
    *more = take(40 * MIB);
    assert_int_equal(counters().pool_used_bytes, 296 * MIB);
}

static int64_t longest_chain(const clg_block_index *index) {
    int64_t longest = 0;
    for (int64_t i = 0, length = 0; i < (int64_t)1 << index->bits; i++, length = 0)
        for (const clg_block *block = index->buckets[i]; block; block = block->next_in_bucket)
            longest = ++length > longest ? length : longest;
    return longest;
}

static void finding_a_block_takes_few_steps_however_many_there_are(void **state) {
    enum { BLOCKS = 300000 };
    clg_block *blocks = allocate(sizeof(clg_block[BLOCKS]));
    clg_block_index index;
    assert_ok(clg_block_index_init(&index));
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i].buffer = (cl_mem)&blocks[i];
        clg_add_block(&index, &blocks[i]);
    }
    assert_in_range(longest_chain(&index), 1, 10);
    for (int i = 0; i < BLOCKS; i += 2)
        clg_remove_block(&index, &blocks[i]);
    for (int i = 0; i < BLOCKS; i++)
        assert_ptr_equal(clg_find_block(&index, blocks[i].buffer), i % 2 ? &blocks[i] : NULL);
    clg_block_index_free(&index);
    free(blocks);
}

int main(void) {
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_growing_tensor_leaves_twice_the_peak_idle_at_most),
        MOCK_TEST(growing_again_and_again_settles_with_little_more),
        MOCK_TEST(a_steady_loop_of_any_sizes_soon_asks_the_driver_for_nothing),
        MOCK_TEST(memory_beyond_the_peak_is_never_rounded_up_further),
        MOCK_TEST(finding_a_block_takes_few_steps_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
