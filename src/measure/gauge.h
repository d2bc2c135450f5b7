// Workloads that owe nothing to any world or mode, and so measure the machine alone.
#pragma once

#include "measure/race.h"

// Raise this if the fixed workload ever changes, so that `compare` does not trust an older one.
enum { FIXED_WORKLOAD_VERSION = 1 };

typedef struct {
    GLuint programs[2], vertex_arrays[2];
    GLint places[2];
    Buffer corners[2];
    Pages textures[2];
    Target canvas, dot;
    Ledger ledger;
} Gauge;

// Clear it afterwards even if this fails.
bool gauge_create(Gauge *gauge, GError **error);
void gauge_clear(Gauge *gauge);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gauge, gauge_clear)

// The same calls, vertices and pixels in every run, on every machine.
Workload gauge_fixed_workload(Gauge *gauge);

// A frame that is only cleared.
Workload gauge_empty_workload(const Target *target);

// What changes between one draw and the next.
typedef enum { SWAP_NOTHING, SWAP_UNIFORM, SWAP_TEXTURE, SWAP_ARRAY, SWAP_PROGRAM, SWAPS } Swap;

extern const char *const swap_names[SWAPS];

// Microseconds for each further draw call: the slope of time against calls, each of one triangle
// on one pixel.
bool gauge_call_costs(Gauge *gauge, Progress *progress, Interval costs[SWAPS], GError **error);
