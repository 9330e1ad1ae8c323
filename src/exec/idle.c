#include "exec/idle.h"

#include "base/integers.h"

#include <string.h>

enum { SMALLEST = 512, STEPS = 1 << CLGI_STEP_BITS };

static int step_shift(uint64_t bytes) {
    return (int)clgi_max(clgi_bit_width((int64_t)bytes - 1) - 1 - CLGI_STEP_BITS, 0);
}

uint64_t clgi_block_size(uint64_t bytes) {
    bytes = bytes < SMALLEST ? SMALLEST : bytes;
    return (((bytes - 1) >> step_shift(bytes)) + 1) << step_shift(bytes);
}

/* Sizes are in rising order, so the one that is twice as large lies STEPS further on. */
static clgi_idle_size *size_of(clgi_idle *idle, uint64_t bytes) {
    int shift = step_shift(bytes);
    return &idle->sizes[shift * STEPS + (int)((bytes - 1) >> shift) % STEPS];
}

static clgi_block *pop(clgi_idle *idle, clgi_idle_size *size) {
    clgi_block *block = size->latest;
    size->latest = block->next;
    idle->bytes -= block->bytes;
    return block;
}

/* The smallest idle size that is larger than `size`, of `bytes`: by `waste` at most, and by no more
 * than a doubling. NULL if there is none. */
static clgi_idle_size *stand_in(clgi_idle_size *size, uint64_t bytes, uint64_t waste) {
    for (int step = 1; step <= STEPS; step++)
        if (size[step].latest && size[step].latest->bytes - bytes <= waste)
            return &size[step];
    return NULL;
}

clgi_block *clgi_idle_take(clgi_idle *idle, uint64_t bytes, uint64_t waste) {
    clgi_idle_size *size = size_of(idle, bytes);
    if (!size->latest && size->given_back) {
        idle->in_loop = true;
        size = stand_in(size, bytes, waste);
    }
    return size && size->latest ? pop(idle, size) : NULL;
}

void clgi_idle_put(clgi_idle *idle, clgi_block *block) {
    clgi_idle_size *size = size_of(idle, block->bytes);
    block->released_at = ++idle->clock;
    block->next = size->latest;
    size->latest = block;
    idle->bytes += block->bytes;
}

uint64_t clgi_idle_allowance(const clgi_idle *idle, uint64_t peak_bytes) {
    return 2 * peak_bytes + (idle->in_loop ? peak_bytes / 2 : 0);
}

/* The largest size that has a stand-in, or else the one unused for longest. Some block is idle. */
static clgi_idle_size *least_needed(clgi_idle *idle, uint64_t waste) {
    clgi_idle_size *oldest = NULL;
    for (int i = CLGI_BLOCK_SIZES - STEPS - 1; i >= 0; i--) {
        clgi_idle_size *size = &idle->sizes[i];
        if (size->latest && stand_in(size, size->latest->bytes, waste))
            return size;
        if (size->latest && (!oldest || size->latest->released_at < oldest->latest->released_at))
            oldest = size;
    }
    return oldest;
}

clgi_block *clgi_idle_surplus(clgi_idle *idle, uint64_t limit, uint64_t waste) {
    clgi_block *surplus = NULL;
    for (clgi_idle_size *size = NULL; idle->bytes > limit;) {
        if (!size || !size->latest)
            size = least_needed(idle, waste);
        clgi_block *block = pop(idle, size);
        size->given_back = true;
        block->next = surplus;
        surplus = block;
    }
    return surplus;
}

clgi_block *clgi_idle_clear(clgi_idle *idle) {
    clgi_block *all = clgi_idle_surplus(idle, 0, 0);
    memset(idle, 0, sizeof *idle);
    return all;
}
