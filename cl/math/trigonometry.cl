/* Trigonometric functions of floats, and their inverses. */
#pragma once

#include "math/arithmetic.cl"

#if OWN_MATH
/* Of the 160 bits in five words, the 32 that follow the first `skip`, which is below 128. */
INLINE uint bits_after(uint skip, uint a, uint b, uint c, uint d, uint e) {
    uint first = skip & 64 ? c : a, second = skip & 64 ? d : b, third = skip & 64 ? e : c;
    uint high = skip & 32 ? second : first, low = skip & 32 ? third : second;
    return high << (skip & 31) | low >> 1 >> (~skip & 31);
}

/* Splits any angle a >= 0 into a number of quarter turns and a rest of at most 1, which it returns.
 *
 * The angle is a 24-bit integer times a power of two. The leading bits of 1 / (2 pi) make whole
 * turns of it, so only the 80 bits after those matter. Selects find them, since a table is slow to
 * vectorize. */
INLINE float split_any_angle(float a, uint *quarters) {
    uint skip = (as_uint(a) >> 23) - 127, digits = (as_uint(a) & 0x7fffff) | 0x800000;
    uint top = bits_after(skip, 0x00000051, 0x7cc1b727, 0x220a94fe, 0x13abe8fa, 0x9a6ee06d);
    uint next = bits_after(skip, 0x7cc1b727, 0x220a94fe, 0x13abe8fa, 0x9a6ee06d, 0xb14acc9e);
    uint end = bits_after(skip, 0x220a94fe, 0x13abe8fa, 0x9a6ee06d, 0xb14acc9e, 0x21c820ff);
    float middle = (int)(next >> 8) * 0x1p-24f;
    float last = (int)((next & 0xff) << 23 | end >> 9) * 0x1p-55f;

    /* The product, in units of 2^-32 turns. Whole turns overflow and are gone. */
    float factor = (int)digits;
    int carry = (int)(factor * middle);
    uint units = digits * top + carry;
    float fraction = math_fma(factor, last, math_fma(factor, middle, -(float)carry));

    /* The rest is in two parts until its only rounding. */
    int rest = as_int(units << 2) >> 2;
    float high = rest, low = (rest - (int)high) + fraction;
    /* 2 pi / 2^32, also in two parts. */
    const float unit = M_PI_F * 0x1p-31f, unit_rest = -8.742278e-8f * 0x1p-31f;
    float angle = math_fma(high, unit, math_fma(high, unit_rest, low * unit));
    *quarters = a < 1 ? 0 : (units + (1 << 29)) >> 30;
    return a < 1 ? a : a < INFINITY ? angle : NAN;
}

/* Where a branch is allowed, most angles need only pi / 2 in three parts. */
INLINE float split_angle(float a, uint *quarters) {
    if (VECTORIZED || a > 0x1p17f)
        return split_any_angle(a, quarters);
    float rounded = math_fma(a, M_2_PI_F, ROUNDER), whole = rounded - ROUNDER;
    *quarters = as_uint(rounded);
    return math_fma(whole, 1.7151245e-15f,
                    math_fma(whole, 4.371139e-8f, math_fma(whole, -M_PI_2_F, a)));
}

#if ROUGH
/* The polynomial is (sin(r) / r - 1) / r^2 in r^2, for |r| <= 1.62. So it serves half a turn, and
 * the cosine needs none of its own. */
INLINE float sin_within_half_turn(float r) {
    const float c[] = {-0.16665684f, 0.008311738f, -0.00018459868f};
    return math_fma(r * r * POLYNOMIAL(r * r, c), r, r);
}

/* sin(a + quarters pi / 2), for a >= 0 and 0 or 1 quarters. */
INLINE float turned_sin(float a, uint quarters) {
    if (a > 0x1p17f) {
        uint more;
        a = split_any_angle(a, &more);
        quarters += more;
        return flip_sign(sin_within_half_turn(quarters & 1 ? M_PI_2_F - math_fabs(a) : a),
                         quarters << 30);
    }
    float ahead = quarters / 2.0f, rounded = math_fma(a, M_1_PI_F, ahead) + ROUNDER;
    float halves = (rounded - ROUNDER) - ahead;
    float r = math_fma(halves, 3.430249e-15f,
                       math_fma(halves, 8.742278e-8f, math_fma(halves, -M_PI_F, a)));
    return flip_sign(sin_within_half_turn(r), as_uint(rounded) << 31);
}

INLINE float math_sin(float x) {
    return flip_sign(turned_sin(math_fabs(x), 0), as_uint(x));
}

INLINE float math_cos(float x) {
    return turned_sin(math_fabs(x), 1);
}

/* The polynomial is (tan(r) / r - 1) / r^2 in r^2, for |r| <= 0.81. */
INLINE float math_tan(float x) {
    const float c[] = {0.33309257f, 0.13678056f, 0.03911524f, 0.045238357f};
    if (math_fabs(x) > 0x1p17f)
        return math_sin(x) * ROUGH_RECIPROCAL(math_cos(x));
    uint quarters;
    float r = split_angle(math_fabs(x), &quarters);
    float tangent = math_fma(r * r * POLYNOMIAL(r * r, c), r, r);
    return flip_sign(quarters & 1 ? -ROUGH_RECIPROCAL(tangent) : tangent, as_uint(x));
}

/* From 2^22 on, a value of 16 bits is an even integer. */
INLINE float math_sinpi(float x) {
    float a = math_fabs(x), rounded = a + ROUNDER;
    float r = a < 0x1p22f ? a - (rounded - ROUNDER) : 0 * a;
    return flip_sign(sin_within_half_turn(r * M_PI_F), as_uint(x) ^ as_uint(rounded) << 31);
}
#else
/* The polynomials are (sin(r) / r - 1) / r^2 and (cos(r) - 1) / r^2 in r^2, for |r| <= 1. */
INLINE float sin_near_zero(float r) {
    const float c[] = {-0.16666615f, 0.008330249f, -0.00019313702f};
    return math_fma(r * r * POLYNOMIAL(r * r, c), r, r);
}

INLINE float cos_near_zero(float r) {
    const float c[] = {-0.49999997f, 0.041666415f, -0.001388211f, 2.4071975e-05f};
    return math_fma(r * r, POLYNOMIAL(r * r, c), 1);
}

/* sin(r + quarters pi / 2). */
INLINE float turned_sin(float r, uint quarters) {
    float sine = sin_near_zero(r), cosine = cos_near_zero(r);
    return flip_sign(quarters & 1 ? cosine : sine, quarters << 30);
}

INLINE float math_sin(float x) {
    uint quarters;
    float r = split_angle(math_fabs(x), &quarters);
    return flip_sign(turned_sin(r, quarters), as_uint(x));
}

INLINE float math_cos(float x) {
    uint quarters;
    float r = split_angle(math_fabs(x), &quarters);
    return turned_sin(r, quarters + 1);
}

INLINE float math_tan(float x) {
    uint quarters;
    float r = split_angle(math_fabs(x), &quarters), sine = sin_near_zero(r);
    float cosine = cos_near_zero(r);
    bool odd = quarters & 1;
    return flip_sign((odd ? -cosine : sine) / (odd ? sine : cosine), as_uint(x));
}

/* Adding 0 turns -0 into 0, so that the zero at an integer has the sign of x. */
INLINE float math_sinpi(float x) {
    float a = math_fabs(x), within_turn = math_fma(math_trunc(a / 2), -2, a);
    float rounded = math_fma(within_turn, 2, ROUNDER);
    float r = math_fma(rounded - ROUNDER, -0.5f, within_turn);
    return flip_sign(turned_sin(r * M_PI_F, as_uint(rounded)) + 0, as_uint(x));
}
#endif

/* asin(a) up to a = 1/2, and acos(a) / 2 = asin(sqrt((1 - a) / 2)) above that. The polynomial is
 * (asin(s) / s - 1) / s^2 in s^2, for s <= 1/2. */
INLINE float folded_asin(float a) {
#if ROUGH
    const float c[] = {0.16504152f, 0.09437677f};
#else
    const float c[] = {0.16666754f, 0.07495252f, 0.04547604f, 0.024152093f, 0.042211797f};
#endif
    float z = a > 0.5f ? math_fma(a, -0.5f, 0.5f) : a * a, root = CAREFUL_SQRT(z);
    float s = a > 0.5f ? root : a;
    return math_fma(z * POLYNOMIAL(z, c), s, s);
}

INLINE float math_asin(float x) {
    float angle = folded_asin(math_fabs(x));
    return math_copysign(math_fabs(x) > 0.5f ? math_fma(angle, -2, M_PI_2_F) : angle, x);
}

INLINE float math_acos(float x) {
    float angle = math_copysign(folded_asin(math_fabs(x)), x);
    return math_fabs(x) > 0.5f ? math_fma(angle, 2, x < 0 ? M_PI_F : 0) : M_PI_2_F - angle;
}

/* The polynomial is (atan(t) / t - 1) / t^2 in t^2, for t <= 1. */
INLINE float atan_near_zero(float t) {
#if ROUGH
    const float c[] = {-0.33213064f, 0.18681373f, -0.0940972f, 0.024839906f};
#else
    const float c[] = {-0.33333153f,  0.19993769f,  -0.14211024f, 0.10665893f,
                       -0.075519934f, 0.043209426f, -0.01636652f, 0.0029203598f};
#endif
    return math_fma(t * t * POLYNOMIAL(t * t, c), t, t);
}

INLINE float math_atan(float x) {
    float a = math_fabs(x), inverse = QUICK_DIVIDE(1, a);
    float angle = atan_near_zero(a > 1 ? inverse : a);
    return math_copysign(a > 1 ? M_PI_2_F - angle : angle, x);
}

/* Finds the angle in the first octant and mirrors it. Two zeros or infinities have no quotient. */
INLINE float math_atan2(float y, float x) {
    float rise = math_fabs(y), run = math_fabs(x);
    bool steep = rise > run;
    float slope = math_divide(steep ? run : rise, steep ? rise : run);
    float angle = atan_near_zero(rise != run ? slope : run == 0 ? 0 : 1);
    angle = steep ? M_PI_2_F - angle : angle;
    return math_copysign(as_int(x) < 0 ? M_PI_F - angle : angle, y);
}
#endif
