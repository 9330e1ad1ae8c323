/* PyTorch's type promotion, worked out from the table of dtypes. */
#include "tensor/dtype.h"

static bool holds(const clgi_dtype_facts *wide, const clgi_dtype_facts *narrow) {
    return wide->category == narrow->category && wide->lowest <= narrow->lowest &&
           wide->highest >= narrow->highest && wide->largest >= narrow->largest &&
           wide->digits >= narrow->digits;
}

/* The one of the higher category; within a category, the narrowest dtype that holds both. */
static clg_dtype promote(clg_dtype a, clg_dtype b) {
    if (a == CLG_NONE || a == b)
        return b;
    const clgi_dtype_facts *first = clgi_facts_of(a), *second = clgi_facts_of(b);
    if (first->category != second->category)
        return first->category > second->category ? a : b;
    clg_dtype best = CLG_NONE;
    for (clg_dtype dtype = CLG_BOOL; clgi_width(dtype); dtype++)
        if (holds(clgi_facts_of(dtype), first) && holds(clgi_facts_of(dtype), second) &&
            (best == CLG_NONE || clgi_width(dtype) < clgi_width(best)))
            best = dtype;
    return best;
}

clg_dtype clg_result_type(int count, const clg_tensor *tensors) {
    clg_dtype with_dims = CLG_NONE, without = CLG_NONE;
    for (int i = 0; tensors && i < count; i++) {
        if (!clgi_width(tensors[i].dtype))
            return CLG_NONE;
        clg_dtype *so_far = tensors[i].rank > 0 ? &with_dims : &without;
        *so_far = promote(*so_far, tensors[i].dtype);
        if (*so_far == CLG_NONE) /* no dtype holds both */
            return CLG_NONE;
    }
    bool outranks = clgi_facts_of(without)->category > clgi_facts_of(with_dims)->category;
    return with_dims == CLG_NONE || outranks ? without : with_dims;
}
