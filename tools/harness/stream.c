#include "harness/stream.h"

#include "base/integers.h"

#include <math.h>
#include <string.h>

void philox(uint32_t words[4], uint64_t key) {
    for (uint32_t i = 0; i < 10; i++) {
        uint64_t first = words[0] * UINT64_C(0xd2511f53), third = words[2] * UINT64_C(0xcd9e8d57);
        words[0] = (uint32_t)(third >> 32) ^ words[1] ^ ((uint32_t)key + i * 0x9e3779b9U);
        words[1] = (uint32_t)third;
        words[2] = (uint32_t)(first >> 32) ^ words[3] ^ ((uint32_t)(key >> 32) + i * 0xbb67ae85U);
        words[3] = (uint32_t)first;
    }
}

uint32_t stream_word(clg_generator from, int64_t number) {
    uint64_t counter = from.offset + (uint64_t)number / 4;
    uint32_t words[4] = {(uint32_t)counter, (uint32_t)(counter >> 32)};
    philox(words, from.seed);
    return words[number % 4];
}

uint64_t stream_long(clg_generator from, int64_t number) {
    return stream_word(from, 2 * number) | (uint64_t)stream_word(from, 2 * number + 1) << 32;
}

double uniform_variate(clg_generator from, int64_t i, clg_dtype dtype) {
    return dtype == CLG_FLOAT64 ? (double)(stream_long(from, i) >> 11) * 0x1p-53
                                : (stream_word(from, i) >> 8) * 0x1p-24;
}

/* The product of two floats is a double. An inexact sum with its last bit set cannot be taken for a
 * tie, so rounding that to a float is as good as rounding once. */
float exact_fma(float a, float b, float c) {
    double product = (double)a * b, sum = product + c, added = sum - product;
    double lost = (product - (sum - added)) + (c - added);
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    if (isfinite(sum) && lost != 0 && bits % 2 == 0)
        sum = nextafter(sum, copysign(INFINITY, lost));
    return (float)sum;
}

/* The polynomials are part of the stream's definition. Their highest coefficients come first. */
static const float logarithm[] = {-0x1.65f792p-4F, 0x1.250e42p-3F,  -0x1.317fa6p-3F,
                                  0x1.535b18p-3F,  -0x1.98d32ap-3F, 0x1.0004acp-2F,
                                  -0x1.5556f2p-2F, 0x1.fffffap-2F,  -1};
static const float root[] = {0x1.8afab4p-2F, 0x1.c6784cp-2F, 0x1.0f893ep-1F, 0x1.6a09acp-1F,
                             0x1.6a09e6p+0F};
static const float cosine[] = {0x1.c029ecp-11F, -0x1.54dc9ep-6F, 0x1.03bc26p-2F, -0x1.3bd39cp+0F,
                               0x1.fffffep-1F};
static const float sine[] = {0x1.492b66p-13F, -0x1.330846p-8F, 0x1.46703ap-4F, -0x1.4abbf4p-1F,
                             0x1.921fb6p+0F};

static float horner(const float *coefficients, int count, float x) {
    float sum = coefficients[0];
    for (int i = 1; i < count; i++)
        sum = exact_fma(sum, x, coefficients[i]);
    return sum;
}
#define POLYNOMIAL(coefficients, x) horner(coefficients, CLGI_COUNT(coefficients), x)

static float negative_log(float x) {
    int exponent;
    if (frexpf(x, &exponent) < 0x1.6a09e6p-1F)
        exponent--;
    float f = ldexpf(x, -exponent) - 1;
    return exact_fma((float)exponent, -0x1.62e43p-1F, f * POLYNOMIAL(logarithm, f));
}

double exponential_variate(clg_generator from, int64_t i, clg_dtype dtype) {
    if (dtype == CLG_FLOAT64)
        return -log(fmax(uniform_variate(from, i, dtype), 0x1p-54));
    return negative_log(exact_fma((float)stream_word(from, i), 0x1.fffffep-33F, 0x1p-33F));
}

static float root_of_twice(float x) {
    uint32_t bits;
    float guess;
    memcpy(&bits, &x, sizeof bits);
    bits = 0x5f376000 - bits / 2;
    memcpy(&guess, &bits, sizeof guess);
    float rough = x * guess;
    return rough * POLYNOMIAL(root, exact_fma(-rough, guess, 1));
}

double normal_variate(clg_generator from, int64_t i, clg_dtype dtype) {
    const double turn = 6.283185307179586;
    double energy = exponential_variate(from, i - i % 2, dtype);
    if (dtype == CLG_FLOAT64)
        return sqrt(2 * energy) * (i % 2 ? sin : cos)(turn * uniform_variate(from, i | 1, dtype));
    double quarters = stream_word(from, i | 1) * 0x1p-30, halves = floor((quarters + 1) / 2);
    float t = (float)(quarters - 2 * halves);
    float radius = root_of_twice((float)energy) * (halves == 1 ? -1.0F : 1.0F);
    return i % 2 ? radius * t * POLYNOMIAL(sine, t * t) : radius * POLYNOMIAL(cosine, t * t);
}

int integer_words(uint64_t last) {
    return last < UINT32_MAX ? 2 : 4;
}

/* Long multiplication of the words by last + 1, of which only the carry is kept. */
uint64_t integer_variate(clg_generator from, int64_t i, uint64_t last) {
    int words = integer_words(last);
    uint64_t carry = 0;
    for (int k = 0; k < words; k++) {
        uint64_t word = stream_word(from, i * words + k);
        uint64_t low = word * (last & UINT32_MAX) + word + (carry & UINT32_MAX);
        carry = word * (last >> 32) + (carry >> 32) + (low >> 32);
    }
    return carry;
}
