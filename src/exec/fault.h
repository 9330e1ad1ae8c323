/* Index errors, from the record that kernels write to the message that the caller reads. */
#ifndef CLGI_EXEC_FAULT_H
#define CLGI_EXEC_FAULT_H

#include "exec/launch.h"

/* CLG_ERROR_INDEX if the record of this thread's scope holds a fault. Waits only if it might. */
clg_status clgi_deferred_fault(clg_context *ctx);

/* A clean record of the call's own, for errors that the call itself is to return. */
clg_status clgi_own_fault_record(clgi_call *call, cl_mem *record);
/* Waits, and gives CLG_ERROR_INDEX if that record holds a fault. */
clg_status clgi_own_fault(clgi_call *call, cl_mem record);

/* Enqueues a kernel that reports: to the scope's record, or in checked mode to the call's own,
 * which it then waits for. */
clg_status clgi_enqueue_reporting(clgi_call *call, clgi_launch *launch);

/* CLG_ERROR_INDEX and its message, if `fault` is claimed. */
clg_status clgi_explain_fault(const clgi_fault *fault);

/* The operator's name, as kernels carry it. */
clgi_name clgi_call_name(const clgi_call *call);

#endif
