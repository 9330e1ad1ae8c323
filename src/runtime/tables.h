/* Tables that the host works out for a layout, kept on the device while there is room. */
#ifndef CLG_RUNTIME_TABLES_H
#define CLG_RUNTIME_TABLES_H

#include "tensor/space.h"

#include <pthread.h>

enum { CLG_KEPT_TABLES = 32 };

typedef struct {
    int64_t rank;
    clg_axis axes[CLG_MAX_AXES];
    cl_mem buffer;
    int64_t bytes;
} clg_kept_table;

typedef struct {
    pthread_mutex_t lock;
    clg_kept_table kept[CLG_KEPT_TABLES]; /* the latest used first */
    int count;
} clg_tables;

typedef void (*clg_table_writer)(const clg_space *space, const void *data, void *table);

/* The table for the axes of `space`, which `write` fills if it is not kept. Then the tables used
 * longest ago go, until all fit `limit` bytes. Release the buffer after use. */
clg_status clg_get_table(clg_context *ctx, const clg_space *space, int64_t bytes, int64_t limit,
                         clg_table_writer write, const void *data, cl_mem *buffer);

void clg_tables_free(clg_tables *tables);

#endif
