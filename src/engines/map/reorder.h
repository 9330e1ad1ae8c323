/* Operands whose elements lie in another order than the output's. Engines walk in the output's
 * order, which would waste most of each cache line that they read of such an operand. So it is
 * first copied by the one engine that reads and writes in different orders. */
#ifndef CLGI_ENGINES_MAP_REORDER_H
#define CLGI_ENGINES_MAP_REORDER_H

#include "exec/call.h"

/* Runs of this length use most of what they fetch. */
enum { CLGI_LONG_RUN_BYTES = 64 };

/* Whether `tensor` reads badly in the order of `like`, which has its rank. */
bool clgi_orders_disagree(const clg_tensor *tensor, const clg_tensor *like);
/* Whether it is large enough for that to cost more than a launch. */
bool clgi_is_worth_reordering(const clgi_call *call, const clg_tensor *tensor);

/* Both, and its steps are not even and short either. */
bool clgi_walks_badly(const clgi_call *call, const clg_tensor *tensor, const clg_tensor *like);

/* Whether a walk may take turns at that many rows of `tensor`, an element of each at a time. A
 * GPU's cache keeps them all, but on a CPU such short loops are slow. */
bool clgi_cache_keeps_strands(const clgi_call *call, const clg_tensor *tensor, int64_t strands);

/* Whether it walks badly, and the cache does not make up for that. */
bool clgi_needs_reordering(const clgi_call *call, const clg_tensor *tensor, const clg_tensor *like);

/* Scratch memory in the shape of `shape`, with its dimensions in the order of `like`. */
clg_status clgi_scratch_in_order(clgi_call *call, clg_tensor *scratch, const clg_tensor *shape,
                                 const clg_tensor *like);

/* How an engine reads an operand. Only in the output's order can the cache keep its strands. */
typedef enum { CLGI_IN_ORDER, CLGI_IN_ANY_ORDER } clgi_reading;

/* Points `tensor` at a copy in the order of `like`, if it needs one and there is memory for it. */
clg_status clgi_reorder(clgi_call *call, clg_tensor *tensor, const clg_tensor *like,
                        clgi_reading reading);

#endif
