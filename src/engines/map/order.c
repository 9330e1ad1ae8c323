#include "engines/map/order.h"

#include "engines/map/parameters.h"

void clgi_sort_dims(const clg_tensor *like, int *dims) {
    for (int count = 0, dim = like->rank - 1; dim >= 0; count++, dim--) {
        int place = count;
        for (; place > 0 && like->strides[dims[place - 1]] > like->strides[dim]; place--)
            dims[place] = dims[place - 1];
        dims[place] = dim;
    }
}

/* How many elements of `tensor` follow each other in memory, if it is read in that order. */
static int64_t run_in_order(const clg_tensor *tensor, const clg_tensor *like) {
    int dims[CLG_MAX_RANK];
    clgi_sort_dims(like, dims);
    int64_t run = 1;
    for (const int *dim = dims; dim < dims + like->rank; dim++) {
        if (tensor->shape[*dim] > 1 && tensor->strides[*dim] != run)
            break;
        run *= tensor->shape[*dim];
    }
    return run;
}

bool clgi_is_worth_reordering(const clgi_call *call, const clg_tensor *tensor) {
    return clg_numel(tensor) > clgi_map_parameters_of(call)->reorder_elements;
}

bool clgi_orders_disagree(const clg_tensor *tensor, const clg_tensor *like) {
    const clg_tensor distinct = clgi_without_repeats(tensor);
    int64_t run = run_in_order(&distinct, like);
    return run * clgi_width(tensor->dtype) < CLGI_LONG_RUN_BYTES &&
           run_in_order(&distinct, &distinct) >= 4 * run;
}

/* Whether a walk in the order of `like` takes even steps through `tensor` for long, and uses a fair
 * part of each cache line on the way. */
static bool is_walked_well(const clg_tensor *tensor, const clg_tensor *like) {
    enum { LONG_WALK = 256, LONGEST_STEP = 3 };
    int dims[CLG_MAX_RANK];
    clgi_sort_dims(like, dims);
    int64_t length = 1, step = 0;
    for (const int *dim = dims; dim < dims + like->rank; dim++) {
        step = length == 1 ? tensor->strides[*dim] : step;
        if (tensor->shape[*dim] > 1 && tensor->strides[*dim] != length * step)
            break;
        length *= tensor->shape[*dim];
    }
    return length >= LONG_WALK && step <= LONGEST_STEP;
}

bool clgi_cache_keeps_strands(const clgi_call *call, const clg_tensor *tensor, int64_t strands) {
    /* Each load then touches a cache line of its own. That costs less than a copy would of wide
     * elements, or than its launch does. */
    enum { FEW = 12, MANY = 320, WIDE_BYTES = 4, COPIES_PER_LAUNCH = 8 };
    bool copy_is_dear =
        clgi_width(tensor->dtype) >= WIDE_BYTES ||
        clg_numel(tensor) <= COPIES_PER_LAUNCH * clgi_map_parameters_of(call)->reorder_elements;
    return call->parameters->launch.walk != CLGI_CONTIGUOUS &&
           strands <= (copy_is_dear ? MANY : FEW);
}

/* Whether it is some long rows, which a walk in the order of `like` takes turns at. */
static bool is_a_few_strands(const clgi_call *call, const clg_tensor *tensor,
                             const clg_tensor *like) {
    enum { LONG_STRAND = 64 };
    int dims[CLG_MAX_RANK];
    clgi_sort_dims(like, dims);
    int64_t strands = 1, length = 1;
    for (const int *dim = dims; dim < dims + like->rank; dim++) {
        if (tensor->strides[*dim] == length)
            length *= tensor->shape[*dim];
        else if (length == 1)
            strands *= tensor->shape[*dim];
        else if (tensor->shape[*dim] > 1)
            break;
    }
    return length >= LONG_STRAND && clgi_cache_keeps_strands(call, tensor, strands);
}

bool clgi_walks_badly(const clgi_call *call, const clg_tensor *tensor, const clg_tensor *like) {
    return clgi_is_worth_reordering(call, tensor) && clgi_orders_disagree(tensor, like) &&
           !is_walked_well(tensor, like);
}

bool clgi_needs_reordering(const clgi_call *call, const clg_tensor *tensor,
                           const clg_tensor *like) {
    return clgi_walks_badly(call, tensor, like) && !is_a_few_strands(call, tensor, like);
}
