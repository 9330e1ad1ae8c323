/* What the tests share: a context, small tensors from literals, and assertions on them. */
#ifndef CLGI_TESTS_SUPPORT_H
#define CLGI_TESTS_SUPPORT_H

#include "harness/array.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Open during each test that is listed with TEST. */
extern clg_context *ctx;

int open_context(void **state);
int close_context(void **state);
#define TEST(name) cmocka_unit_test_setup_teardown(name, open_context, close_context)
/* The same for a test that must launch nothing. */
int close_untouched(void **state);
#define REFUSALS(name) cmocka_unit_test_setup_teardown(name, open_context, close_untouched)
#define RUN_TESTS(tests) cmocka_run_group_tests_name(__FILE__, tests, open_device, close_device)
int open_device(void **state);
int close_device(void **state);

/* Tests have tiny tensors, which would reach only the programs that small calls share. So no call
 * counts as small unless this is set, or the variable TEST_SMALL_CALLS. */
extern bool makes_small_calls;

/* Replaces `ctx` with one of these options, on the same queue unless they name another. */
void reopen(clg_options options);

#define COUNT(list) ((int)(sizeof(list) / sizeof *(list)))
#define SIZES(...) ((const int64_t[]){__VA_ARGS__})
#define SHAPE(...) COUNT(SIZES(__VA_ARGS__)), SIZES(__VA_ARGS__)
#define SCALAR 0, NULL
#define VALUES(...) COUNT(((const double[]){__VA_ARGS__})), ((const double[]){__VA_ARGS__})

/* These tensors are released when the test ends. */
clg_tensor *fresh(void);
/* The values are repeated as often as it takes. */
clg_tensor *tensor(clg_dtype dtype, int rank, const int64_t *sizes, int count,
                   const double *values);
#define VECTOR(dtype, ...)                                                                         \
    tensor(dtype, SHAPE(COUNT(((double[]){__VA_ARGS__}))), VALUES(__VA_ARGS__))
#define ONES(dtype, ...) tensor(dtype, SHAPE(__VA_ARGS__), VALUES(1))
clg_tensor *int64s(int count, const int64_t *values);
/* A borrowed view. */
clg_tensor *strided(const clg_tensor *base, int rank, const int64_t *sizes, const int64_t *strides,
                    int64_t offset);

/* Downloads, whether or not an index error stands. Free `data`. */
array fetch(const clg_tensor *from);
clg_counters counters(void);
clg_parameter parameter(const char *name);
clg_device_info own_device(void);
/* Another queue on the device. Release it. */
cl_command_queue new_queue(cl_command_queue_properties properties);

void check_ok(clg_status status, const char *file, int line);
void check_failure(clg_status status, clg_status expected, const char *text, const char *file,
                   int line);
void check_values(const clg_tensor *found, int count, const double *values, const char *file,
                  int line);
#define assert_ok(call) check_ok(call, __FILE__, __LINE__)
/* The message must contain `text`. */
#define assert_fails(call, status, text) check_failure(call, status, text, __FILE__, __LINE__)
#define assert_refused(call, text) assert_fails(call, CLG_ERROR_ARGUMENT, text)
#define assert_values(found, ...) check_values(found, VALUES(__VA_ARGS__), __FILE__, __LINE__)
#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" lacks \"%s\"", text, part);                                           \
    } while (0)

/* A folder of the test's own, removed when it ends. */
const char *scratch_folder(void);
/* A path in it, valid until the test ends. */
const char *scratch_path(const char *name);
const char *write_file(const char *path, const void *data, size_t bytes);
size_t read_file(const char *path, void *data, size_t room);
const char *write_text(const char *name, const char *text);

/* Gathers the lines of a context that was opened with `.log = record_line`. */
extern char recorded[16384];
void record_line(void *data, const char *line);

/* Sets a variable, or unsets it for NULL, until the test ends. */
void set_variable(const char *name, const char *value);

#endif
