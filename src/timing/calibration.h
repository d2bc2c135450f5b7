// Workloads that owe nothing to any world or mode, and so measure the machine alone.
#pragma once

#include "gfx/atlas.h"
#include "gfx/buffer.h"
#include "timing/experiment.h"

// Raise this if the fixed workload ever changes, so that `compare` does not trust an older one.
enum { FIXED_WORKLOAD_VERSION = 1 };

typedef struct {
    GLuint programs[2], vertex_arrays[2];
    GLint places[2];
    Buffer corners[2];
    Atlas textures[2];
    Target canvas, dot;
    MemoryCounter counter;
} Calibration;

// Clear it afterwards even if this fails.
bool calibration_create(Calibration *calibration, GError **error);
void calibration_clear(Calibration *calibration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Calibration, calibration_clear)

// The same calls, vertices and pixels in every run, on every machine.
Workload calibration_fixed_workload(Calibration *calibration);

// A frame that is only cleared.
Workload calibration_empty_workload(const Target *target);

// What changes between one draw and the next.
typedef enum { SWAP_NOTHING, SWAP_UNIFORM, SWAP_TEXTURE, SWAP_ARRAY, SWAP_PROGRAM, SWAPS } Swap;

extern const char *const swap_names[SWAPS];

// Microseconds for each further draw call: the slope of time against calls, each of one triangle
// on one pixel.
bool calibration_call_costs(Calibration *calibration, Progress *progress, Interval costs[SWAPS],
                            GError **error);
