/* The numbers that describe a distribution. */
#ifndef CLGI_OPS_RANDOM_NUMBERS_H
#define CLGI_OPS_RANDOM_NUMBERS_H

#include "base/error.h"
#include "tensor/scalar.h"

#include <math.h>
#include <string.h>

static inline clg_status clgi_finite_number(const char *name, clg_scalar given, double *number) {
    uint64_t bits;
    CLGI_TRY(clgi_scalar_bits(name, given, CLG_FLOAT64, &bits));
    memcpy(number, &bits, sizeof *number);
    CLGI_REQUIRE(isfinite(*number), "%s is %s, expected a finite number", name,
                 isnan(*number) ? "NaN" : "infinite");
    return CLG_OK;
}

#endif
