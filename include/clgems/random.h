/* The generator that random operators draw from. docs/random.md defines its stream. */
#ifndef CLGEMS_RANDOM_H
#define CLGEMS_RANDOM_H

#include "base.h"

/* A place in a stream of Philox 4x32-10. It holds nothing else and belongs to no context, so a copy
 * draws the same numbers again:
 *
 *     clg_generator generator = {.seed = 42};
 *
 * A call moves `offset` past all that it drew. One that is refused or fails leaves it unchanged.
 * Threads that share a generator must take turns. */
typedef struct clg_generator {
    uint64_t seed;   /* picks the stream; any value is as good as another */
    uint64_t offset; /* the blocks, of four 32-bit words each, that are used up */
} clg_generator;

/* As `high` of clg_randint: up to and including the greatest integer that the dtype counts to. */
#define CLG_NO_BOUND INT64_MIN

#endif
