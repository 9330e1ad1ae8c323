/* How well an operand reads in another tensor's order. Engines walk in the output's order, which
 * may waste most of each cache line that they read of a permuted operand. */
#ifndef CLGI_ENGINES_MAP_ORDER_H
#define CLGI_ENGINES_MAP_ORDER_H

#include "exec/call.h"

/* Runs of this length use most of what they fetch. */
enum { CLGI_LONG_RUN_BYTES = 64 };

/* The dimensions of `like`, from that of its shortest stride. Of equals, the last comes first. */
void clgi_sort_dims(const clg_tensor *like, int *dims);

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

#endif
