/* A key is an unsigned integer that is ordered as its element is. The dtype and the direction are
 * arguments, so one program serves all dtypes of a width. */
#pragma once

#include "lib/base.cl"
#include "sort/args.h"

#if IN_BYTES == 8
typedef ulong key_t;
#else
typedef uint key_t;
#endif

#define SIGN_BIT ((key_t)1 << (8 * IN_BYTES - 1))
#define KEY_MASK (SIGN_BIT | (SIGN_BIT - 1))

/* A float lies as far from the middle of the keys as its magnitude says, so -0 ties with +0. */
INLINE key_t key_for(const clgi_key_rule *rule, IN_T element) {
    key_t bits = (key_t)element & KEY_MASK, magnitude = bits & ~SIGN_BIT;
    key_t of_float = bits & SIGN_BIT ? SIGN_BIT - magnitude : SIGN_BIT + magnitude;
    of_float = magnitude > (key_t)rule->infinity ? (key_t)rule->nan_key : of_float;
    return ((key_t)rule->infinity ? of_float : bits) ^ (key_t)rule->flip;
}

INLINE bool is_nan_key(const clgi_key_rule *rule, key_t key) {
    return (key_t)rule->infinity && (key ^ (key_t)rule->flip) == (key_t)rule->nan_key;
}

/* Only the key of a zero or a NaN has lost some bits, so only then is `*original` read. */
INLINE IN_T element_for(const clgi_key_rule *rule, key_t key, global const IN_T *original) {
    key_t plain = key ^ (key_t)rule->flip;
    if (!(key_t)rule->infinity)
        return (IN_T)plain;
    if (plain == SIGN_BIT || plain == (key_t)rule->nan_key)
        return *original;
    return (IN_T)(plain > SIGN_BIT ? plain - SIGN_BIT : 0 - plain);
}
