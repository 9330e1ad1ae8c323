#include "runtime/context.h"

#include <stdlib.h>
#include <string.h>

static size_t axes_size(const clg_space *space) {
    return sizeof(clg_axis) * (size_t)space->rank;
}

static clg_status build(clg_context *ctx, const clg_space *space, clg_table_writer write,
                        const void *data, clg_kept_table *table) {
    void *host = malloc((size_t)table->bytes);
    if (!host)
        return CLG_NO_HOST_MEMORY();
    write(space, data, host);
    clg_status status = clg_create_buffer(ctx->pool, (uint64_t)table->bytes, host, &table->buffer);
    free(host);
    CLG_TRY(status);
    table->rank = space->rank;
    memcpy(table->axes, space->axis, axes_size(space));
    clg_log(ctx, "built a table of %" PRId64 " bytes", table->bytes);
    return CLG_OK;
}

/* Takes the space's table out of the list, if it is there. */
static void withdraw(clg_tables *tables, const clg_space *space, clg_kept_table *table) {
    pthread_mutex_lock(&tables->lock);
    for (int i = 0; i < tables->count && !table->buffer; i++) {
        clg_kept_table *kept = &tables->kept[i];
        if (kept->rank == space->rank && memcmp(kept->axes, space->axis, axes_size(space)) == 0) {
            *table = *kept;
            memmove(kept, kept + 1, sizeof *kept * (size_t)(--tables->count - i));
        }
    }
    pthread_mutex_unlock(&tables->lock);
}

static void keep(clg_tables *tables, const clg_kept_table *table, int64_t limit) {
    pthread_mutex_lock(&tables->lock);
    int64_t total = table->bytes;
    for (int i = 0; i < tables->count; i++)
        total += tables->kept[i].bytes;
    while (tables->count == CLG_KEPT_TABLES || (tables->count > 0 && total > limit)) {
        total -= tables->kept[--tables->count].bytes;
        clReleaseMemObject(tables->kept[tables->count].buffer);
    }
    memmove(tables->kept + 1, tables->kept, sizeof *table * (size_t)tables->count++);
    tables->kept[0] = *table;
    pthread_mutex_unlock(&tables->lock);
}

clg_status clg_get_table(clg_context *ctx, const clg_space *space, int64_t bytes, int64_t limit,
                         clg_table_writer write, const void *data, cl_mem *buffer) {
    clg_kept_table table = {.bytes = bytes};
    withdraw(&ctx->tables, space, &table);
    if (!table.buffer)
        CLG_TRY(build(ctx, space, write, data, &table));
    *buffer = table.buffer;
    cl_int code = clRetainMemObject(table.buffer);
    keep(&ctx->tables, &table, limit);
    return clg_opencl(code, "clRetainMemObject");
}

void clg_tables_free(clg_tables *tables) {
    while (tables->count > 0)
        clReleaseMemObject(tables->kept[--tables->count].buffer);
    pthread_mutex_destroy(&tables->lock);
}
