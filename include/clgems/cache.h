/* The cache of compiled programs on disk. */
#ifndef CLGEMS_CACHE_H
#define CLGEMS_CACHE_H

#include "tensor.h"

/* Set `size` first. */
typedef struct clg_cache_info {
    size_t size;
    uint64_t entries, bytes;
    uint64_t limit;    /* in bytes, as the environment sets it */
    char folder[4096]; /* empty if the cache is off */
    bool distrusted;   /* the folder is not used, since another user could write to it */
} clg_cache_info;

/* `cache_dir` is as in clg_options; NULL for the environment's. Neither call needs a device. */
CLG_API clg_status clg_get_cache(const char *cache_dir, clg_cache_info *info);
/* Deletes the entries, and no other file in the folder. */
CLG_API clg_status clg_clear_cache(const char *cache_dir);

/* Compiles ahead of time what an operator needs for `dtype` and `index_dtype`, by running it on
 * contiguous tensors of the usual kinds: of up to four dimensions, from tiny to 36 MiB, with
 * aligned, odd and short rows, and with few indices and many. Rare shapes and other layouts may
 * still compile at first use. `name` is the function's without "clg_"; NULL for all. An operator
 * that does not take `dtype`, or that the device cannot run, is skipped. It waits for the context's
 * own queue, though not for yours, and ends with clg_trim. */
CLG_API clg_status clg_warm_up(clg_context *ctx, const char *name, clg_dtype dtype,
                               clg_dtype index_dtype);

/* The names that clg_warm_up takes, from number 0 on; NULL past the last. */
CLG_API const char *clg_operator_name(int number);

#endif
