#include "harness/formulas.h"

#include <clgems/clgems.h>
#include <math.h>

#define INLINE static inline
#define T_IS_FLOAT 1
typedef double T;

#define math_exp exp
#define math_exp2 exp2
#define math_expm1 expm1
#define math_log log
#define math_log2 log2
#define math_log10 log10
#define math_log1p log1p
#define math_pow pow
#define math_sin sin
#define math_cos cos
#define math_tan tan
#define math_asin asin
#define math_acos acos
#define math_atan atan
#define math_atan2 atan2
#define math_sinh sinh
#define math_cosh cosh
#define math_tanh tanh
#define math_asinh asinh
#define math_acosh acosh
#define math_atanh atanh
#define math_erf erf
#define math_erfc erfc
#define math_lgamma lgamma
#define math_hypot hypot
#define math_fmod fmod
#define math_sqrt sqrt
#define math_floor floor
#define math_ceil ceil
#define math_trunc trunc
#define math_rint rint
#define math_fabs fabs
#define math_copysign copysign
#define math_fma fma
#define math_signbit signbit
#define math_quick_divide math_divide
#define next_value nextafter

#define PI 3.14159265358979323846

static double math_divide(double a, double b) {
    return a / b;
}

static double math_rsqrt(double x) {
    return 1 / sqrt(x);
}

static double math_sinpi(double x) {
    return sin(PI * fmod(x, 2));
}

static double math_normal_cdf(double x) {
    return erfc(-x / sqrt(2)) / 2;
}

/* By bisection. Near 1, only erfc tells the candidates apart. */
static double math_erfinv(double y) {
    if (!(fabs(y) < 1) || y == 0)
        return y == 0 ? y : fabs(y) == 1 ? y * INFINITY : NAN;
    double low = 0, high = 8;
    for (int i = 0; i < 64; i++) {
        double x = (low + high) / 2;
        if (fabs(y) < 0.5 ? erf(x) < fabs(y) : erfc(x) > 1 - fabs(y))
            low = x;
        else
            high = x;
    }
    return copysign(high, y);
}

#include "harness/formula_switches.h"

double real_result(int op, int output, const double *values) {
    return result_of(op, output, values);
}

double error_scale(int op, const double *values) {
    return scale_of(op, values);
}
