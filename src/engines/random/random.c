#include "engines/random/random.h"

#include "engines/random/draw.h"
#include "exec/fault.h"
#include "tensor/scalar.h"

enum { DISTRIBUTION = WORDS + 1, STAYS_WITHIN };

static const clgi_kernel reals_kernel = {
    .name = "random_reals",
    .label = "random.reals",
    .operands = {{"OUT"}, {.name = "IN", .unbuffered = true}},
    .traits = {CLGI_TRAIT(WORDS), CLGI_TRAIT(DISTRIBUTION), CLGI_TRAIT(STAYS_WITHIN)},
};
static const clgi_kernel integers_kernel = {
    .name = "random_integers",
    .label = "random.integers",
    .operands = {{"OUT"}, {.name = "IN", .unbuffered = true}},
    .traits = {CLGI_TRAIT(WORDS)},
};
static const clgi_kernel bernoulli_kernel = {
    .name = "random_bernoulli",
    .label = "random.bernoulli",
    .operands = {{"OUT"}},
    .traits = {CLGI_TRAIT(WORDS)},
};
static const clgi_kernel bernoulli_tensor_kernel = {
    .name = "random_bernoulli_tensor",
    .label = "random.bernoulli_tensor",
    .operands = {{"OUT"}, {"IN"}},
    .traits = {CLGI_TRAIT(WORDS)},
    .reports = true,
};
static const clgi_kernel dropout_kernel = {
    .name = "random_dropout",
    .label = "random.dropout",
    .operands = {{"OUT"}, {"IN"}, {"MASK"}},
    .traits = {CLGI_TRAIT(WORDS)},
};

clg_status clgi_random_reals(clgi_call *call, const clg_tensor *out, clgi_reals reals,
                             clg_generator *generator) {
    clgi_reals_args args = {.scale = reals.scale,
                            .shift = reals.shift,
                            .lowest = reals.lowest,
                            .highest = reals.highest};
    clgi_launch launch = {
        .kernel = &reals_kernel,
        .operands = {{.dtype = out->dtype}, {.dtype = clgi_sum_dtype(out->dtype)}},
        .traits = {[WORDS] = out->dtype == CLG_FLOAT64 ? 2 : 1,
                   [DISTRIBUTION] = reals.distribution,
                   [STAYS_WITHIN] = reals.stays_within},
        CLGI_ARGS(args),
    };
    return clgi_launch_draw(call, &launch, &args.draw, (clgi_drawn_tensors){.out = out}, generator);
}

clg_status clgi_random_integers(clgi_call *call, const clg_tensor *out, int64_t low, int64_t last,
                                clg_generator *generator) {
    uint64_t distance = (uint64_t)last - (uint64_t)low;
    clgi_integers_args args = {.low = (uint64_t)low, .range = distance + 1};
    clgi_launch launch = {
        .kernel = &integers_kernel,
        .operands = {clg_is_floating_point(out->dtype) ? clgi_numbers_of(out) : clgi_bits_of(out),
                     {.dtype = clgi_width(out->dtype) == 8 ? CLG_INT64 : CLG_INT32}},
        .traits = {[WORDS] = distance < UINT32_MAX ? 2 : 4},
        CLGI_ARGS(args),
    };
    return clgi_launch_draw(call, &launch, &args.draw, (clgi_drawn_tensors){.out = out}, generator);
}

/* The last of the words that are less than p * 2^32. There is none if p is 0. */
static uint64_t last_word_below(double p) {
    uint64_t whole = (uint64_t)(p * 0x1p32);
    return (double)whole < p * 0x1p32 ? whole : whole - 1;
}

clg_status clgi_random_bernoulli(clgi_call *call, const clg_tensor *out, double p,
                                 clg_generator *generator) {
    clgi_bernoulli_args args = {.last = last_word_below(p)};
    CLGI_TRY(clgi_scalar_bits("one", clg_int(p > 0), out->dtype, &args.one));
    clgi_launch launch = {
        .kernel = &bernoulli_kernel,
        .operands = {clgi_bits_of(out)},
        .traits = {[WORDS] = 1},
        CLGI_ARGS(args),
    };
    return clgi_launch_draw(call, &launch, &args.draw, (clgi_drawn_tensors){.out = out}, generator);
}

clg_status clgi_random_bernoulli_tensor(clgi_call *call, const clg_tensor *out, const clg_tensor *p,
                                        clg_generator *generator) {
    clgi_bernoulli_tensor_args args = {.name = clgi_call_name(call)};
    CLGI_TRY(clgi_scalar_bits("one", clg_int(1), out->dtype, &args.one));
    clgi_launch launch = {
        .kernel = &bernoulli_tensor_kernel,
        .operands = {clgi_bits_of(out), clgi_numbers_of(p)},
        .traits = {[WORDS] = 1},
        CLGI_ARGS(args),
    };
    const clgi_drawn_tensors tensors = {.out = out, .in = p};
    return clgi_launch_draw(call, &launch, &args.draw, tensors, generator);
}

clg_status clgi_random_dropout(clgi_call *call, const clg_tensor *out, const clg_tensor *mask,
                               const clg_tensor *in, double p, clg_generator *generator) {
    clgi_dropout_args args = {
        .last = last_word_below(1 - p), .one = p < 1, .has_mask = mask != NULL};
    CLGI_TRY(clgi_scalar_bits("scale", clg_float(p < 1 ? 1 / (1 - p) : 0),
                              clgi_sum_dtype(out->dtype), &args.scale));
    clgi_launch launch = {
        .kernel = &dropout_kernel,
        .operands = {clgi_numbers_of(out), clgi_numbers_of(in), {.dtype = CLG_UINT8}},
        .traits = {[WORDS] = 1},
        CLGI_ARGS(args),
    };
    const clgi_drawn_tensors tensors = {.out = out, .in = in, .mask = mask};
    return clgi_launch_draw(call, &launch, &args.draw, tensors, generator);
}
