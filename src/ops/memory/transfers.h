/* Downloads, for other calls that need a tensor's elements on the host. */
#ifndef CLGI_OPS_MEMORY_TRANSFERS_H
#define CLGI_OPS_MEMORY_TRANSFERS_H

#include "exec/call.h"

/* clg_download within a call that has begun. It does not look for index errors. */
clg_status clgi_download(clgi_call *call, void *host, size_t bytes, const clg_tensor *from);

#endif
