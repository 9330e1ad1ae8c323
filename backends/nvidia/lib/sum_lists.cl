/* A warp group's product names each register of its sums: in its text, and as an operand with the
 * constraint `c`. These lists are by the number of columns. */
#pragma once

#define REGISTERS_16 "%0, %1, %2, %3, %4, %5, %6, %7"
#define REGISTERS_32 REGISTERS_16 ", %8, %9, %10, %11, %12, %13, %14, %15"
#define REGISTERS_48 REGISTERS_32 ", %16, %17, %18, %19, %20, %21, %22, %23"
#define REGISTERS_64 REGISTERS_48 ", %24, %25, %26, %27, %28, %29, %30, %31"
#define REGISTERS_80 REGISTERS_64 ", %32, %33, %34, %35, %36, %37, %38, %39"
#define REGISTERS_96 REGISTERS_80 ", %40, %41, %42, %43, %44, %45, %46, %47"
#define REGISTERS_112 REGISTERS_96 ", %48, %49, %50, %51, %52, %53, %54, %55"
#define REGISTERS_128 REGISTERS_112 ", %56, %57, %58, %59, %60, %61, %62, %63"
#define REGISTERS_160                                                                              \
    REGISTERS_128 ", %64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, "  \
                  "%79"
#define REGISTERS_192                                                                              \
    REGISTERS_160 ", %80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, "  \
                  "%95"
#define REGISTERS_224                                                                              \
    REGISTERS_192 ", %96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, "   \
                  "%109, %110, %111"
#define REGISTERS_256                                                                              \
    REGISTERS_224 ", %112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, "     \
                  "%124, %125, %126, %127"

#define FOUR_SUMS(c, s, i) c(s[i]), c(s[(i) + 1]), c(s[(i) + 2]), c(s[(i) + 3])
#define EIGHT_SUMS(c, s, i) FOUR_SUMS(c, s, i), FOUR_SUMS(c, s, (i) + 4)
#define SUMS_16(c, s) EIGHT_SUMS(c, s, 0)
#define SUMS_32(c, s) SUMS_16(c, s), EIGHT_SUMS(c, s, 8)
#define SUMS_48(c, s) SUMS_32(c, s), EIGHT_SUMS(c, s, 16)
#define SUMS_64(c, s) SUMS_48(c, s), EIGHT_SUMS(c, s, 24)
#define SUMS_80(c, s) SUMS_64(c, s), EIGHT_SUMS(c, s, 32)
#define SUMS_96(c, s) SUMS_80(c, s), EIGHT_SUMS(c, s, 40)
#define SUMS_112(c, s) SUMS_96(c, s), EIGHT_SUMS(c, s, 48)
#define SUMS_128(c, s) SUMS_112(c, s), EIGHT_SUMS(c, s, 56)
#define SUMS_160(c, s) SUMS_128(c, s), EIGHT_SUMS(c, s, 64), EIGHT_SUMS(c, s, 72)
#define SUMS_192(c, s) SUMS_160(c, s), EIGHT_SUMS(c, s, 80), EIGHT_SUMS(c, s, 88)
#define SUMS_224(c, s) SUMS_192(c, s), EIGHT_SUMS(c, s, 96), EIGHT_SUMS(c, s, 104)
#define SUMS_256(c, s) SUMS_224(c, s), EIGHT_SUMS(c, s, 112), EIGHT_SUMS(c, s, 120)
