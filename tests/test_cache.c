/* The program cache: whatever happens to it costs a compile, and nothing else. */
#include "errands.h"
#include "support.h"
#include "wrapped.h"

#include <glob.h>
#include <signal.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

extern char **environ;

/* A child's exit status is the number of programs that it compiled, or this. */
enum { CHILD_FAILED = 99 };

static char *this_program;

static void die(void) {
    raise(SIGKILL);
}

static void die_at_the_next_write(void) {
    before_write = die;
}

static int be_a_child(const char *role) {
    if (strcmp(role, "dying") == 0)
        before_write = die_at_the_next_write;
    const clg_options options = {.size = sizeof options,
                                 .tuning = "launch.small_call_elements = 0"};
    if (clg_open(&ctx, &options) != CLG_OK || run_errand(ctx, TAKE, 100) != CLG_OK)
        return CHILD_FAILED;
    int compiles = (int)counters().compiles;
    clg_close(ctx);
    return compiles;
}

static pid_t start_child(char *role) {
    pid_t child;
    assert_int_equal(posix_spawn(&child, this_program, NULL, NULL,
                                 (char *[]){this_program, role, NULL}, environ),
                     0);
    return child;
}

/* Its exit status, or minus the signal that ended it. */
static int await(pid_t child) {
    int outcome = 0;
    assert_int_equal(waitpid(child, &outcome, 0), child);
    return WIFEXITED(outcome) ? WEXITSTATUS(outcome) : -WTERMSIG(outcome);
}

static int with_empty_cache(void **state) {
    set_variable("CLGEMS_CACHE_DIR", scratch_path("cache"));
    return 0;
}

/* Runs an errand of one program in a new context. */
static uint64_t compiles_for(errand which) {
    reopen((clg_options){0});
    assert_ok(run_errand(ctx, which, 100));
    return counters().compiles;
}

static clg_cache_info cache(void) {
    clg_cache_info info = {.size = sizeof info};
    assert_ok(clg_get_cache(NULL, &info));
    return info;
}

static const char *only_entry(void) {
    glob_t found;
    assert_int_equal(glob(scratch_path("cache/*"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    const char *path = scratch_path(found.gl_pathv[0] + strlen(scratch_folder()) + 1);
    globfree(&found);
    return path;
}

static void a_second_process_compiles_nothing(void **state) {
    assert_int_equal(await(start_child("plain")), 1);
    assert_int_equal(await(start_child("plain")), 0);
}

static void a_program_is_stored_at_the_next_wait_or_at_closing(void **state) {
    reopen((clg_options){.device = "", .tuning = "launch.store = launched"});
    assert_ok(clg_arange(ctx, fresh(), clg_int(0), clg_int(9), clg_int(1), CLG_INT32));
    assert_int_equal(cache().entries, 0);
    assert_ok(clg_sync(ctx));
    assert_int_equal(cache().entries, 1);
    assert_ok(clg_arange(ctx, fresh(), clg_int(0), clg_int(9), clg_int(1), CLG_INT64));
    reopen((clg_options){0});
    assert_int_equal(cache().entries, 2);
}

static void sixteen_processes_share_a_new_folder(void **state) {
    pid_t children[16];
    for (int i = 0; i < COUNT(children); i++)
        children[i] = start_child("plain");
    for (int i = 0; i < COUNT(children); i++)
        assert_in_range(await(children[i]), 0, 1);
    only_entry();
    assert_int_equal(compiles_for(TAKE), 0);
}

static void a_kill_during_a_write_leaves_no_entry(void **state) {
    assert_int_equal(await(start_child("dying")), -SIGKILL);
    assert_contains(only_entry(), ".clgems-draft-");
    assert_int_equal(compiles_for(TAKE), 1);
    assert_int_equal(compiles_for(TAKE), 0);
    assert_ok(clg_clear_cache(NULL));
    assert_int_equal(rmdir(cache().folder), 0);
}

static void a_damaged_entry_is_built_again(void **state) {
    static unsigned char entry[1 << 22];
    compiles_for(TAKE);
    const char *path = only_entry();
    size_t size = read_file(path, entry, sizeof entry);
    const size_t places[] = {0, 9, 31, 40, size / 2, size - 1};
    for (int i = 0; i < COUNT(places); i++) {
        write_file(path, entry, places[i]);
        assert_int_equal(compiles_for(TAKE), 1);
        entry[places[i]] ^= 4;
        write_file(path, entry, size);
        entry[places[i]] ^= 4;
        assert_int_equal(compiles_for(TAKE), 1);
    }
    assert_int_equal(compiles_for(TAKE), 0);
}

static void an_entry_under_another_name_or_a_pipe_is_not_loaded(void **state) {
    compiles_for(MAP);
    assert_int_equal(rename(only_entry(), scratch_path("foreign")), 0);
    compiles_for(TAKE);
    const char *path = only_entry();
    assert_int_equal(rename(scratch_path("foreign"), path), 0);
    assert_int_equal(compiles_for(TAKE), 1);
    assert_int_equal(unlink(path) || mkfifo(path, S_IRWXU), 0);
    assert_int_equal(compiles_for(TAKE), 1);
}

static void a_full_folder_is_left_clean(void **state) {
    for (int written = 0; written < 3; written++) {
        plan_trouble((trouble){"write", written, 1});
        assert_int_equal(compiles_for(TAKE), 1);
        assert_non_null(end_trouble());
        assert_int_equal(cache().entries, 0);
    }
}

static void a_folder_that_cannot_be_written_costs_a_compile(void **state) {
    /* Permissions do not stop the superuser, but a file in the way does. */
    assert_int_equal(mkdir(cache().folder, S_IRUSR | S_IXUSR), 0);
    assert_int_equal(compiles_for(TAKE), 1);
    write_text("file", "");
    set_variable("CLGEMS_CACHE_DIR", scratch_path("file/cache"));
    assert_int_equal(compiles_for(TAKE), 1);
    assert_int_equal(compiles_for(TAKE), 1);
    assert_refused(clg_clear_cache(NULL), "Not a directory");
}

static void the_folder_follows_the_environment_and_may_be_none(void **state) {
    assert_int_equal(compiles_for(TAKE), 1);
    set_variable("CLGEMS_CACHE_DIR", "Off");
    assert_string_equal(cache().folder, "");
    assert_int_equal(compiles_for(TAKE), 1);
    set_variable("CLGEMS_CACHE_DIR", NULL);
    set_variable("XDG_CACHE_HOME", "/x");
    set_variable("HOME", "/h");
    assert_string_equal(cache().folder, "/x/clgems");
    set_variable("XDG_CACHE_HOME", "");
    assert_string_equal(cache().folder, "/h/.cache/clgems");
    set_variable("HOME", NULL);
    assert_string_equal(cache().folder, "");
    assert_int_equal(compiles_for(TAKE), 1);
}

static void the_folder_is_private_and_a_public_one_is_not_trusted(void **state) {
    compiles_for(TAKE);
    const char *const paths[] = {scratch_path("cache"), only_entry()};
    for (int i = 0; i < COUNT(paths); i++) {
        struct stat about;
        assert_int_equal(stat(paths[i], &about), 0);
        assert_int_equal(about.st_mode & (S_IRWXG | S_IRWXO), 0);
        for (int group = 0; group < 2; group++) {
            assert_int_equal(chmod(paths[i], about.st_mode | (group ? S_IWGRP : S_IWOTH)), 0);
            assert_int_equal(compiles_for(TAKE), 1);
            reopen((clg_options){.log = record_line});
            assert_int_equal(strstr(recorded, "ignored the cache") != NULL, i == 0);
            assert_int_equal(chmod(paths[i], about.st_mode), 0);
            assert_int_equal(compiles_for(TAKE), 0);
        }
    }
}

static void clearing_deletes_its_own_files_alone(void **state) {
    static const char *const others[] = {"cache/notes.txt", "cache/mine.clgems",
                                         "cache/0123456789abcdef.clgems.bak",
                                         "cache/0123456789abcdef.clgems.backup"};
    compiles_for(TAKE);
    for (int i = 0; i < COUNT(others); i++)
        write_text(others[i], "keep");
    const char *link = scratch_path("cache/fedcba9876543210.clgems");
    assert_int_equal(symlink("notes.txt", link), 0);
    assert_int_equal(cache().entries, 1);
    assert_ok(clg_clear_cache(NULL));
    assert_int_equal(compiles_for(TAKE), 1);
    for (int i = 0; i < COUNT(others); i++)
        assert_int_equal(access(scratch_path(others[i]), F_OK), 0);
    assert_int_equal(access(link, F_OK), 0);
}

static void the_entry_used_longest_ago_goes_at_the_limit(void **state) {
    static char filler[1 << 21];
    compiles_for(TAKE);
    const char *used = only_entry();
    const char *unused =
        write_file(scratch_path("cache/0123456789abcdef.clgems"), filler, sizeof filler);
    assert_int_equal(utime(used, &(struct utimbuf){1000, 1000}), 0);
    assert_int_equal(utime(unused, &(struct utimbuf){2000, 2000}), 0);
    assert_int_equal(compiles_for(TAKE), 0);
    set_variable("CLGEMS_CACHE_LIMIT", "2M");
    compiles_for(MAP);
    assert_true(cache().entries == 2 && cache().limit == sizeof filler);
    assert_int_equal(compiles_for(TAKE), 0);
    set_variable("CLGEMS_CACHE_LIMIT", "2 bushels");
    assert_refused(clg_get_cache(NULL, NULL), "CLGEMS_CACHE_LIMIT is \"2 bushels\"");
}

#define CACHE_TEST(name) cmocka_unit_test_setup_teardown(name, with_empty_cache, close_context)

int main(int count, char **words) {
    this_program = words[0];
    if (count > 1)
        return be_a_child(words[1]);
    const struct CMUnitTest tests[] = {
        CACHE_TEST(a_second_process_compiles_nothing),
        CACHE_TEST(a_program_is_stored_at_the_next_wait_or_at_closing),
        CACHE_TEST(sixteen_processes_share_a_new_folder),
        CACHE_TEST(a_kill_during_a_write_leaves_no_entry),
        CACHE_TEST(a_damaged_entry_is_built_again),
        CACHE_TEST(an_entry_under_another_name_or_a_pipe_is_not_loaded),
        CACHE_TEST(a_full_folder_is_left_clean),
        CACHE_TEST(a_folder_that_cannot_be_written_costs_a_compile),
        CACHE_TEST(the_folder_follows_the_environment_and_may_be_none),
        CACHE_TEST(the_folder_is_private_and_a_public_one_is_not_trusted),
        CACHE_TEST(clearing_deletes_its_own_files_alone),
        CACHE_TEST(the_entry_used_longest_ago_goes_at_the_limit),
    };
    return RUN_TESTS(tests);
}
