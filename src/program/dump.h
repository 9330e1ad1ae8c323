/* Programs written out as text, for another compiler or for a report to a driver's makers. */
#ifndef CLGI_PROGRAM_DUMP_H
#define CLGI_PROGRAM_DUMP_H

#include "base/text.h"

typedef struct {
    char folder[4000]; /* empty if nothing is written */
} clgi_dump;

/* Takes the option's value; NULL leaves the choice to the environment. */
clg_status clgi_dump_init(clgi_dump *dump, const char *folder);

/* Writes KERNEL-HASH.cl and KERNEL-HASH.options, where the hash is of those two texts. */
clg_status clgi_dump_program(const clgi_dump *dump, const char *kernel, const clgi_text *source,
                             const clgi_text *options);

#endif
