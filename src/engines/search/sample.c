/* Drawing positions in proportion to their weights. */
#include "engines/map/map.h"
#include "engines/random/scores.h"
#include "engines/reduce/reduce.h"
#include "engines/scan/scan.h"
#include "engines/search/parameters.h"
#include "engines/search/search.h"
#include "engines/sort/sort.h"
#include "exec/fault.h"
#include "exec/launch.h"
#include "search/args.h"

enum { ALONG_ROWS = 1U << 1 };

static const clgi_kernel pieces_kernel = {
    .name = "search_pieces",
    .label = "search.pieces",
    .operands = {{"OUT"}, {"IN"}, {"GREATEST"}},
    .reports = true,
};
static const clgi_kernel samples_kernel = {
    .name = "search_samples",
    .label = "search.samples",
    .operands = {{"OUT"}, {"IN"}, {"GREATEST"}, {"ENDS"}},
};
static const clgi_kernel check_kernel = {
    .name = "search_check_scores",
    .label = "search.check",
    .operands = {{"BEST"}},
    .reports = true,
};

static clg_status scratch_rows(clgi_call *call, clg_tensor *scratch, clg_dtype dtype,
                               const clg_tensor *like, int64_t columns) {
    return clgi_scratch(call, scratch, dtype, 2, (int64_t[]){like->shape[0], columns});
}

/* The space of a matrix, along whose rows the other operands stay at the start of theirs. */
static void init_rows(clgi_space *space, int count, const clg_tensor *const *operands) {
    clgi_space_init(space, operands[CLGI_OUT], count, operands);
    for (int k = CLGI_IN; k < count; k++)
        space->axis[0].stride[k] = 0;
}

/* By inverting the running sums of the weights' shares: see cl/search/shares.cl. */
clg_status clgi_sample_with_replacement(clgi_call *call, const clg_tensor *out,
                                        const clg_tensor *weights, clg_generator *generator) {
    enum { TOTAL_BITS = 62 };
    int64_t size = weights->shape[1];
    clg_tensor greatest, ends;
    CLGI_TRY(scratch_rows(call, &greatest, weights->dtype, out, 1));
    CLGI_TRY(
        scratch_rows(call, &ends, CLG_INT64, out, clgi_divide_up(size, CLGI_WEIGHTS_PER_PIECE)));
    const clgi_reduction maxima = {
        .kind = CLGI_REDUCE_GREATEST, .input = weights, .dims = ALONG_ROWS, .out = &greatest};
    CLGI_TRY(clgi_reduce(call, &maxima));

    const clgi_weights_args args = {.size = size,
                                    .stride = size > 1 ? weights->strides[1] : 0,
                                    .bits = TOTAL_BITS - clgi_bit_width(size),
                                    .name = clgi_call_name(call)};
    clgi_space space;
    init_rows(&space, CLGI_TENSORS(&ends, weights, &greatest));
    clgi_launch launch = {
        .kernel = &pieces_kernel,
        .operands = {clgi_numbers_of(&ends),
                     clgi_numbers_of(weights),
                     {.buffer = greatest.buffer},
                     {.buffer = ends.buffer}},
        .space = &space,
        .schedule = clgi_walk_of(clgi_search_parameters_of(call)->items),
        CLGI_ARGS(args),
    };
    CLGI_TRY(clgi_enqueue_reporting(call, &launch));
    CLGI_TRY(clgi_scan(call, &ends, &ends, 1));

    CLGI_TRY(clgi_random_integers(call, out, 0, ((int64_t)1 << TOTAL_BITS) - 1, generator));
    init_rows(&space, CLGI_TENSORS(out, weights, &greatest, &ends));
    launch.kernel = &samples_kernel;
    launch.operands[CLGI_OUT] = clgi_numbers_of(out);
    return clgi_enqueue(call, &launch);
}

static clg_status rank_best(clgi_call *call, const clg_tensor *best, const clg_tensor *positions,
                            const clg_tensor *scores) {
    CLGI_TRY(clgi_require_sortable(scores->shape[1]));
    const clgi_sorting top = {
        .values = best, .indices = positions, .in = scores, .dim = 1, .descending = true};
    return clgi_sort(call, &top);
}

/* The greatest scores of each row, in descending order. A NaN is greater than any number. */
static clg_status find_best(clgi_call *call, const clg_tensor *best, const clg_tensor *positions,
                            const clg_tensor *scores) {
    if (best->shape[1] > 1)
        return rank_best(call, best, positions, scores);
    const clgi_reduction maxima = {.kind = CLGI_REDUCE_FIRST_GREATEST,
                                   .input = scores,
                                   .dims = ALONG_ROWS,
                                   .out = best,
                                   .second = positions};
    return clgi_reduce(call, &maxima);
}

static clg_status check_scores(clgi_call *call, const clg_tensor *best) {
    clg_tensor firsts = *best;
    firsts.shape[1] = 1;
    clgi_space space;
    clgi_space_init(&space, &firsts, CLGI_TENSORS(&firsts));
    clgi_space_simplify(&space, 0);
    const clgi_name name = clgi_call_name(call);
    clgi_launch launch = {
        .kernel = &check_kernel,
        .operands = {clgi_numbers_of(best)},
        .space = &space,
        .schedule = clgi_walk_of(clgi_search_parameters_of(call)->items),
        CLGI_ARGS(name),
    };
    return clgi_enqueue_reporting(call, &launch);
}

/* By random scores: see cl/random/scores.cl. */
clg_status clgi_sample_without_replacement(clgi_call *call, const clg_tensor *out,
                                           const clg_tensor *weights, clg_generator *generator) {
    clg_tensor scores, best, positions = *out;
    CLGI_TRY(scratch_rows(call, &scores, CLG_FLOAT32, out, weights->shape[1]));
    CLGI_TRY(scratch_rows(call, &best, CLG_FLOAT32, out, out->shape[1]));
    if (call->checked) /* an error must leave `out` as it was */
        CLGI_TRY(scratch_rows(call, &positions, CLG_INT64, out, out->shape[1]));
    CLGI_TRY(clgi_random_scores(call, &scores, weights, generator));
    CLGI_TRY(find_best(call, &best, &positions, &scores));
    CLGI_TRY(check_scores(call, &best));
    return call->checked ? clgi_map_copy(call, out, &positions) : CLG_OK;
}
