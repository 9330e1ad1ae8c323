#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Room for a list of devices or the telling part of a build log. */
static CLGI_THREAD_LOCAL char message[4096];

const char *clg_last_error(void) {
    return message;
}

void clgi_set_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
}

void clgi_append_error(const char *format, ...) {
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
}

clg_status clgi_error_in(const char *where, clg_status status) {
    if (status != CLG_OK) {
        char cause[sizeof message];
        memcpy(cause, message, sizeof cause);
        clgi_set_error("%s: %s", where, cause);
    }
    return status;
}

const char *clg_status_name(clg_status status) {
    static const char *const names[] = {
        [CLG_OK] = "CLG_OK",
        [CLG_ERROR_ARGUMENT] = "CLG_ERROR_ARGUMENT",
        [CLG_ERROR_INDEX] = "CLG_ERROR_INDEX",
        [CLG_ERROR_UNSUPPORTED] = "CLG_ERROR_UNSUPPORTED",
        [CLG_ERROR_NO_DEVICE] = "CLG_ERROR_NO_DEVICE",
        [CLG_ERROR_MEMORY] = "CLG_ERROR_MEMORY",
        [CLG_ERROR_COMPILE] = "CLG_ERROR_COMPILE",
        [CLG_ERROR_OPENCL] = "CLG_ERROR_OPENCL",
        [CLG_ERROR_INTERRUPTED] = "CLG_ERROR_INTERRUPTED",
        [CLG_ERROR_FILE] = "CLG_ERROR_FILE",
    };
    return (size_t)status < sizeof names / sizeof *names ? names[status] : "unknown status";
}
