#pragma once

/* This compiler keeps a pointer as a 64-bit offset from its buffer, so that each access by an index
 * takes four instructions. From a pointer whose origin it cannot see, it takes one. */
#define ANCHOR(pointer) __asm__("" : "+l"(pointer))

/* It also moves a load into the branch that uses it, and so behind the wait for that condition. */
#define KEEP_LOADS_ABOVE() __asm__ volatile("" ::: "memory")
