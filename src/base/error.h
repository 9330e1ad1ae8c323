/* The thread's last error, and the one pattern by which failures travel up. */
#ifndef CLGI_BASE_ERROR_H
#define CLGI_BASE_ERROR_H

#include "base/compiler.h"

#include <clgems/base.h>

/* Returns a failure to the caller. A function that uses it holds nothing that needs freeing:
 * whoever acquires a resource calls such a function, then releases the resource. */
#define CLGI_TRY(expression)                                                                       \
    do {                                                                                           \
        clg_status status_ = (expression);                                                         \
        if (status_ != CLG_OK)                                                                     \
            return status_;                                                                        \
    } while (0)

/* Sets the message and evaluates to `status`. */
#define CLGI_FAIL(status, ...) (clgi_set_error(__VA_ARGS__), (status))

/* Refuses the call with this message unless `condition` holds. */
#define CLGI_REQUIRE(condition, ...)                                                               \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return CLGI_FAIL(CLG_ERROR_ARGUMENT, __VA_ARGS__);                                     \
    } while (0)

#define CLGI_NO_HOST_MEMORY() CLGI_FAIL(CLG_ERROR_MEMORY, "out of host memory")

void clgi_set_error(const char *format, ...) CLGI_PRINTF(1);
void clgi_append_error(const char *format, ...) CLGI_PRINTF(1);

/* Passes `status` on; if it is a failure, puts "where: " before its message. */
clg_status clgi_error_in(const char *where, clg_status status);

#endif
