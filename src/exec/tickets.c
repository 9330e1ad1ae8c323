#include "exec/tickets.h"

clg_status clgi_tickets(clgi_call *call, cl_mem *buffer) {
    static uint32_t zeros[CLGI_TICKETS];
    clg_context *ctx = call->ctx;
    if (!ctx->tickets) {
        cl_mem created, none = NULL;
        CLGI_TRY(clgi_create_buffer(ctx->pool, sizeof zeros, zeros, &created));
        if (!atomic_compare_exchange_strong(&ctx->tickets, &none, created))
            clReleaseMemObject(created); /* another thread was quicker */
    }
    *buffer = ctx->tickets;
    return CLG_OK;
}
