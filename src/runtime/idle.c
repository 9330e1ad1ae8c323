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

/* The smallest size with an idle block that could stand in for `size`; NULL if there is none. */
static clg_idle_size *stand_in(clg_idle_size *size) {
    for (int step = 1; step <= STEPS; step++)
        if (size[step].latest)
            return &size[step];
    return NULL;
}

clg_block *clg_idle_take(clg_idle *idle, uint64_t *bytes, uint64_t headroom) {
    clg_idle_size *size = size_of(idle, *bytes);
    if (size->latest)
        return pop(idle, size);
    if (!size->given_back_bytes || *bytes > headroom)
        return NULL;
    clg_idle_size *larger = stand_in(size);
    if (larger && larger->latest->bytes <= headroom)
        return pop(idle, larger);
    /* A larger size that was given back too is likely to be asked for next. */
    for (int step = 1; step <= STEPS; step++)
        if (size[step].given_back_bytes && size[step].given_back_bytes <= headroom)
            *bytes = size[step].given_back_bytes;
    idle->extra_bytes += *bytes;
    return NULL;
}

void clg_idle_put(clg_idle *idle, clg_block *block) {
    clg_idle_size *size = size_of(idle, block->bytes);
    block->released_at = ++idle->clock;
    block->next = size->latest;
    size->latest = block;
    idle->bytes += block->bytes;
}

/* The largest size that has a stand-in, or else the one unused for longest. Some block is idle. */
static clg_idle_size *least_needed(clg_idle *idle) {
    clg_idle_size *oldest = NULL;
    for (int i = CLG_BLOCK_SIZES - STEPS - 1; i >= 0; i--) {
        clg_idle_size *size = &idle->sizes[i];
        if (size->latest && stand_in(size))
            return size;
        if (size->latest && (!oldest || size->latest->released_at < oldest->latest->released_at))
            oldest = size;
    }
    return oldest;
}

clg_block *clg_idle_surplus(clg_idle *idle, uint64_t peak_bytes, uint64_t limit) {
    uint64_t allowance = 2 * peak_bytes + idle->extra_bytes;
    limit = allowance < limit ? allowance : limit;
    clg_block *surplus = NULL;
    for (clg_idle_size *size = NULL; idle->bytes > limit;) {
        if (!size || !size->latest)
            size = least_needed(idle);
        clg_block *block = pop(idle, size);
        size->given_back_bytes = block->bytes;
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
