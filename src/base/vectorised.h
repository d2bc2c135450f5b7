// Hot loops are plain C that the compiler turns into vector instructions. On x86 they are built
// twice, for any processor and for those with AVX2, and the choice is made as the program runs.
#pragma once

#include <stdbool.h>

// For what a VECTORISED function calls, so that it is built twice as well.
#define INLINED static inline __attribute__((always_inline))

// Defines `bool name parameters` as the better build of `return body arguments`.
// Not on Windows, where GCC may spill AVX registers to a stack that it has not aligned.
#if defined __x86_64__ && !defined _WIN32
#define VECTORISED(name, parameters, body, arguments)                                              \
    __attribute__((target("avx2,fma,bmi,bmi2,popcnt"))) static bool name##_avx2 parameters {       \
        return body arguments;                                                                     \
    }                                                                                              \
    static bool name parameters {                                                                  \
        return has_avx2() ? name##_avx2 arguments : body arguments;                                \
    }

static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("popcnt");
}
#else
#define VECTORISED(name, parameters, body, arguments)                                              \
    static bool name parameters {                                                                  \
        return body arguments;                                                                     \
    }
#endif
