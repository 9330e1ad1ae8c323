/* Copies into parts of one output, gathered so that several share a launch. */
#ifndef CLGI_ENGINES_MAP_JOIN_H
#define CLGI_ENGINES_MAP_JOIN_H

#include "exec/call.h"

typedef struct {
    int count; /* starts at 0 */
    clgi_space spaces[CLGI_MAX_PARTS];
    cl_mem inputs[CLGI_MAX_PARTS];
} clgi_join;

/* `part` is a view of `out`, and `in` has its shape. Call clgi_join_flush after the last. */
clg_status clgi_join_add(clgi_call *call, clgi_join *join, const clg_tensor *out,
                         const clg_tensor *part, const clg_tensor *in);
clg_status clgi_join_flush(clgi_call *call, clgi_join *join, const clg_tensor *out);

#endif
