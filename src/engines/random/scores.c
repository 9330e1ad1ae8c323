#include "engines/random/scores.h"

#include "engines/random/draw.h"

static const clgi_kernel scores_kernel = {
    .name = "random_scores",
    .label = "random.scores",
    .operands = {{"OUT"}, {"IN"}},
    .traits = {CLGI_TRAIT(WORDS)},
};

clg_status clgi_random_scores(clgi_call *call, const clg_tensor *out, const clg_tensor *weights,
                              clg_generator *generator) {
    clgi_draw draw = {0};
    clgi_launch launch = {
        .kernel = &scores_kernel,
        .operands = {clgi_numbers_of(out), clgi_numbers_of(weights)},
        .traits = {[WORDS] = 1},
        CLGI_ARGS(draw),
    };
    const clgi_drawn_tensors tensors = {.out = out, .in = weights};
    return clgi_launch_draw(call, &launch, &draw, tensors, generator);
}
