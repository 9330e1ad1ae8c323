/* Compiled programs on disk. The cache is disposable: whatever goes wrong here costs a compile,
 * never the call, so these functions report no errors. */
#ifndef CLG_RUNTIME_CACHE_H
#define CLG_RUNTIME_CACHE_H

#include "support/text.h"

typedef struct {
    char folder[4000]; /* empty if there is no cache */
} clg_cache;

/* `folder` is the option's value: a path, "off", or NULL for the environment's choice. */
void clg_cache_init(clg_cache *cache, const char *folder);

/* Finds the binary stored under `key`. It is a part of `entry`, which is yours to free. */
bool clg_cache_load(const clg_cache *cache, const clg_text *key, clg_text *entry,
                    const unsigned char **binary, size_t *size);

void clg_cache_store(const clg_cache *cache, const clg_text *key, const unsigned char *binary,
                     size_t size);

/* Whether `entry` is whole and was stored under `key`, and if so where its binary lies. */
bool clg_cache_open_entry(const clg_text *entry, const clg_text *key, const unsigned char **binary,
                          size_t *size);

#endif
