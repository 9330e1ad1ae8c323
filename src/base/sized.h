/* Public structs that start with their own size, so that a later version can append fields. */
#ifndef CLGI_BASE_SIZED_H
#define CLGI_BASE_SIZED_H

#include "base/error.h"

#include <string.h>

/* Fills as much of the caller's struct as both sides know, and leaves its size as it is. */
static inline clg_status clgi_fill_sized(const char *name, void *theirs, const void *ours,
                                         size_t our_size) {
    CLGI_REQUIRE(theirs, "%s is NULL", name);
    size_t size = *(const size_t *)theirs;
    CLGI_REQUIRE(size > sizeof size, "%s->size is %zu; set it to the size of the struct", name,
                 size);
    memcpy((char *)theirs + sizeof size, (const char *)ours + sizeof size,
           (size < our_size ? size : our_size) - sizeof size);
    return CLG_OK;
}

/* Takes as many fields as the caller's version of the struct has, and zeroes the rest. `theirs` may
 * be NULL. */
static inline clg_status clgi_read_sized(const char *name, const char *type, void *ours,
                                         size_t our_size, const void *theirs) {
    memset(ours, 0, our_size);
    if (!theirs)
        return CLG_OK;
    size_t size = *(const size_t *)theirs;
    CLGI_REQUIRE(size >= sizeof size && size <= 4096, "%s->size is %zu; set it to sizeof(%s)", name,
                 size, type);
    for (size_t i = our_size; i < size; i++)
        CLGI_REQUIRE(((const char *)theirs)[i] == 0,
                     "%s has a field set that version %s does not know", name, clg_version());
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return CLG_OK;
}

#endif
