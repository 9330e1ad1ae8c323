/* Index errors, from the record that kernels write to the message that the caller reads. */
#ifndef CLG_RUNTIME_FAULT_H
#define CLG_RUNTIME_FAULT_H

#include "runtime/call.h"

/* CLG_ERROR_INDEX if the record of this thread's scope holds a fault. Waits only if it might. */
clg_status clg_deferred_fault(clg_context *ctx);

/* A clean record of the call's own, for errors that the call itself is to return. */
clg_status clg_own_fault_record(clg_call *call, cl_mem *record);
/* Waits, and gives CLG_ERROR_INDEX if that record holds a fault. */
clg_status clg_own_fault(clg_call *call, cl_mem record);

/* The operator's name, as kernels carry it. */
clg_name clg_call_name(const clg_call *call);

#endif
