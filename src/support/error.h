/* The thread's last error, and the one pattern by which failures travel up. */
#ifndef CLG_SUPPORT_ERROR_H
#define CLG_SUPPORT_ERROR_H

#include <clgems/base.h>

#define CLG_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* Returns a failure to the caller. A function that uses it holds nothing that needs freeing:
 * whoever acquires a resource calls such a function, then releases the resource. */
#define CLG_TRY(expression)                                                                        \
    do {                                                                                           \
        clg_status status_ = (expression);                                                         \
        if (status_ != CLG_OK)                                                                     \
            return status_;                                                                        \
    } while (0)

/* Sets the message and evaluates to `status`. */
#define CLG_FAIL(status, ...) (clg_set_error(__VA_ARGS__), (status))

/* Refuses the call with this message unless `condition` holds. */
#define CLG_REQUIRE(condition, ...)                                                                \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return CLG_FAIL(CLG_ERROR_ARGUMENT, __VA_ARGS__);                                      \
    } while (0)

#define CLG_NO_HOST_MEMORY() CLG_FAIL(CLG_ERROR_MEMORY, "out of host memory")

void clg_set_error(const char *format, ...) CLG_PRINTF(1);
void clg_append_error(const char *format, ...) CLG_PRINTF(1);

/* Passes `status` on; if it is a failure, puts "where: " before its message. */
clg_status clg_error_in(const char *where, clg_status status);

#endif
