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

#endif
