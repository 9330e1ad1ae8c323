/* How much idle memory the pool keeps, and how often it asks the driver. No memory is touched, so
 * this runs on the mock driver, at real sizes. */
#include "on_mock.h"

#include "exec/idle.h"
#include "harness/random.h"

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
    for (int round = 0; round < 5; round++)
        grow_a_cache();
    uint64_t allocations = counters().pool_allocations;
    for (int round = 0; round < 5; round++)
        grow_a_cache();
    assert_int_equal(counters().pool_allocations, allocations);
    assert_in_range(most_idle_bytes, 128 * MIB, 640 * MIB);
}

/* Makes 100 tensors of `kinds` sizes, from 1 KiB to 64 MiB. Returns the most bytes in use. */
static int64_t run_random_loop(uint64_t seed, int kinds) {
    clg_tensor live[12] = {{0}};
    int64_t sizes[100], most_live = random_between(&seed, 1, COUNT(live)), used = 0, peak = 0;
    for (int i = 0; i < kinds; i++) {
        int64_t doublings = random_between(&seed, 1, 16);
        sizes[i] = random_between(&seed, 512, 1024) << doublings;
    }
    for (int step = 0; step < 100; step++) {
        clg_tensor *replaced = &live[random_between(&seed, 0, most_live - 1)];
        clg_tensor made = take(sizes[random_between(&seed, 0, kinds - 1)]);
        used += (int64_t)clgi_block_size((uint64_t)made.shape[0]);
        peak = used > peak ? used : peak;
        used -= replaced->buffer ? (int64_t)clgi_block_size((uint64_t)replaced->shape[0]) : 0;
        give_back(replaced);
        *replaced = made;
    }
    for (int i = 0; i < COUNT(live); i++)
        give_back(&live[i]);
    return peak;
}

enum { LOOPS = 200 };

/* Of so many loops, how many ask the driver for nothing in their fifth round. */
static int loops_that_settle(int kinds) {
    int settled = 0;
    uint64_t asked = 0;
    for (uint64_t seed = 0; seed < LOOPS; seed++) {
        start();
        for (int round = 0; round < 4; round++)
            run_random_loop(seed, kinds);
        uint64_t allocations = counters().pool_allocations;
        int64_t peak = run_random_loop(seed, kinds);
        assert_in_range(most_idle_bytes, 1, 5 * peak / 2);
        settled += counters().pool_allocations == allocations;
        asked += counters().pool_allocations - allocations;
    }
    print_message("%d sizes: %d of %d loops settle; %.1f%% of all tensors need the driver\n", kinds,
                  settled, LOOPS, (double)asked / LOOPS);
    return settled;
}

static void a_steady_loop_asks_the_driver_for_nothing(void **state) {
    assert_int_equal(loops_that_settle(10), LOOPS);
    assert_in_range(loops_that_settle(100), LOOPS / 2, LOOPS);
}

static void the_limit_holds_for_work_that_never_repeats(void **state) {
    start();
    int64_t peak = 0;
    for (uint64_t seed = 0; seed < LOOPS; seed++) {
        int64_t own = run_random_loop(seed, 100);
        peak = own > peak ? own : peak;
        assert_in_range(most_idle_bytes, 1, 5 * peak / 2);
    }
}

static void stand_ins_do_not_fill_a_small_device(void **state) {
    open_on((mock_device){.max_buffer_bytes = 75 * MIB, .memory_bytes = 300 * MIB},
            (clg_options){.pool_limit = 300 * MIB});
    clg_tensor live[512];
    for (int round = 0; round < 3; round++) {
        for (int count = 4; count <= COUNT(live); count *= 2) {
            for (int i = 0; i < count; i++)
                live[i] = take(256 * MIB / count);
            for (int i = 0; i < count; i++)
                give_back(&live[i]);
        }
    }
    assert_in_range(counters().pool_peak_bytes, 256 * MIB, 256 * MIB + 300 * MIB / 32);
}

static int64_t longest_chain(const clgi_block_index *index) {
    int64_t longest = 0;
    for (int64_t i = 0, length = 0; i < (int64_t)1 << index->bits; i++, length = 0)
        for (const clgi_block *block = index->buckets[i]; block; block = block->next_in_bucket)
            longest = ++length > longest ? length : longest;
    return longest;
}

static void finding_a_block_takes_few_steps_however_many_there_are(void **state) {
    enum { BLOCKS = 300000 };
    clgi_block *blocks = allocate(sizeof(clgi_block[BLOCKS]));
    clgi_block_index index;
    assert_ok(clgi_block_index_init(&index));
    for (int i = 0; i < BLOCKS; i++) {
        blocks[i].buffer = (cl_mem)&blocks[i];
        clgi_add_block(&index, &blocks[i]);
    }
    assert_in_range(longest_chain(&index), 1, 10);
    for (int i = 0; i < BLOCKS; i += 2)
        clgi_remove_block(&index, &blocks[i]);
    for (int i = 0; i < BLOCKS; i++)
        assert_ptr_equal(clgi_find_block(&index, blocks[i].buffer), i % 2 ? &blocks[i] : NULL);
    clgi_block_index_free(&index);
    free(blocks);
}

int main(void) {
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_growing_tensor_leaves_twice_the_peak_idle_at_most),
        MOCK_TEST(growing_again_and_again_settles_with_little_more),
        MOCK_TEST(a_steady_loop_asks_the_driver_for_nothing),
        MOCK_TEST(the_limit_holds_for_work_that_never_repeats),
        MOCK_TEST(stand_ins_do_not_fill_a_small_device),
        MOCK_TEST(finding_a_block_takes_few_steps_however_many_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
