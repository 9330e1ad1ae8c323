/* The pool's idle blocks: which one serves a request, and which go back to the driver.
 *
 * Idle bytes are held to twice the peak in use, or a tensor that keeps growing would leave a block
 * of every size behind. A loop through many sizes can need more than that. It shows by asking for
 * a size that was given back, and then the allowance grows by the block that it gets. So that few
 * such blocks are needed, each may stand in for sizes down to half of its own. */
#ifndef CLG_RUNTIME_IDLE_H
#define CLG_RUNTIME_IDLE_H

#include "runtime/block.h"

/* Sizes are rounded up to one of 8 steps per doubling, which wastes an eighth at most. */
enum { CLG_STEP_BITS = 3, CLG_BLOCK_SIZES = 64 << CLG_STEP_BITS };

typedef struct {
    clg_block *latest;         /* the list of this size's idle blocks */
    uint64_t given_back_bytes; /* this size, once a block of it was given back; else 0 */
} clg_idle_size;

/* Starts zeroed. */
typedef struct {
    clg_idle_size sizes[CLG_BLOCK_SIZES];
    uint64_t bytes;
    uint64_t extra_bytes; /* allowed beyond twice the peak */
    uint64_t clock;
} clg_idle;

/* The size of a block for a request of `bytes`. */
uint64_t clg_block_size(uint64_t bytes);

/* Takes out a block for the size `*bytes`. If there is none, returns NULL and sets `*bytes` to the
 * size to allocate. Neither is larger than asked for unless it fits `headroom`: the bytes that can
 * be used without raising the peak. */
clg_block *clg_idle_take(clg_idle *idle, uint64_t *bytes, uint64_t headroom);

void clg_idle_put(clg_idle *idle, clg_block *block);

/* Takes out, as a list, the blocks beyond the allowance for this peak or beyond `limit`. */
clg_block *clg_idle_surplus(clg_idle *idle, uint64_t peak_bytes, uint64_t limit);

/* Takes out all blocks as a list, and forgets which sizes were given back. */
clg_block *clg_idle_clear(clg_idle *idle);

#endif
