/* What a profile does with odd drivers and odd text. Python's tests read whole traces. */
#include "on_mock.h"

#include "base/json.h"

static const mock_device nvidia = {.vendor_id = 0x10de, .platform = "NVIDIA CUDA"};

static void assert_escaped(const char *bytes, const char *expected) {
    clgi_text text = {0};
    clgi_json_string(&text, bytes);
    assert_string_equal(text.data, expected);
    clgi_text_free(&text);
}

#define BAD "\\ufffd"

static void valid_utf8_is_kept_and_every_other_byte_replaced(void **state) {
    assert_escaped("", "\"\"");
    assert_escaped("a\"\\\n\x1f", "\"a\\\"\\\\\\u000a\\u001f\"");
#define EXTREMES "\xc2\x80\xdf\xbf\xe0\xa0\x80\xed\x9f\xbf\xf0\x90\x80\x80\xf4\x8f\xbf\xbf"
    assert_escaped(EXTREMES, "\"" EXTREMES "\"");
    assert_escaped("\x80\xff\xc1\xbf", "\"" BAD BAD BAD BAD "\"");
    assert_escaped("\xe0\x9f\xbf", "\"" BAD BAD BAD "\"");          /* overlong */
    assert_escaped("\xf0\x8f\xbf\xbf", "\"" BAD BAD BAD BAD "\"");  /* likewise */
    assert_escaped("\xed\xa0\x80", "\"" BAD BAD BAD "\"");          /* a surrogate */
    assert_escaped("\xf4\x90\x80\x80", "\"" BAD BAD BAD BAD "\"");  /* past U+10FFFF */
    assert_escaped("\xe6\xbc\"\xe6", "\"" BAD BAD "\\\"" BAD "\""); /* cut short */
}

static void a_long_string_is_cut_between_characters(void **state) {
    char bytes[3 * 1000 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof bytes; i++)
        bytes[i] = "\xe6\xbc\xa2"[i % 3];
    clgi_text text = {0};
    clgi_json_string(&text, bytes);
    assert_in_range(text.length, 2000, 2100);
    assert_string_equal(text.data + text.length - 7, "\xe6\xbc\xa2...\"");
    clgi_text_free(&text);
}

static void a_devices_name_is_escaped(void **state) {
    char trace[4096] = "";
    const char *path = scratch_path("trace.json");
    open_on((mock_device){.name = "\"Odd\"\xae"}, (clg_options){.profile = path});
    read_file(path, trace, sizeof trace - 1);
    assert_contains(trace, "{\"name\":\"\\\"Odd\\\"" BAD "\"}}\n]}\n");
}

static void only_a_profile_asks_for_events_and_they_do_not_pile_up(void **state) {
    enum { MOST_WAITING = 1 << 16 };
    for (int on = 0; on < 2; on++) {
        open_on(nvidia, (clg_options){.profile = on ? scratch_path("trace.json") : "off"});
        clg_tensor x;
        assert_ok(clg_empty(ctx, &x, CLG_FLOAT32, SHAPE(2)));
        mock_queue.stalled = true;
        for (int i = 0; i < MOST_WAITING + 10; i++)
            assert_ok(clg_fill(ctx, &x, clg_int(0)));
        assert_int_equal(mock_queue.events, on * MOST_WAITING);
        assert_ok(clg_sync(ctx));
        assert_int_equal(mock_queue.events, 0);
        clg_release(&x);
    }
}

static void a_command_that_failed_has_no_slice(void **state) {
    char trace[8192] = "";
    const char *path = scratch_path("trace.json");
    open_on((mock_device){0}, (clg_options){.profile = path});
    const clg_tensor *x = ONES(CLG_FLOAT32, 2);
    mock_queue.next_failure = CL_OUT_OF_RESOURCES;
    assert_ok(clg_fill(ctx, x, clg_int(0)));
    assert_fails(clg_sync(ctx), CLG_ERROR_OPENCL, "fill failed");
    read_file(path, trace, sizeof trace - 1);
    assert_contains(trace, "\"cat\":\"transfer\"");
    assert_null(strstr(trace, "\"cat\":\"kernel\""));
    assert_contains(trace, "\"error\":\"fill failed with CL_OUT_OF_RESOURCES");
}

int main(void) {
    unsetenv("CLGEMS_BACKEND");
    const struct CMUnitTest tests[] = {
        MOCK_TEST(valid_utf8_is_kept_and_every_other_byte_replaced),
        MOCK_TEST(a_long_string_is_cut_between_characters),
        MOCK_TEST(a_devices_name_is_escaped),
        MOCK_TEST(only_a_profile_asks_for_events_and_they_do_not_pile_up),
        MOCK_TEST(a_command_that_failed_has_no_slice),
    };
    return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);
}
