/* The arguments of attention on tensor cores: see backends/nvidia/attention/tasks.cl. */
#pragma once

#include "attention/args.h"

/* A group of wgmma has so many tensor maps, and each of its rings at most so many stages. */
#define CLGI_ATTENTION_MAPS 4
#define CLGI_MOST_RING_STAGES 4

/* The steps between the tiles of an arranged mask, which are 0 where it is broadcast. */
typedef struct {
    int32_t batch, head, block, tile;
} clgi_tile_steps;

typedef struct {
    /* The first of each pair has sizes[0] columns, and the second sizes[1]. But a forward's first
     * result is logsumexp. */
    clgi_head_layout own[2], other[2], results[2];
    int32_t sizes[2];
    int32_t batch, sharers;
    int32_t own_heads, other_heads;
    int32_t own_rows, other_rows;
    int32_t blocks, parts; /* of a head's own rows; of the tiles that a block meets */
    int32_t band, tasks;   /* a band is so many own heads, whose tasks run together */
    int32_t padded_queries, is_causal;
    clgi_tile_steps tile_steps; /* of a mask that is arranged */
    clgi_head_layout mask;      /* of one that is not */
    uint64_t scale;             /* as bits of a float */
} clgi_core_args;

/* See backends/nvidia/attention/arrange.cl. The mask's rows are own rows here. */
typedef struct {
    clgi_head_layout mask;
    int64_t own_rows, other_rows;
    clgi_divisor tiles, blocks, heads;
    int64_t tasks;
} clgi_arrange_args;

/* See backends/nvidia/attention/statistics.cl. */
typedef struct {
    clgi_head_layout grad, out, logsumexp;
    clgi_divisor padded_queries, heads;
    int64_t queries, value_size, rows, has_biases;
} clgi_statistics_args;

#define CLGI_STATISTICS_TEAM 8
