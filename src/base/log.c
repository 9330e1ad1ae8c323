#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>

void clgi_log(clgi_logger logger, const char *format, ...) {
    if (!logger.function)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    logger.function(logger.data, line);
}
