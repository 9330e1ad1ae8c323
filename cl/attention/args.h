#pragma once

#include "lib/args.h"

/* Where the elements of an operand of shape [batch, heads, rows, columns] lie. */
typedef struct {
    int64_t offset;
    int64_t batch, head, row, column; /* the strides; 0 for a dimension of size 1 */
} clgi_head_layout;

/* What every kernel must know. Query head h goes with key head h / sharers. */
typedef struct {
    int64_t batch, heads, key_heads;
    int64_t sharers; /* heads / key_heads */
    int64_t queries, keys;
    int64_t size, value_size; /* the columns of a query or key; of a value */
    uint64_t scale;           /* as bits of the type that the kernel computes in */
    int64_t is_causal;        /* query i then sees the keys up to i */
    int64_t mask_dtype;       /* CLG_NONE, bool, float32 or the query's */
    clgi_head_layout mask;    /* its rows are queries, and its columns keys */
} clgi_attention_problem;

typedef struct {
    clgi_attention_problem problem;
    clgi_head_layout out, logsumexp, query, key, value;
} clgi_attention_args;

/* See attention/cache.cl. */
typedef struct {
    clgi_attention_args all;
    clgi_divisor chunks, bundles, key_heads, sharers;
    int64_t chunk_size;
    int64_t tasks, merging_tasks; /* one of them is zero */
} clgi_decode_args;

/* See attention/tiled_backward.cl. */
typedef struct {
    clgi_attention_problem problem;
    clgi_head_layout out, logsumexp;
    clgi_head_layout own, own_second, other, other_second;
    int64_t by_keys, of_value;
} clgi_tiled_backward_args;

/* See attention/serial.cl. Both are multiples of the pack, and `tile` is one of CLGI_STRIP too. */
typedef struct {
    int64_t block, tile;
} clgi_serial_shape;

/* The rows of a product that a CPU keeps in its registers. */
#define CLGI_STRIP 4

typedef struct {
    clgi_attention_args all;
    clgi_serial_shape shape;
} clgi_serial_forward_args;

typedef struct {
    clgi_attention_problem problem;
    clgi_head_layout grad_key, grad_value, grad, query, key, value, logsumexp;
    clgi_serial_shape shape;
    int64_t parts; /* the tasks that share a key head */
} clgi_serial_backward_args;
