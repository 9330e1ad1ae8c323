/* Stands in for cmocka, which MinGW lacks. */
#ifndef CLGI_TESTS_WINDOWS_EXPECT_H
#define CLGI_TESTS_WINDOWS_EXPECT_H

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: expected %s\n", __FILE__, __LINE__, #condition);               \
            exit(EXIT_FAILURE);                                                                    \
        }                                                                                          \
    } while (0)

#endif
