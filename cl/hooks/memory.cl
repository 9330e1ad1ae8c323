/* Hook: how a vector of PACK elements of `type` reaches global memory. See docs/backends.md. */
#pragma once

/* 1 where an unaligned vector access costs what an aligned one does. */
#define UNALIGNED_IS_FREE 0

/* `pointer` is aligned to an element only. */
#define LOAD_UNALIGNED(type, pointer) JOIN(vload, PACK)(0, pointer)
#define STORE_UNALIGNED(type, value, pointer) JOIN(vstore, PACK)(value, 0, pointer)

/* `pointer` points to a vector. STREAM is 1 if the output is too large to be worth caching. */
#define STORE_ALIGNED(value, pointer) (*(pointer) = (value))
