/* What the host and all kernels share. Like each engine's args.h, this file is both C and OpenCL C,
 * so the two cannot disagree. Every field is 64 bits wide or one of a pair of 32, which leaves no
 * room for padding. */
#pragma once

#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
typedef int int32_t;
typedef uint uint32_t;
typedef long int64_t;
typedef ulong uint64_t;
#else
#include <stdint.h>
#endif

/* What lies beyond the input's edges. */
#define CLGI_EDGE_NONE 0
#define CLGI_EDGE_CONSTANT 1
#define CLGI_EDGE_REFLECT 2
#define CLGI_EDGE_REPLICATE 3
#define CLGI_EDGE_WRAP 4

/* How two values become one: the trait REDUCE. */
#define CLGI_SUM 0
#define CLGI_PRODUCT 1
#define CLGI_MAXIMUM 2
#define CLGI_MINIMUM 3
#define CLGI_ASSIGN 4

/* A number to divide by, with its reciprocal: 2^63 / value, rounded up. */
typedef struct {
    int64_t value;
    uint64_t reciprocal;
} clgi_divisor;

/* Bricks (lib/brick.cl): their extent along each of the first three axes, and how many lie there.
 */
typedef struct {
    int64_t extent[3];
    clgi_divisor count[3];
    int64_t tasks; /* the bricks of the whole grid */
} clgi_bricks;

#define CLGI_FAULT_INDEX 1
#define CLGI_FAULT_COUNT 2
#define CLGI_FAULT_TOTAL 3
#define CLGI_FAULT_SHORTAGE 4
#define CLGI_FAULT_PROBABILITY 5
#define CLGI_FAULT_OFFSET 6
#define CLGI_FAULT_WEIGHTS 7

/* An operator's name, which travels with a kernel so that a late error can say whose it is. */
typedef struct {
    uint64_t words[4];
} clgi_name;

/* The first bad value that a kernel met. */
typedef struct {
    uint64_t claimed; /* zero until then */
    int64_t kind, value, bound;
    clgi_name name;
} clgi_fault;

/* The dimension that an index points into. */
typedef struct {
    int64_t bound;
    int64_t silent; /* bad indices are skipped without an error */
    clgi_name name;
} clgi_target;
