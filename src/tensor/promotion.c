#include "tensor/promotion.h"

#include "tensor/scalar.h"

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

void clgi_promote_with(clgi_promotion *promotion, const clg_tensor *operand) {
    bool is_number = clgi_is_number(operand);
    clg_dtype *so_far = is_number           ? &promotion->numbers
                        : operand->rank > 0 ? &promotion->with_dims
                                            : &promotion->without_dims;
    bool is_real_number = is_number && operand->dtype == CLG_FLOAT64;
    *so_far = promote(*so_far, is_real_number ? CLG_FLOAT32 : operand->dtype);
}

/* The weaker kind of operand counts only if it is of a higher category. */
static clg_dtype prevailing(clg_dtype stronger, clg_dtype weaker) {
    return stronger == CLG_NONE || !clgi_can_cast(weaker, stronger) ? weaker : stronger;
}

clg_dtype clgi_promoted(const clgi_promotion *promotion) {
    return prevailing(promotion->with_dims,
                      prevailing(promotion->without_dims, promotion->numbers));
}

clg_dtype clg_result_type(int count, const clg_tensor *tensors) {
    clgi_promotion promotion = {CLG_NONE};
    for (int i = 0; tensors && i < count; i++) {
        if (!clgi_width(tensors[i].dtype))
            return CLG_NONE;
        clgi_promote_with(&promotion, &tensors[i]);
    }
    return clgi_promoted(&promotion);
}
