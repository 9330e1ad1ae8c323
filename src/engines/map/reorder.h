/* An operand that reads badly in the output's order is first copied to that order, by the one
 * engine that reads and writes in different orders. */
#ifndef CLGI_ENGINES_MAP_REORDER_H
#define CLGI_ENGINES_MAP_REORDER_H

#include "exec/call.h"

/* Scratch memory in the shape of `shape`, with its dimensions in the order of `like`. */
clg_status clgi_scratch_in_order(clgi_call *call, clg_tensor *scratch, const clg_tensor *shape,
                                 const clg_tensor *like);

/* How an engine reads an operand. Only in the output's order can the cache keep its strands. */
typedef enum { CLGI_IN_ORDER, CLGI_IN_ANY_ORDER } clgi_read_order;

/* Points `tensor` at a copy in the order of `like`. That only saves time, so a lack of memory for
 * it is no failure. */
clg_status clgi_try_reordering(clgi_call *call, clg_tensor *tensor, const clg_tensor *like);

/* The same, if it needs such a copy. */
clg_status clgi_reorder(clgi_call *call, clg_tensor *tensor, const clg_tensor *like,
                        clgi_read_order reading);

#endif
