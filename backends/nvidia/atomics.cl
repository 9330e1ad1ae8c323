/* Floating-point sums as single PTX instructions. The global float32 one flushes subnormals. */
#pragma once

#define ADD_GLOBAL_FLOAT(pointer, value)                                                           \
    __asm__ volatile("red.global.add.f32 [%0], %1;" ::"l"(pointer), "f"(value) : "memory")
#define ADD_LOCAL_FLOAT(pointer, value)                                                            \
    __asm__ volatile("red.shared.add.f32 [%0], %1;" ::"l"(pointer), "f"(value) : "memory")

/* This driver's mem_fence orders accesses only within a work-group. */
#define FENCE_DEVICE() __asm__ volatile("membar.gl;" ::: "memory")
