/* What the fuzzers share. */
#ifndef CLGI_TESTS_FUZZ_H
#define CLGI_TESTS_FUZZ_H

#include "mock.h"

#include <clgems/clgems.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "expected %s; last error: %s\n", #condition, clg_last_error());        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

static inline clg_status open_mock(clg_context **ctx, const char *backend, const char *tuning) {
    mock_install(1, &(mock_device){0});
    return clg_open(ctx, &(clg_options){.size = sizeof(clg_options),
                                        .device = "0",
                                        .backend = backend,
                                        .tuning_file = "off",
                                        .tuning = tuning,
                                        .cache_dir = "off"});
}

#endif
