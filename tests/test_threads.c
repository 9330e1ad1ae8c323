/* Threads that share a context. cmocka's assertions are for the main thread alone. */
#include "errands.h"
#include "support.h"
#include "wrapped.h"

#include "harness/random.h"

#include <pthread.h>
#include <semaphore.h>
#include <unistd.h>

enum { THREADS = 8, ROUNDS = 150, PATIENCE_SECONDS = 300 };

typedef struct {
    pthread_t thread;
    uint64_t random;
    clg_status status;
    char error[256];
} worker;

static void start(worker *w, void *(*work)(void *)) {
    assert_int_equal(pthread_create(&w->thread, NULL, work, w), 0);
}

static clg_status finish(worker *w) {
    assert_int_equal(pthread_join(w->thread, NULL), 0);
    return w->status;
}

static void *run_errands(void *data) {
    worker *w = data;
    for (int round = 0; round < ROUNDS && w->status == CLG_OK; round++) {
        int64_t length = random_between(&w->random, SHORTEST_ERRAND, LONGEST_ERRAND);
        w->status = run_errand(ctx, round % ERRANDS, length);
        if (one_in(&w->random, 20))
            clg_trim(ctx);
        if (one_in(&w->random, 20))
            clg_set_checked(ctx, one_in(&w->random, 2));
        clg_get_counters(ctx, &(clg_counters){.size = sizeof(clg_counters)});
    }
    return NULL;
}

static void eight_threads_get_right_answers(void **state) {
    /* The second keeps so few tables that threads evict each other's. */
    static const char *const tunings[] = {"",
                                          "take.strategy = offsets\ntake.offsets_bytes = 32768"};
    for (int i = 0; i < COUNT(tunings); i++) {
        reopen((clg_options){.tuning = tunings[i], .pool_limit = 4096});
        worker workers[THREADS];
        for (int k = 0; k < THREADS; k++) {
            workers[k] = (worker){.random = (uint64_t)k};
            start(&workers[k], run_errands);
        }
        for (int k = 0; k < THREADS; k++)
            finish(&workers[k]);
        for (int k = 0; k < THREADS; k++)
            assert_ok(workers[k].status);
        assert_int_equal(counters().pool_used_bytes, 0);
    }
}

static sem_t building, may_go_on;

static void hold_one_build(void) {
    before_build = (void (*)(void))0;
    sem_post(&building);
    sem_wait(&may_go_on);
}

static void *scan(void *data) {
    ((worker *)data)->status = run_errand(ctx, SCAN, 100);
    return NULL;
}

static void a_compile_holds_up_no_other_call(void **state) {
    assert_ok(run_errand(ctx, MAP, 100));
    sem_init(&building, 0, 0);
    sem_init(&may_go_on, 0, 0);
    before_build = hold_one_build;
    worker first = {0}, second = {0};
    start(&first, scan);
    sem_wait(&building);
    start(&second, scan);

    /* Between them, these take every lock there is. A held one ends the test by the alarm. */
    alarm(PATIENCE_SECONDS);
    assert_ok(run_errand(ctx, MAP, 100));
    assert_ok(run_errand(ctx, TAKE, 100));
    clg_trim(ctx);
    uint64_t programs = counters().compiles + counters().cache_hits;
    alarm(0);

    sem_post(&may_go_on);
    assert_ok(finish(&first));
    assert_ok(finish(&second));
    assert_int_equal(counters().compiles + counters().cache_hits, programs + 1);
}

static void *fail_and_sync(void *data) {
    worker *w = data;
    w->status = clg_sync(ctx);
    snprintf(w->error, sizeof w->error, "%s", clg_last_error());
    return NULL;
}

static void an_index_error_reaches_every_thread_but_a_message_is_its_own(void **state) {
    assert_ok(clg_gather(ctx, fresh(), ONES(CLG_FLOAT32, 3), 0, VECTOR(CLG_INT32, 7, 7, 7)));
    assert_refused(clg_fill(ctx, NULL, clg_int(0)), "out is NULL");
    worker other = {0};
    start(&other, fail_and_sync);
    assert_int_equal(finish(&other), CLG_ERROR_INDEX);
    assert_contains(other.error, "index 7");
    assert_contains(clg_last_error(), "out is NULL");
    assert_fails(clg_sync(ctx), CLG_ERROR_INDEX, "index 7");
}

static void *gather_in_a_scope(void *data) {
    worker *w = data;
    clg_error_scope *scope;
    clg_tensor index = {0}, out = {0};
    int32_t pick = (int32_t)w->random, host;
    w->status = clg_open_error_scope(ctx, &scope);
    clg_enter_error_scope(scope);
    if (w->status || clg_empty(ctx, &index, CLG_INT32, SHAPE(1)) ||
        clg_upload(ctx, &index, &pick, 4))
        w->status = WRONG_RESULT;
    for (int round = 0; round < ROUNDS && w->status == CLG_OK; round++) {
        if (clg_gather(ctx, &out, &index, 0, &index) ||
            clg_download(ctx, &host, 4, &out) != (pick ? CLG_ERROR_INDEX : CLG_OK))
            w->status = WRONG_RESULT;
        clg_clear_error(ctx);
    }
    clg_close_error_scope(clg_enter_error_scope(NULL));
    clg_release(&index);
    clg_release(&out);
    return NULL;
}

static void in_scopes_each_thread_gets_its_own_index_errors_and_no_others(void **state) {
    worker workers[4];
    for (int k = 0; k < COUNT(workers); k++) {
        workers[k] = (worker){.random = (uint64_t)k % 2};
        start(&workers[k], gather_in_a_scope);
    }
    for (int k = 0; k < COUNT(workers); k++)
        finish(&workers[k]);
    for (int k = 0; k < COUNT(workers); k++)
        assert_ok(workers[k].status);
    assert_ok(clg_sync(ctx));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(eight_threads_get_right_answers),
        TEST(a_compile_holds_up_no_other_call),
        TEST(an_index_error_reaches_every_thread_but_a_message_is_its_own),
        TEST(in_scopes_each_thread_gets_its_own_index_errors_and_no_others),
    };
    return RUN_TESTS(tests);
}
