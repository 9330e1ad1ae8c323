/* Destinations in local memory, which a group's members update in any order. */
#pragma once

#include "accumulate/combine.cl"
#if GROUP > 1 && REDUCE != CLGI_ASSIGN
#include "accumulate/combine_atomically.cl"
#endif

#if REDUCE == CLGI_ASSIGN
typedef OUT_T slot_t;
#define TO_SLOT(element) (element)
#define FROM_SLOT(slot) (slot)
#define ARRIVING(element, alpha) (element)
#else
typedef sum_t slot_t;
#define TO_SLOT(element) widen(element)
#define FROM_SLOT(slot) narrow(slot)
#define ARRIVING(element, alpha) contribution(element, alpha)
#endif

INLINE void arrive(local slot_t *slot, slot_t value) {
#if GROUP == 1 || REDUCE == CLGI_ASSIGN
    *slot = COMBINE(*slot, value);
#else
    combine_local(slot, value);
#endif
}
