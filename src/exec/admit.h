/* Checking a caller's tensor against its buffer. */
#ifndef CLGI_EXEC_ADMIT_H
#define CLGI_EXEC_ADMIT_H

#include "exec/call.h"

/* What kernels do with a tensor. */
typedef enum {
    CLGI_NO_ACCESS,
    CLGI_READ = 1,
    CLGI_WRITE = 2,
    CLGI_UPDATE = CLGI_READ | CLGI_WRITE
} clgi_access;

/* Checks a caller's tensor, against its buffer too. `admitted` is the same tensor as kernels must
 * get it: if it lies in a sub-buffer, as a view of that buffer's parent. */
clg_status clgi_admit(clgi_call *call, const char *name, const clg_tensor *given,
                      clgi_access access, clg_tensor *admitted);

/* Whether the host may read and write a buffer directly. */
clg_status clgi_host_may_access(cl_mem buffer, bool *allowed);

#endif
