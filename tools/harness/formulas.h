/* The table's formulas on the host, in float64 with the C library's functions, or in int64. `op` is
 * an operator's number, and `values` has one for each of its arguments but the outputs. */
#ifndef CLGI_HARNESS_FORMULAS_H
#define CLGI_HARNESS_FORMULAS_H

#include <stdint.h>

double real_result(int op, int output, const double *values);
int64_t integer_result(int op, int output, const int64_t *values);

/* The operator's bound in ulp is of this, where the result is smaller. */
double error_scale(int op, const double *values);

#endif
