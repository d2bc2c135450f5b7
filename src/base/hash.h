// These hash functions are the program's random numbers. They keep no state, so the same seed and
// the same inputs always give the same number, on any thread and in any order.
#pragma once

#include <stdint.h>

static inline uint32_t hash_at(uint32_t seed, int a, int b) {
    // Each multiplication mixes low bits into high bits, and each shift mixes them back down.
    uint64_t h = ((uint64_t)seed << 32 | (uint32_t)a) * 0x9e3779b97f4a7c15U;
    h = (h ^ h >> 29 ^ (uint32_t)b) * 0xbf58476d1ce4e5b9U;
    h = (h ^ h >> 32) * 0x94d049bb133111ebU;
    return (uint32_t)(h >> 32);
}

// Returns a number that is at least 0 and less than 1.
static inline float hash_unit(uint32_t seed, int a, int b) {
    return (float)(hash_at(seed, a, b) >> 8) / (float)(1 << 24);
}
