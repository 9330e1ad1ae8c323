/* For the cmocka tests that run on the mock driver. */
#ifndef CLGI_TESTS_ON_MOCK_H
#define CLGI_TESTS_ON_MOCK_H

#include "mock.h"
#include "support.h"

#define MOCK_TEST(name) cmocka_unit_test_teardown(name, close_context)

/* Replaces `ctx` with one on this device alone. */
static inline void open_on(mock_device device, clg_options options) {
    clg_close(ctx);
    ctx = NULL;
    mock_install(1, &device);
    options.device = "0";
    options.cache_dir = options.cache_dir ? options.cache_dir : "off";
    reopen(options);
}

#endif
