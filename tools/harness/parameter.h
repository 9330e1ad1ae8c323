#ifndef CLGI_HARNESS_PARAMETER_H
#define CLGI_HARNESS_PARAMETER_H

#include <clgems/clgems.h>

#include <stdlib.h>
#include <string.h>

/* A context's parameter, by name. A name that none has is a mistake in the caller. */
static inline clg_parameter parameter_of(const clg_context *ctx, const char *name) {
    clg_parameter parameter = {.size = sizeof parameter};
    for (int i = 0; clg_get_parameter(ctx, i, &parameter) == CLG_OK; i++)
        if (strcmp(parameter.name, name) == 0)
            return parameter;
    abort();
}

#endif
