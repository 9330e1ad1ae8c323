/* Operators' examples on random contiguous samples, for the mock driver: they hold no values. */
#ifndef CLGI_TESTS_RANDOM_CALLS_H
#define CLGI_TESTS_RANDOM_CALLS_H

#include "on_mock.h"

#include "harness/random.h"
#include "ops/table/example.h"
#include "tensor/layout.h"

static const mock_device large_gpu = {.type = CL_DEVICE_TYPE_GPU,
                                      .vendor_id = 0x10de,
                                      .compute_units = 132,
                                      .local_bytes = 49152,
                                      .max_buffer_bytes = 64ULL << 30};

static inline int64_t below(uint64_t *random, int64_t bound) {
    return (int64_t)(random_bits(random) % (uint64_t)bound);
}

/* Of 2 to 4 dimensions, with about 2^bits elements. Half of the sizes are powers of two. */
static inline clg_tensor random_shape(uint64_t *random, int64_t bits) {
    clg_tensor like = {.rank = 2 + (int)below(random, 3)};
    int first = (int)below(random, like.rank);
    for (int left = like.rank; left > 0; left--) {
        int64_t own = left > 1 ? 1 + below(random, (bits - left) / (left - 1) + 1) : bits;
        int64_t power = (int64_t)1 << own;
        like.shape[(first + left) % like.rank] =
            power + below(random, 2) * below(random, power / 2);
        bits -= own;
    }
    like.shape[like.rank - 1] += like.shape[like.rank - 1] == 2; /* or too short to reflect */
    return like;
}

static inline clg_tensor empty_like(const clg_tensor *like, clg_dtype dtype) {
    clg_tensor made = {0};
    assert_ok(clg_empty(ctx, &made, dtype, like->rank, like->shape));
    return made;
}

typedef struct {
    clg_tensor like; /* the sample's shape */
    int64_t dim, picked, outputs;
} random_call;

static inline random_call make_random_call(const clgi_operator *op, uint64_t *random,
                                           int64_t bits) {
    const clg_tensor like = random_shape(random, bits);
    clgi_sample sample = {.x = empty_like(&like, clgi_usual_dtype(op->dtypes)),
                          .mask = empty_like(&like, CLG_BOOL),
                          .index = empty_like(&like, CLG_INT64),
                          .dim = below(random, like.rank)};
    sample.positions = sample.counts = sample.index;
    sample.picked = sample.x;
    sample.picked.shape[sample.dim] = 1 + below(random, like.shape[sample.dim]);
    clgi_set_contiguous_strides(&sample.picked);
    int examples = 1;
    while (op->examples[examples])
        examples++;

    clg_tensor out = {0};
    assert_ok(clgi_run_example(ctx, op, (int)below(random, examples), &sample, &out));
    const random_call made = {.like = like,
                              .dim = sample.dim,
                              .picked = sample.picked.shape[sample.dim],
                              .outputs = clg_numel(&out)};
    clg_release(&out);
    clg_release(&sample.x);
    clg_release(&sample.mask);
    clg_release(&sample.index);
    return made;
}

#endif
