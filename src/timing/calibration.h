// Workloads that use no world and no mode, so their times describe only the machine.
#pragma once

#include "gfx/atlas.h"
#include "gfx/buffer.h"
#include "timing/experiment.h"

// Raise this number when the fixed workload changes, so that `compare` ignores older times.
enum { FIXED_WORKLOAD_VERSION = 1 };

typedef struct {
    GLuint programs[2], vertex_arrays[2];
    GLint places[2];
    Buffer corners[2];
    Atlas textures[2];
    Target large_target, one_pixel;
    MemoryCounter counter;
} Calibration;

// Clear the calibration afterwards even if this fails.
bool calibration_create(Calibration *calibration, GError **error);
void calibration_clear(Calibration *calibration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Calibration, calibration_clear)

// The fixed workload draws the same calls, vertices and pixels on every machine.
Workload calibration_fixed_workload(Calibration *calibration);

// The empty workload only clears the target.
Workload calibration_empty_workload(const Target *target);

// The GL state that changes between one draw call and the next.
typedef enum {
    CHANGE_OF_NOTHING,
    CHANGE_OF_UNIFORM,
    CHANGE_OF_TEXTURE,
    CHANGE_OF_ARRAY,
    CHANGE_OF_PROGRAM,
    STATE_CHANGES
} StateChange;

extern const char *const state_change_names[STATE_CHANGES];

// Measures the cost of one draw call in microseconds, as the slope of frame time against the number
// of calls. Each call draws one triangle into one pixel.
bool calibration_call_costs(Calibration *calibration, Progress *progress,
                            Interval costs[STATE_CHANGES], GError **error);
