#pragma once

#include "lib/args.h"

/* How an element's bits become a key, which is sorted as an unsigned integer: see keys.cl. */
typedef struct {
    uint64_t infinity; /* its bits; 0 if the elements are no floats */
    uint64_t nan_key;  /* all ones; or 0, which puts NaN first */
    uint64_t flip;     /* the bits of every key that are inverted at the end */
} clgi_key_rule;

/* Where an operand's lines start. The elements of each are contiguous. */
typedef struct {
    int64_t offset, stride;
} clgi_line_starts;

/* What all kernels know of the lines that they sort. */
typedef struct {
    clgi_key_rule rule;
    clgi_line_starts in, values, indices;
    int64_t lines;
    int64_t length;       /* entries per line that this launch reads, */
    int64_t reads_list;   /* from a list that an earlier one wrote, or else from the input */
    int64_t writes_list;  /* for a later launch, or else the results */
    int64_t first, count; /* the ranks that the results hold */
    int64_t wants_values, wants_indices;
} clgi_sort_job;

typedef struct {
    clgi_sort_job job;
    clgi_divisor chunks; /* per line. Each is sorted by itself, */
    int64_t chunk_size;
    int64_t keep; /* as far as this many entries */
    int64_t chunks_per_task, tasks;
} clgi_merge_args;

/* Piece p of a line has its elements p, p + pieces, p + 2 * pieces and so on. */
typedef struct {
    clgi_sort_job job;
    clgi_divisor pieces;
    int64_t piece_bits; /* a piece has at most 2^piece_bits elements */
    int64_t elements;   /* per line */
} clgi_pieces_args;

/* One pass over the lines, for one digit of their entries. */
typedef struct {
    clgi_sort_job job;
    clgi_divisor chunks; /* per line */
    int64_t chunk_size, tasks;
    int64_t of_position;   /* the digit is a part of the position, not of the key */
    int64_t shift, digits; /* it is (that >> shift) % digits */
    int64_t scanned;       /* each chunk's counts include those of the chunks before it */
    uint64_t known_key, known_position; /* in a selection: the bits that earlier passes found */
} clgi_pass_args;

/* What a selection has found of one line's entry at the wanted rank. It starts as zeros. */
typedef struct {
    uint64_t key;
    uint32_t position;
    uint32_t before;   /* the entries that are known to come before it */
    uint32_t nan_wins; /* NaN comes first and the line has one, so rank 0 is wanted */
    uint32_t settled;  /* nothing lies between the entry and these bits, which is enough to sift */
    uint32_t unused;
    uint32_t sifted; /* the entries that sort_sift has listed */
} clgi_selection;

/* The entries that sort_merge_serial screens at once, and that it sorts without merging. */
#define CLGI_SERIAL_BLOCK 16
#define CLGI_SERIAL_ITEMS 8

/* For kernels that visit each element of a vector, a stretch to a task. */
typedef struct {
    int64_t count, stretch, tasks;
} clgi_stretches;

typedef struct {
    clgi_stretches stretches;
    clgi_key_rule rule;
    int64_t offset;
} clgi_heads_args;

typedef struct {
    clgi_stretches stretches;
    int64_t runs, has_order, wants_inverse, wants_counts;
    clgi_line_starts inverse, counts; /* each element counts as a line */
} clgi_runs_args;

typedef struct {
    clgi_stretches stretches;
    clgi_key_rule rule;
    clgi_line_starts out, in, set; /* each element counts as a line */
    int64_t set_size, is_sorted, invert;
} clgi_contains_args;

typedef struct {
    clgi_stretches stretches;
    uint64_t seed, offset;
} clgi_shuffle_args;
