#include "harness/formulas.h"

#include <clgems/clgems.h>

#define INLINE static inline
#define T_IS_FLOAT 0
typedef int64_t T;
typedef uint64_t U;

#include "harness/formula_switches.h"

int64_t integer_result(int op, int output, const int64_t *values) {
    return result_of(op, output, values);
}
