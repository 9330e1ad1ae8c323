#include "engines/fold/windows.h"

#include "engines/fold/parameters.h"
#include "exec/launch.h"
#include "fold/args.h"

static const clgi_kernel windows_kernel = {
    .name = "fold_windows",
    .label = "fold.windows",
    .operands = {{"OUT"}, {"IN"}, {.name = "POSITION", .unbuffered = true}},
};

clg_status clgi_fold_windows(clgi_call *call, const clg_tensor *out, const clg_tensor *grad,
                             int dim, int64_t step) {
    const clgi_windows_args args = {
        .step = clgi_divisor_of(step),
        .size = grad->shape[out->rank],
        .windows = grad->shape[dim],
        .window_stride = grad->strides[dim],
        .term_stride = grad->strides[out->rank],
    };
    clg_tensor lines = *grad, positions = {.rank = out->rank};
    clgi_remove_dim(&lines, out->rank);
    lines.strides[dim] = 0;
    positions.shape[dim] = out->shape[dim];
    positions.strides[dim] = 1;
    clgi_space space;
    clgi_space_init(&space, out, CLGI_TENSORS(out, &lines, &positions));
    clgi_space_simplify(&space, 0);
    const clgi_launch launch = {
        .kernel = &windows_kernel,
        .operands = {clgi_numbers_of(out), clgi_numbers_of(grad)},
        .space = &space,
        .schedule = clgi_walk_of(clgi_fold_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    return clgi_enqueue(call, &launch);
}
