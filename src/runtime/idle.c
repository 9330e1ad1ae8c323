#include "runtime/idle.h"

#include "support/integers.h"

#include <string.h>

enum { SMALLEST = 512, STEPS = 1 << CLG_STEP_BITS };

static int step_shift(uint64_t bytes) {
    return (int)clg_max(clg_bit_width((int64_t)bytes - 1) - 1 - CLG_STEP_BITS, 0);
}

uint64_t clg_block_size(uint64_t bytes) {
    bytes = bytes < SMALLEST ? SMALLEST : bytes;
    return (((bytes - 1) >> step_shift(bytes)) + 1) << step_shift(bytes);
}

/* Sizes are in rising order, so the one that is twice as large lies STEPS further on. */
static clg_idle_size *size_of(clg_idle *idle, uint64_t bytes) {
    int shift = step_shift(bytes);
    return &idle->sizes[shift * STEPS + (int)((bytes - 1) >> shift) % STEPS];
}

static clg_block *pop(clg_idle *idle, clg_idle_size *size) {
    clg_block *block = size->latest;
    size->latest = block->next;
    idle->bytes -= block->bytes;
    return block;
}

/* The smallest idle size that is larger than `size`, of `bytes`: by `waste` at most, and by no more
 * than a doubling. NULL if there is none. */
static clg_idle_size *stand_in(clg_idle_size *size, uint64_t bytes, uint64_t waste) {
    for (int step = 1; step <= STEPS; step++)
        if (size[step].latest && size[step].latest->bytes - bytes <= waste)
            return &size[step];
    return NULL;
}

clg_block *clg_idle_take(clg_idle *idle, uint64_t bytes, uint64_t waste) {
    clg_idle_size *size = size_of(idle, bytes);
    if (!size->latest && size->given_back) {
        idle->in_loop = true;
        size = stand_in(size, bytes, waste);
    }
    return size && size->latest ? pop(idle, size) : NULL;
}

void clg_idle_put(clg_idle *idle, clg_block *block) {
    clg_idle_size *size = size_of(idle, block->bytes);
    block->released_at = ++idle->clock;
    block->next = size->latest;
    size->latest = block;
    idle->bytes += block->bytes;
}

uint64_t clg_idle_allowance(const clg_idle *idle, uint64_t peak_bytes) {
    return 2 * peak_bytes + (idle->in_loop ? peak_bytes / 2 : 0);
}

/* The largest size that has a stand-in, or else the one unused for longest. Some block is idle. */
static clg_idle_size *least_needed(clg_idle *idle, uint64_t waste) {
    clg_idle_size *oldest = NULL;
    for (int i = CLG_BLOCK_SIZES - STEPS - 1; i >= 0; i--) {
        clg_idle_size *size = &idle->sizes[i];
        if (size->latest && stand_in(size, size->latest->bytes, waste))
            return size;
        if (size->latest && (!oldest || size->latest->released_at < oldest->latest->released_at))
            oldest = size;
    }
    return oldest;
}

clg_block *clg_idle_surplus(clg_idle *idle, uint64_t limit, uint64_t waste) {
    clg_block *surplus = NULL;
    for (clg_idle_size *size = NULL; idle->bytes > limit;) {
        if (!size || !size->latest)
            size = least_needed(idle, waste);
        clg_block *block = pop(idle, size);
        size->given_back = true;
        block->next = surplus;
        surplus = block;
    }
    return surplus;
}

clg_block *clg_idle_clear(clg_idle *idle) {
    clg_block *all = clg_idle_surplus(idle, 0, 0);
    memset(idle, 0, sizeof *idle);
    return all;
}
