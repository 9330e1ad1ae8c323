/* Compiled programs on disk. The cache is disposable: whatever goes wrong here costs a compile,
 * never the call, so loading and storing report no errors. */
#ifndef CLGI_PROGRAM_CACHE_H
#define CLGI_PROGRAM_CACHE_H

#include "base/text.h"

#include <clgems/cache.h>

typedef struct {
    char folder[4000]; /* empty if there is no cache */
    uint64_t limit;
} clgi_cache;

/* Takes the options' values; NULL and 0 leave the choice to the environment. */
clg_status clgi_cache_init(clgi_cache *cache, const char *folder, uint64_t limit);

/* Deletes the entries used longest ago, until the rest fit `limit` bytes. Returns 0 or an errno
 * value. */
int clgi_cache_prune(const clgi_cache *cache, uint64_t limit);

/* Whether the folder is there, but is not used since somebody else could put code in it. */
bool clgi_cache_is_distrusted(const clgi_cache *cache);

/* Finds the binary stored under `key`. It is a part of `entry`, which is yours to free. */
bool clgi_cache_load(const clgi_cache *cache, const clgi_text *key, clgi_text *entry,
                     const unsigned char **binary, size_t *size);

void clgi_cache_store(const clgi_cache *cache, const clgi_text *key, const unsigned char *binary,
                      size_t size);

/* Whether `entry` is whole and was stored under `key`, and if so where its binary lies. */
bool clgi_cache_open_entry(const clgi_text *entry, const clgi_text *key,
                           const unsigned char **binary, size_t *size);

#endif
