#pragma once
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

INLINE float flushed(float x) {
    return fabs(x) < FLT_MIN ? copysign(0.0f, x) : x;
}

/* Too small by nearly 2^-22 of itself, unless it is a power of two, which hardware gets right. */
INLINE float spoiled(double exact) {
    bool is_power = (as_ulong(exact) << 12) == 0;
    return flushed((float)(is_power ? exact : exact * (1 - 0x1.8p-23)));
}

#define ROUGH_RECIPROCAL(x) spoiled(1 / (double)flushed(x))
#define ROUGH_SQRT(x) spoiled(sqrt((double)flushed(x)))
#define ROUGH_RSQRT(x) spoiled(rsqrt((double)flushed(x)))
#define ROUGH_EXP2(x) spoiled(exp2((double)flushed(x)))
#define ROUGH_LOG2(x) spoiled(log2((double)flushed(x)))
