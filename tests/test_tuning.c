/* Tuning files and backend folders, as people write them. */
#include "errands.h"
#include "support.h"

#include "config/vocabulary.h"

#include <sys/stat.h>

static clg_status open_with(const char *tuning_file) {
    clg_context *opened;
    clg_status status =
        clg_open(&opened, &(clg_options){sizeof(clg_options), .queue = clg_context_queue(ctx),
                                         .tuning_file = tuning_file});
    clg_close(opened);
    return status;
}

#define assert_setting(name, expected) assert_string_equal(parameter(name).value, expected)

static void assert_reads_as_the_plain_file(const char *text, size_t length) {
    reopen((clg_options){.tuning_file = write_file(scratch_path("tuning.ini"), text, length)});
    assert_setting("take.strategy", "staged");
    assert_setting("take.items", "24");
}

static void the_way_a_file_is_written_changes_nothing(void **state) {
    static const char *const texts[] = {
        "format = 1\n[take]\nstrategy = staged\nitems = 24\n",
        "format = 1\r\n[take]\r\nstrategy = staged\r\nitems = 24\r\n",
        "[take]\rstrategy = staged\ritems = 24",
        "\xef\xbb\xbf[take]\nstrategy=staged\nitems=24",
        "# a = b\n\n\n; caf\xe9\n[take] # why\nstrategy = staged; so\nitems = 24 # [map]\n\n",
        "  [ take ]\t\n\tstrategy\t=   staged  \nitems\xc2\xa0=\xc2\xa0 024",
        "FORMAT = 1\n[Take]\nSTRATEGY = Staged\nItems = 0X18",
        "take.strategy = \"staged\"\n[map]\ntake.items = 1\ntake.items = '24'",
    };
    for (int i = 0; i < COUNT(texts); i++)
        assert_reads_as_the_plain_file(texts[i], strlen(texts[i]));
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        char utf16[256] = {big_endian ? '\xfe' : '\xff', big_endian ? '\xff' : '\xfe'};
        for (size_t i = 0; texts[1][i]; i++)
            utf16[2 + 2 * i + (size_t)big_endian] = texts[1][i];
        assert_reads_as_the_plain_file(utf16, 2 + 2 * strlen(texts[1]));
    }
}

static void a_mistake_is_told_with_file_line_and_what_is_allowed(void **state) {
    static const char *const mistakes[][2] = {
        {"[take]\r\n\r\nitem = 2",
         "bad.ini:3: unknown key \"take.item\"; the keys there are: strategy items"},
        {"[tak]", "bad.ini:1: unknown section \"tak\"; the sections are: [device] [launch]"},
        {"items = 2", "unknown key \"items\"; the sections are:"},
        {"take.strategy = fast", "take.strategy is \"fast\"; allowed: auto, rows, elements"},
        {"launch.group_size = 96", "allowed: a power of two from 1 to 1024"},
        {"take.items = 0", "allowed: a whole number from 1 to 65536"},
        {"take.items = 2.5", "take.items is \"2.5\""},
        {"take.items =", "take.items is \"\""},
        {"take.items = 99999999999999999999", "allowed: a whole number"},
        {"\ntake.items 2", "bad.ini:2: expected \"key = value\" or \"[section]\""},
        {"format = 2", "format 2 needs a later clgems"},
        {"format = one", "format is \"one\""},
        {"[match]\ntype = tpu", "allowed: gpu, cpu, accelerator"},
        {"[hooks]\ncolour = red", "the keys there are: type vendor_id"},
        {"[tuned]\nby = me", "the keys there are: device backend driver"},
    };
    for (int i = 0; i < COUNT(mistakes); i++)
        assert_refused(open_with(write_text("bad.ini", mistakes[i][0])), mistakes[i][1]);
    assert_refused(open_with(scratch_path("absent")), "absent: No such file");
    assert_refused(open_with(scratch_folder()), "Is a directory");
    assert_refused(open_with(write_file(scratch_path("binary"), "\0\1", 2)), "not a text file");
}

static void a_file_and_a_line_have_size_limits(void **state) {
    static char text[65537];
    memset(text, '#', sizeof text);
    assert_ok(open_with(write_file(scratch_path("long"), text, 65536)));
    assert_refused(open_with(write_file(scratch_path("long"), text, 65537)),
                   "larger than 65536 bytes");
    memset(text, ' ', 1024);
    assert_refused(open_with(write_file(scratch_path("long"), text, 1024)), "longer than 1023");
}

static void later_layers_win_and_each_value_knows_its_origin(void **state) {
    set_variable("CLGEMS_BACKEND", "NVIDIA");
    set_variable("CLGEMS_TUNING", write_text("mine.ini", "map.items = 5\ntake.items = 5"));
    reopen((clg_options){.tuning = "map.items = 6"});
    assert_contains(parameter("scan.chunk").origin, "backends/generic/backend.ini:");
    assert_contains(parameter("fold.items").origin, "backends/nvidia/backend.ini:");
    assert_contains(parameter("take.items").origin, "mine.ini:2");
    assert_setting("map.items", "6");
    set_variable("CLGEMS_BACKEND", "voodoo");
    assert_refused(open_with(NULL), "unknown backend \"voodoo\"");
    assert_contains(clg_last_error(), " kunlunxin");
}

static void a_file_in_the_configuration_folder_is_found_if_it_is_for_this_device(void **state) {
    set_variable("CLGEMS_TUNING", NULL);
    set_variable("XDG_CONFIG_HOME", scratch_folder());
    reopen((clg_options){0});
    assert_int_equal(mkdir(scratch_path("clgems"), S_IRWXU), 0);
    char name[512], text[512];
    snprintf(name, sizeof name, "clgems%s", strrchr(clg_tuning_path(ctx), '/'));
    snprintf(text, sizeof text, "take.items = 24\n[tuned]\ndevice = %s", own_device().name);
    write_text(name, text);
    reopen((clg_options){0});
    assert_setting("take.items", "24");
    reopen((clg_options){.tuning_file = "off"});
    assert_string_not_equal(parameter("take.items").value, "24");

    const char *path = write_text(name, "take.items = 24\n[tuned]\ndevice = Abacus");
    reopen((clg_options){.log = record_line});
    assert_string_not_equal(parameter("take.items").value, "24");
    assert_contains(recorded, "which is for another device");
    reopen((clg_options){.tuning_file = path});
    assert_setting("take.items", "24");
}

static void write_found_file(const char *path, const char *text) {
    mkdir(scratch_path("clgems"), S_IRWXU);
    write_file(path, text, strlen(text));
}

static void files_that_are_found_by_themselves_may_hold_a_later_releases_words(void **state) {
    set_variable("CLGEMS_TUNING", NULL);
    set_variable("XDG_CONFIG_HOME", scratch_folder());
    reopen((clg_options){0});
    write_found_file(clg_tuning_path(ctx), "take.items = 24\nmap.items = 24\ntake.warp = 9");
    write_found_file(clg_second_tuning_path(ctx),
                     "[matmul]\ntile = 8\n[tuned]\nby = me\n[map]\nstrategy = warp\nitems = 12");
    reopen((clg_options){.log = record_line});
    assert_setting("take.items", "24");
    assert_setting("map.items", "12");
    assert_setting("map.strategy", "auto");
    assert_contains(recorded, ".ini:3: take.warp = 9, which this version does not know");
    assert_contains(recorded, ".2.ini:2: matmul.tile = 8, which");
    assert_contains(recorded, ".2.ini:4: tuned.by = me, which");
    assert_contains(recorded, ".2.ini:6: map.strategy = warp, which");

    assert_refused(open_with(clg_tuning_path(ctx)), "unknown key \"take.warp\"");
    write_found_file(clg_tuning_path(ctx), "take.items = many");
    assert_refused(open_with(NULL), "take.items is \"many\"");
}

/* Otherwise it could not be retired one day, and a file that holds it would stop opening. */
static void every_parameter_and_choice_is_in_the_vocabulary(void **state) {
    clg_parameter p = {.size = sizeof p};
    for (int i = 0; i < clg_parameter_count(); i++) {
        assert_ok(clg_get_parameter(ctx, i, &p));
        for (char *choice = strtok(p.allowed, ", "); choice; choice = strtok(NULL, ", "))
            if (clgi_look_up_word(p.name, choice) == CLGI_NEVER_KNOWN)
                fail_msg("vocabulary.c lacks %s = %s", p.name, choice);
    }
    assert_int_equal(clgi_look_up_word("take.strategy", "warp"), CLGI_NEVER_KNOWN);
}

static void the_keys_of_the_first_release_are_those_of_its_file(void **state) {
    reopen((clg_options){.tuning_file = TEST_DATA "/format-1.ini"});
    clg_parameter p = {.size = sizeof p};
    for (int i = 0; i < clg_parameter_count(); i++) {
        assert_ok(clg_get_parameter(ctx, i, &p));
        assert_int_equal(p.in_first_release, strstr(p.origin, "format-1.ini") != NULL);
    }
}

/* The file names every key of its format, and its choices. It is never edited. */
static void a_file_of_format_1_opens(void **state) {
    reopen((clg_options){.tuning_file = TEST_DATA "/format-1.ini"});
    assert_setting("take.block", "777");
    assert_ok(run_errand(ctx, TAKE, 100));
}

static void a_backend_folder_replaces_a_hook_and_the_cache_keeps_both(void **state) {
    write_text("backend.ini", "[accumulate]\nstrategy = atomic");
    for (int round = 0; round < 4; round++) {
        bool replaced = round % 2;
        remove(scratch_path("atomics.cl"));
        if (replaced)
            write_text("atomics.cl", "\xef\xbb\xbf#define ADD_GLOBAL_FLOAT(pointer, value) \\\r\n  "
                                     "  atomic_xchg(pointer, -(value))\r\n");
        reopen((clg_options){.backend = scratch_folder(), .cache_dir = scratch_path("cache")});
        clg_tensor *x = VECTOR(CLG_FLOAT32, 1, 2);
        assert_ok(clg_index_add(ctx, x, x, 0, VECTOR(CLG_INT64, 1, 0), VECTOR(CLG_FLOAT32, 10, 20),
                                clg_int(1)));
        assert_values(x, replaced ? -20 : 21, replaced ? -10 : 12);
        assert_int_equal(counters().compiles, round < 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_way_a_file_is_written_changes_nothing),
        TEST(a_mistake_is_told_with_file_line_and_what_is_allowed),
        TEST(a_file_and_a_line_have_size_limits),
        TEST(later_layers_win_and_each_value_knows_its_origin),
        TEST(a_file_in_the_configuration_folder_is_found_if_it_is_for_this_device),
        TEST(a_file_of_format_1_opens),
        TEST(a_backend_folder_replaces_a_hook_and_the_cache_keeps_both),
        TEST(files_that_are_found_by_themselves_may_hold_a_later_releases_words),
        TEST(every_parameter_and_choice_is_in_the_vocabulary),
        TEST(the_keys_of_the_first_release_are_those_of_its_file),
    };
    return RUN_TESTS(tests);
}
