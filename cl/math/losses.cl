/* The loss of one element, for the pointwise engine and the reduce engine alike. */
#pragma once

#include "math/built_ins.cl"
#include "math/logarithm.cl"

INLINE T math_squared_error(T input, T target) {
    return (input - target) * (input - target);
}

INLINE T math_smooth_l1(T input, T target, T beta) {
    T error = math_fabs(input - target);
    return error < beta ? error * error / (2 * beta) : error - beta / 2;
}

INLINE T math_huber(T input, T target, T delta) {
    T error = math_fabs(input - target);
    return error < delta ? error * error / 2 : delta * (error - delta / 2);
}

/* The logarithms stop at -100, so that a certain mistake costs a finite amount. */
INLINE T math_binary_entropy(T probability, T target) {
    T yes = math_log(probability), no = math_log1p(-probability);
    return (target - 1) * (no < -100 ? -100 : no) - target * (yes < -100 ? -100 : yes);
}

/* The same from a logit. `boost` is the weight of a positive target. */
INLINE T math_logistic_loss(T logit, T target, T boost) {
    T log_sigmoid = (logit < 0 ? logit : 0) - math_log1p(math_exp(-math_fabs(logit)));
    return (1 - target) * logit - ((boost - 1) * target + 1) * log_sigmoid;
}
