// The loops that must be fast are plain C, which the compiler turns into SIMD instructions. On x86
// each such loop is compiled twice: for any processor, and for processors that have AVX2.
#pragma once

#include <stdbool.h>

// Mark every function that a VECTORISED body calls as INLINED, so that it is compiled twice too.
#define INLINED static inline __attribute__((always_inline))

// Defines the function `bool name parameters`, which runs the fastest version of `body arguments`
// that the processor supports. Windows gets no AVX2 version, because GCC may store AVX registers on
// a misaligned stack there.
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
