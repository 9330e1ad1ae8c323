/* A CPU moves whole vectors at any address, prefetches, and can store past its caches. */
#pragma once

#define UNALIGNED_IS_FREE 1

#ifdef __clang__
/* PoCL's vload and vstore move one lane at a time. */
#define AT_ANY_ADDRESS(type, pointer)                                                              \
    ((global struct __attribute__((packed, may_alias)) { VECTOR(type) vector; } *)(pointer))->vector
#define LOAD_UNALIGNED(type, pointer) AT_ANY_ADDRESS(type, pointer)
#define STORE_UNALIGNED(type, value, pointer) (AT_ANY_ADDRESS(type, pointer) = (value))
#endif

#if defined(__clang__) && defined(__x86_64__)
#define PREFETCH(pointer) __builtin_prefetch((const void *)(size_t)(pointer))
#if STREAM
/* Saves reading each cache line before it is overwritten. */
#define STORE_ALIGNED(value, pointer) __builtin_nontemporal_store(value, pointer)
#endif
#endif
