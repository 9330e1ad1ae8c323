#include "ops/table/table.h"

#include <string.h>

const clgi_operator *clgi_find_operator(const char *name) {
    for (int i = 0; i < clgi_operator_count; i++)
        if (strcmp(name, clgi_operators[i].name) == 0)
            return &clgi_operators[i];
    return NULL;
}

bool clgi_is_among(clg_dtype dtype, clgi_dtypes dtypes) {
    if (dtype == CLG_BOOL)
        return dtypes == CLGI_ALL_DTYPES || dtypes == CLGI_INTEGERS_AND_BOOL;
    if (clg_is_floating_point(dtype))
        return dtypes != CLGI_INTEGERS_AND_BOOL && dtypes != CLGI_INTEGERS;
    return dtypes != CLGI_FLOATS;
}
