/* Compiled programs on disk. The cache is disposable: whatever goes wrong here costs a compile,
 * never the call, so loading and storing report no errors. */
#ifndef CLG_RUNTIME_CACHE_H
#define CLG_RUNTIME_CACHE_H

#include "support/text.h"

#include <clgems/cache.h>

typedef struct {
    char folder[4000]; /* empty if there is no cache */
    uint64_t limit;
} clg_cache;

/* Takes the options' values; NULL and 0 leave the choice to the environment. */
clg_status clg_cache_init(clg_cache *cache, const char *folder, uint64_t limit);

/* Deletes the entries used longest ago, until the rest fit `limit` bytes. Returns 0 or an errno
 * value. */
int clg_cache_prune(const clg_cache *cache, uint64_t limit);

/* Whether the folder is there, but is not used since somebody else could put code in it. */
bool clg_cache_is_distrusted(const clg_cache *cache);

/* Finds the binary stored under `key`. It is a part of `entry`, which is yours to free. */
bool clg_cache_load(const clg_cache *cache, const clg_text *key, clg_text *entry,
                    const unsigned char **binary, size_t *size);

void clg_cache_store(const clg_cache *cache, const clg_text *key, const unsigned char *binary,
                     size_t size);

/* Whether `entry` is whole and was stored under `key`, and if so where its binary lies. */
bool clg_cache_open_entry(const clg_text *entry, const clg_text *key, const unsigned char **binary,
                          size_t *size);

#endif
