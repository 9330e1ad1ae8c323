#include "tensor/dtype.h"

#include "base/integers.h"

#include <float.h>

#define INTEGERS(low, high) .category = CLGI_INTEGER, .lowest = (low), .highest = (high)
#define FLOATS(most, bits) .category = CLGI_FLOATING, .largest = (most), .digits = (bits)

static const clgi_dtype_facts dtypes[] = {
    [CLG_NONE] = {"none", "uchar", .width = 0},
    [CLG_BOOL] = {"bool", "uchar", .width = 1, .sums = CLG_INT32, .category = CLGI_BOOLEAN,
                  .highest = 1},
    [CLG_UINT8] = {"uint8", "uchar", .width = 1, .sums = CLG_INT32, INTEGERS(0, UINT8_MAX)},
    [CLG_INT8] = {"int8", "char", .width = 1, .sums = CLG_INT32, INTEGERS(INT8_MIN, INT8_MAX)},
    [CLG_INT16] = {"int16", "short", .width = 2, .sums = CLG_INT32, INTEGERS(INT16_MIN, INT16_MAX)},
    [CLG_INT32] = {"int32", "int", .width = 4, .sums = CLG_INT32, INTEGERS(INT32_MIN, INT32_MAX)},
    [CLG_INT64] = {"int64", "long", .width = 8, .sums = CLG_INT64, INTEGERS(INT64_MIN, INT64_MAX)},
    [CLG_FLOAT16] = {"float16", "ushort", .width = 2, .sums = CLG_FLOAT32, FLOATS(65504.0, 11)},
    [CLG_BFLOAT16] = {"bfloat16", "ushort", .width = 2, .sums = CLG_FLOAT32, FLOATS(0x1.fep127, 8)},
    [CLG_FLOAT32] = {"float32", "float", .width = 4, .sums = CLG_FLOAT32, FLOATS(FLT_MAX, 24)},
    [CLG_FLOAT64] = {"float64", "double", .width = 8, .sums = CLG_FLOAT64, FLOATS(DBL_MAX, 53)},
};

const clgi_dtype_facts *clgi_facts_of(clg_dtype dtype) {
    return &dtypes[(unsigned)dtype < (unsigned)CLGI_COUNT(dtypes) ? dtype : CLG_NONE];
}

size_t clg_dtype_size(clg_dtype dtype) {
    return (size_t)clgi_width(dtype);
}

const char *clg_dtype_name(clg_dtype dtype) {
    return clgi_facts_of(dtype)->name;
}

bool clg_is_floating_point(clg_dtype dtype) {
    return clgi_facts_of(dtype)->category == CLGI_FLOATING;
}

clg_dtype clgi_bits_dtype(clg_dtype dtype) {
    static const clg_dtype by_width[] = {
        [1] = CLG_UINT8, [2] = CLG_INT16, [4] = CLG_INT32, [8] = CLG_INT64};
    return by_width[clgi_width(dtype)];
}
