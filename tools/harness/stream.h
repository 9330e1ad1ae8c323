/* The stream of docs/random.md on the host, one element at a time. */
#ifndef CLGI_HARNESS_STREAM_H
#define CLGI_HARNESS_STREAM_H

#include <clgems/clgems.h>

/* Turns a counter into its block of Philox 4x32-10. */
void philox(uint32_t words[4], uint64_t key);

/* Word `number` from the generator's offset on; and words 2 * number and the next as one. */
uint32_t stream_word(clg_generator from, int64_t number);
uint64_t stream_long(clg_generator from, int64_t number);

/* a * b + c, rounded once. MinGW's fmaf and fma round more often. */
float exact_fma(float a, float b, float c);

/* The variates of element `i`, before they are scaled: those of float64, or those that the other
 * floats share. */
double uniform_variate(clg_generator from, int64_t i, clg_dtype dtype);
double normal_variate(clg_generator from, int64_t i, clg_dtype dtype);
double exponential_variate(clg_generator from, int64_t i, clg_dtype dtype);

/* The words that each integer from 0 to `last` takes, and element `i` of those. */
int integer_words(uint64_t last);
uint64_t integer_variate(clg_generator from, int64_t i, uint64_t last);

#endif
