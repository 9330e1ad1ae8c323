/* A kernel's whole source. A driver cannot see embedded files, so includes are resolved here. */
#ifndef CLGI_PROGRAM_SOURCE_H
#define CLGI_PROGRAM_SOURCE_H

#include "config/backend.h"
#include "program/variant.h"

/* Adds the source, with the backend's hooks in place, to `source`. `key` gets the same without the
 * library's own comments and line numbers, so that a reworded comment compiles nothing anew. */
clg_status clgi_assemble_source(const clgi_variant *variant, const char *options,
                                const clgi_backend *backend, clgi_text *source, clgi_text *key);

#endif
