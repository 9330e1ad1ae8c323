/* Telling the host of a bad value. Only the first is kept. */
#pragma once

#include "lib/base.cl"

INLINE void report(global clgi_fault *fault, clgi_name name, int kind, long value, long bound) {
    if (atomic_cmpxchg((volatile global uint *)&fault->claimed, 0, 1) == 0) {
        fault->kind = kind;
        fault->value = value;
        fault->bound = bound;
        fault->name = name;
    }
}
