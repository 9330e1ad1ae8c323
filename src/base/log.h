/* The lines that a context's owner has asked for. */
#ifndef CLGI_BASE_LOG_H
#define CLGI_BASE_LOG_H

#include "base/error.h"

#include <clgems/context.h>

typedef struct {
    clg_log_function function; /* NULL if nobody listens */
    void *data;
} clgi_logger;

void clgi_log(clgi_logger logger, const char *format, ...) CLGI_PRINTF(2);

#endif
