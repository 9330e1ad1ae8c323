/* Seeded random numbers (SplitMix64), the same on every machine. */
#ifndef CLGI_HARNESS_RANDOM_H
#define CLGI_HARNESS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t random_bits(uint64_t *state) {
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* From `low` to `high`, both included. */
static inline int64_t random_between(uint64_t *state, int64_t low, int64_t high) {
    return low + (int64_t)(random_bits(state) % (uint64_t)(high - low + 1));
}

static inline bool one_in(uint64_t *state, int64_t chances) {
    return random_between(state, 1, chances) == 1;
}

#endif
