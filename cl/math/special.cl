/* The error function and its relatives, and lgamma. */
#pragma once

#include "math/built_ins.cl"
#include "math/exponential.cl"
#include "math/logarithm.cl"
#include "math/trigonometry.cl"

#if OWN_MATH
/* erf(a) = -expm1(log(erfc(a))). The polynomial is -log(erfc(a)) / a - 1, for a <= 4. */
INLINE float math_erf(float x) {
#if ROUGH
    const float c[] = {0.12837999f, 0.63657004f, 0.10323536f, -0.020654028f, 0.0020767828f};
#else
    const float c[] = {0.12837917f,    0.63661957f,     0.102776304f,
                       -0.01914782f,   -0.00016951175f, 0.0016756874f,
                       -0.0006373708f, 0.00011886361f,  -9.388222e-06f};
#endif
    float a = at_most(math_fabs(x), 4);
    return math_copysign(math_expm1(-math_fma(a, POLYNOMIAL(a, c), a)), x);
}

/* erfc(a), for a = sqrt(k) |x|. The square comes from x, since e^(-a^2) would magnify the rounding
 * of a. What is left is nearly t = 1 / (2 + a). The polynomials are in t - 1/4, for a <= 10.1. */
INLINE float gaussian_tail(float x, float k, float sqrt_k) {
#if ROUGH
    /* log(erfc(a) e^(a^2) / t) */
    const float c[] = {0.02135991f, 2.6904564f, 0.75353855f, -2.9753053f, -2.1954522f, 7.321355f};
    float t = ROUGH_RECIPROCAL(math_fma(math_fabs(x), sqrt_k, 2));
    return t * math_exp(math_fma(-k * x, x, POLYNOMIAL(t - 0.25f, c)));
#else
    /* erfc(a) e^(a^2) / t - 1. The roundings of t and of the square are made good in the exponent.
     */
    const float c[] = {0.021582708f, 2.7486427f, 4.4715495f, 2.3322992f,  -5.5056467f, -6.6331496f,
                       12.554956f,   13.684879f, -39.09462f, -12.790926f, 75.10307f};
    float size = at_most(math_fabs(x), 10.5f / sqrt_k), a = size * sqrt_k;
    float t = ROUGH_RECIPROCAL(2 + a), t_error = math_fma(-t, a, math_fma(t, -2, 1));
    float factor = math_fma(t, POLYNOMIAL(math_fma(t, t_error, t - 0.25f), c), t);
    float square = k * size * size, low = math_fma(-k * size, size, square) + t_error;
    if (!VECTORIZED)
        return math_fma(factor, low, factor) * math_exp(-square);
    int n;
    float m = split_long_exp(-square, low, &n);
    return times_power_of_two(math_fma(factor, m, factor), n);
#endif
}

INLINE float math_erfc(float x) {
    float tail = gaussian_tail(x, 1, 1);
    return x < 0 ? 2 - tail : tail;
}

INLINE float math_normal_cdf(float x) {
    float tail = gaussian_tail(x, 0.5f, M_SQRT1_2_F) / 2;
    return x > 0 ? 1 - tail : tail;
}
#endif

/* erfinv(x) / x is a smooth function of w = -log(1 - x^2), and approaches sqrt(w). */
#if OWN_MATH
/* The polynomials are that function in w - 2 for w <= 5, and in sqrt(w) - 3 from there to 16. */
INLINE float math_erfinv(float x) {
    const float middle[] = {1.3772151f,     0.24976805f,    -0.0019677377f,  -0.0016921138f,
                            0.00021551803f, 7.611576e-06f,  -4.7241792e-06f, 2.8606695e-07f,
                            5.008712e-08f,  -6.4426886e-09f};
    const float tail[] = {2.8329768f,     1.0016742f,     0.009440652f,
                          -0.0076225903f, 0.0057316604f,  -0.0036740408f,
                          0.0013618019f,  0.00010184392f, -0.00020676531f};
    float gap = math_fma(-x, x, 1), w = ROUGH ? ROUGH_LOG2(gap) * -M_LN2_F : -math_log(gap);
    if (w < 5)
        return x * POLYNOMIAL(w - 2, middle);
    return x * (gap == 0 ? INFINITY : POLYNOMIAL(CAREFUL_SQRT(w) - 3, tail));
}
#else
/* The polynomial is that function in sqrt(w + 8) - 4, for w <= 36.1, to 11 bits. Each of Halley's
 * steps triples them. Near 1 only erfc can tell how far off a guess is. */
INLINE double math_erfinv(double x) {
    const double c[] = {2.6623764,   1.4130394,   -0.15849042, 0.037237186,
                        0.031588573, -0.03147758, 0.009702592, -0.0009916576};
    double a = math_fabs(x), y = a * POLYNOMIAL(sqrt(8 - log(math_fma(-a, a, 1))) - 4, c);
    for (int i = 0; i < 2; i++) {
        double miss = a < 0.5 ? erf(y) - a : (1 - a) - erfc(y);
        double step = miss * exp(y * y) / M_2_SQRTPI;
        y -= step / math_fma(y, step, 1);
    }
    return math_copysign(a == 1 ? INFINITY : y, x);
}
#endif

/* For small y, a polynomial is lgamma(y) / ((y - 1) (y - 2)) in y - 2, which keeps both zeros
 * exact. Below its interval, gamma(x) = gamma(x + 1) / x. Above it, a second polynomial is the
 * series of Stirling's formula, lgamma(x) - (x - 1/2) (log(x) - 1), in 1 / x. */
#if OWN_MATH && ROUGH
/* The interval is from 15/16 to 5/2. */
INLINE float positive_lgamma(float x, bool is_normal, float *log_x) {
    const float c[] = {0.4227686f,    -0.10043415f,  0.033477876f,
                       -0.010987876f, 0.0032991802f, -0.006272032f};
    const float series[] = {0.41913283f, 0.08242986f};
    bool small = x < 0.9375f;
    *log_x = (is_normal ? ROUGH_LOG2(x) : coarse_log2(x)) * M_LN2_F;
    float u = x - (small ? 1 : 2);
    float near = math_fma(u * (small ? x : x - 1), POLYNOMIAL(u, c), small ? -*log_x : 0);
    float far = math_fma(x - 0.5f, *log_x - 1, POLYNOMIAL(ROUGH_RECIPROCAL(x), series));
    return x < 2.5f ? near : far;
}
#elif OWN_MATH
/* The interval is from 3/4 to 3. */
INLINE float positive_lgamma(float x, bool is_normal, float *log_x) {
    const float c[] = {0.42278433f,    -0.1003173f,     0.032965574f,   -0.012384296f,
                       0.004990474f,   -0.002107529f,   0.0009592296f,  -0.00040468565f,
                       6.945564e-05f,  -9.57571e-05f,   0.00018969254f, 1.112812e-05f,
                       -9.424783e-05f, -2.9649873e-05f, 3.012148e-05f,  7.046406e-06f};
    const float series[] = {0.4189374f, 0.083356634f, -0.00015679347f, -0.002405283f};
    float n, rest = log1p_near_zero(is_normal ? split_normal(x, &n) : split_log(x, &n));
    *log_x = math_fma(n, M_LN2_F, rest);
    bool small = x < 0.75f;
    float u = x - (small ? 1 : 2), zeros = u * (small ? x : x - 1);
    float near = math_fma(zeros, POLYNOMIAL(u, c), small ? -*log_x : 0);
    float far = math_fma(x - 0.5f, math_fma(n, M_LN2_F, -1) + rest,
                         POLYNOMIAL(ROUGH_RECIPROCAL(x), series));
    return x < 3 ? near : far;
}
#endif

#if OWN_MATH
/* gamma(-a) gamma(a) = -pi / (a sin(pi a)). */
INLINE float math_lgamma(float x) {
    float a = math_fabs(x), log_a;
    if (!VECTORIZED && x >= FLT_MIN && x < INFINITY)
        return positive_lgamma(x, true, &log_a);
    float positive = positive_lgamma(a, false, &log_a);
    float sine = math_fabs(math_sinpi(a));
    float negative = -(math_log(sine * M_1_PI_F) + (log_a + positive));
    return x < 0 ? (sine > 0 ? negative : INFINITY) : positive;
}
#endif
