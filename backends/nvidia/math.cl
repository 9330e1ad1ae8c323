/* The special-function unit. Each .ftz form is a single instruction, and div.full about eight. */
#pragma once

#define PTX_FUNCTION(name, instruction)                                                            \
    INLINE float name(float x) {                                                                   \
        float result;                                                                              \
        __asm__(instruction " %0, %1;" : "=f"(result) : "f"(x));                                   \
        return result;                                                                             \
    }

PTX_FUNCTION(ptx_reciprocal, "rcp.approx.ftz.f32")
PTX_FUNCTION(ptx_sqrt, "sqrt.approx.ftz.f32")
PTX_FUNCTION(ptx_rsqrt, "rsqrt.approx.ftz.f32")
PTX_FUNCTION(ptx_exp2, "ex2.approx.ftz.f32")
PTX_FUNCTION(ptx_log2, "lg2.approx.ftz.f32")

INLINE float ptx_divide(float a, float b) {
    float result;
    __asm__("div.full.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
    return result;
}

#define ROUGH_DIVIDE(a, b) ptx_divide(a, b)
#define ROUGH_RECIPROCAL(x) ptx_reciprocal(x)
#define ROUGH_SQRT(x) ptx_sqrt(x)
#define ROUGH_RSQRT(x) ptx_rsqrt(x)
#define ROUGH_EXP2(x) ptx_exp2(x)
#define ROUGH_LOG2(x) ptx_log2(x)
