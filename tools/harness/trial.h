/* One random call of an operator, checked against host loops.
 *
 * Tensors are placed in random layouts between guard zones, and outputs start out poisoned. After
 * the call, every byte outside the output must be as it was. All memory lasts until trial_end. */
#ifndef CLGI_HARNESS_TRIAL_H
#define CLGI_HARNESS_TRIAL_H

#include "base/compiler.h"
#include "harness/array.h"
#include "harness/random.h"
#include "ops/table/table.h"

typedef enum {
    TIDY,  /* dense, and sizes that are multiples of the widest pack */
    DENSE, /* dense, with any sizes, from any offset */
    WILD   /* permuted, gapped and expanded; also 0-d, empty and of the highest rank */
} style;

/* What a strategy needs in order to apply. */
typedef enum {
    ANY_LAYOUT,
    TRANSPOSED,
    LAST_DIM,
    SHORT_ROWS,
    SHARED_INDEX,
    FEW_DESTINATIONS,
    FEW_CHANNELS,
    ALIGNED_PACKS
} hint;

enum { MAX_TRIAL_TENSORS = 40, MAX_TRIAL_BLOCKS = 160 };

typedef struct {
    clg_tensor view;
    array image; /* what its whole buffer must hold; no data if the library allocates it */
} placement;

typedef struct {
    clg_context *ctx;
    const clgi_operator *op; /* NULL if the case is no operator's */
    uint64_t random;
    clg_dtype dtype, index_dtype;
    style style;
    hint hint;
    int64_t most_elements; /* of a drawn shape, roughly */
    bool float64;          /* whether the device does such arithmetic */

    placement placed[MAX_TRIAL_TENSORS];
    int placed_count;
    void *blocks[MAX_TRIAL_BLOCKS];
    int block_count;
    clg_status error;   /* of the last call that failed */
    char failure[1024]; /* the first one; empty if there is none */
} trial;

void trial_end(trial *t);
void trial_fail(trial *t, const char *format, ...) CLGI_PRINTF(2);
void *trial_memory(trial *t, size_t bytes);

/* Drawing arguments. */
int64_t between(trial *t, int64_t low, int64_t high);
int64_t random_size(trial *t, bool may_be_long);
shape random_shape(trial *t, int min_rank);
/* A size for `dim` that keeps the shape's elements few enough. Never 0 unless the style is WILD. */
int64_t other_size(trial *t, const shape *of, int dim);
int random_dim(trial *t, const shape *of);
/* `dim`, or its negative spelling. */
int64_t spelled(trial *t, int dim, const shape *of);
/* A shape that broadcasts to `to`. */
shape random_broadcastable(trial *t, shape to);
/* Any dtype that the device can compute in. */
clg_dtype random_dtype(trial *t);

array *zeros(trial *t, clg_dtype dtype, shape of);
array *copy_of(trial *t, const array *a);
/* One element, and the scalar that stands for it. */
array *random_value(trial *t, clg_scalar *scalar);
/* Any bits, NaN payloads included: for operators that only move them. */
array *random_patterns(trial *t, clg_dtype dtype, shape of);
/* Values whose sums are exact in any order, but not in a narrower type than is promised. */
array *random_addends(trial *t, clg_dtype dtype, shape of);
/* Values that every dtype of their kind holds, with zeros, infinities and NaN among the floats. */
array *random_operands(trial *t, clg_dtype dtype, shape of);
/* From `low` to `high`: spread evenly, or all equal, or mostly equal. */
array *random_integers(trial *t, clg_dtype dtype, shape of, int64_t low, int64_t high);

/* Puts an input on the device. An expanded layout changes the array, so place it before use. */
clg_tensor *place(trial *t, array *a);
/* The same, with stride 0 in the dimensions whose bits are set in `expanded`. */
clg_tensor *place_expanded(trial *t, array *a, unsigned expanded);
/* A tensor that may be written, holding `a`. */
clg_tensor *place_writable(trial *t, array *a);
/* An `out` for a result like `a`: poisoned, and given or left for the library to allocate. */
clg_tensor *place_output(trial *t, const array *a);

/* The input and the `out` of an operator that has an in-place form: sometimes one tensor. */
typedef struct {
    clg_tensor *input, *out;
} update;
update place_update(trial *t, array *input);

/* Fails the trial unless the call succeeded, `out` holds the bits of `expected`, and nothing else
 * changed. */
void expect_bits(trial *t, clg_status status, const clg_tensor *out, const array *expected);
/* The same, but any NaN equals any other, and 0 equals -0. */
void expect_values(trial *t, clg_status status, const clg_tensor *out, const array *expected);
/* The same, but OpenCL lets a float32 quotient be off by a few steps. */
void expect_quotients(trial *t, clg_status status, const clg_tensor *out, const array *expected);
/* The same, but an element may be off by its entry of `slack`. */
void expect_near(trial *t, clg_status status, const clg_tensor *out, const array *expected,
                 const double *slack);

/* What one of several outputs must hold. */
typedef struct {
    const clg_tensor *out; /* NULL if it was not wanted */
    const array *expected;
    const double *slack; /* for each element; may be NULL */
    enum { BY_VALUE, BY_BITS, AS_QUOTIENTS } match;
} outcome;
void expect_outputs(trial *t, clg_status status, int count, const outcome *outcomes);

/* The slack for so many ulp of `value`, or of `scale` if that is larger and finite. */
double slack_of(clg_dtype dtype, int ulp, double value, double scale);

/* Sums as the library promises them: wide while they last, and rounded once. */
number *start_sums(trial *t, const array *a);
array *round_sums(trial *t, const number *sums, const array *like);

#endif
