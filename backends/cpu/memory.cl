/* A CPU loads and stores whole vectors at any address, and can store past its caches. */
#pragma once

#define UNALIGNED_IS_FREE 1

#define LOAD_UNALIGNED(type, pointer) JOIN(vload, PACK)(0, pointer)
#define STORE_UNALIGNED(type, value, pointer) JOIN(vstore, PACK)(value, 0, pointer)

#if STREAM && defined(__clang__) && defined(__x86_64__)
/* Saves reading each cache line before it is overwritten. */
#define STORE_ALIGNED(value, pointer) __builtin_nontemporal_store(value, pointer)
#else
#define STORE_ALIGNED(value, pointer) (*(pointer) = (value))
#endif
