/* The pool's idle blocks: which one serves a request, and which go back to the driver.
 *
 * Idle bytes are held to twice the peak in use, or a tensor that keeps growing would leave a block
 * of every size behind. A loop through many sizes then asks for some that were given back. So that
 * it does not ask the driver in every round, a larger idle block may stand in for such a size, and
 * the limit rises to two and a half times the peak. */
#ifndef CLGI_EXEC_IDLE_H
#define CLGI_EXEC_IDLE_H

#include "exec/block.h"

/* Sizes are rounded up to one of 8 steps per doubling, which wastes an eighth at most. */
enum { CLGI_STEP_BITS = 3, CLGI_BLOCK_SIZES = 64 << CLGI_STEP_BITS };

typedef struct {
    clgi_block *latest; /* the list of this size's idle blocks */
    bool given_back;
} clgi_idle_size;

/* Starts zeroed. */
typedef struct {
    clgi_idle_size sizes[CLGI_BLOCK_SIZES];
    uint64_t bytes, clock;
    bool in_loop; /* a size that was given back has been asked for again */
} clgi_idle;

/* The size of a block for a request of `bytes`. */
uint64_t clgi_block_size(uint64_t bytes);

/* Takes out a block of that size, or a stand-in that is at most `waste` bytes larger; else NULL. */
clgi_block *clgi_idle_take(clgi_idle *idle, uint64_t bytes, uint64_t waste);

void clgi_idle_put(clgi_idle *idle, clgi_block *block);

/* The most idle bytes for this peak. */
uint64_t clgi_idle_allowance(const clgi_idle *idle, uint64_t peak_bytes);

/* Takes out, as a list, blocks until `limit` holds. `waste` is the most that stand-ins may have. */
clgi_block *clgi_idle_surplus(clgi_idle *idle, uint64_t limit, uint64_t waste);

/* Takes out all blocks as a list, and forgets which sizes were given back. */
clgi_block *clgi_idle_clear(clgi_idle *idle);

#endif
