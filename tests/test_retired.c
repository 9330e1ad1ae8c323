/* Parameters and strategies that a release had and this one lacks. There are none yet, so this
 * program links its own vocabulary in place of the library's. */
#include "on_mock.h"

#include "config/vocabulary.h"

clgi_known_since clgi_look_up_word(const char *name, const char *value) {
    bool retired = strcmp(name, "take.levers") == 0 || strncmp(name, "steam", 5) == 0 ||
                   (value && strcmp(value, "by_hand") == 0);
    return retired ? CLGI_IN_FIRST_RELEASE : CLGI_NEVER_KNOWN;
}

static void a_retired_key_or_strategy_is_logged_and_ignored_in_any_file(void **state) {
    const char *text = "[take]\nlevers = 3\nstrategy = by_hand\nitems = 24\n[steam]\npressure = 9";
    const char *path = write_text("backend.ini", text);
    const clg_options ways[] = {
        {.tuning = text}, {.tuning_file = path}, {.backend = scratch_folder()}};
    for (int i = 0; i < COUNT(ways); i++) {
        clg_options options = ways[i];
        options.log = record_line;
        open_on((mock_device){0}, options);
        assert_string_equal(parameter("take.items").value, "24");
        assert_string_equal(parameter("take.strategy").value, "auto");
        assert_contains(recorded, ":2: take.levers = 3, which is retired");
        assert_contains(recorded, ":3: take.strategy = by_hand, which is retired");
        assert_contains(recorded, ":6: steam.pressure = 9, which is retired");
    }
}

int main(void) {
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_retired_key_or_strategy_is_logged_and_ignored_in_any_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
