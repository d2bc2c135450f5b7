// The settings that decide how a world is drawn. They are the same for every mode.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { SHADING_FULL, SHADING_PLAIN, SHADINGS } Shading;

// How much work `culled` and `lod` do on the CPU to find the triangles that nobody will see.
typedef enum {
    CULLING_AUTO,     // CULLING_THOROUGH on a software driver, and CULLING_LIGHT on a GPU
    CULLING_LIGHT,    // only the tests that take less time than a GPU needs to draw the triangles
    CULLING_THOROUGH, // also test each distant triangle, and always look for hills in the way
    CULLINGS
} Culling;

static const char *const shading_names[SHADINGS] = {"full", "plain"};
static const char *const culling_names[CULLINGS] = {"auto", "light", "thorough"};

typedef struct {
    Shading shading;
    Culling culling;
    const char *shader_folder; // files that replace the built-in shaders; may be NULL
    bool built_in_technique;   // ignore that folder for the mode's own vertex shader
    size_t batch;              // objects per draw call in `instanced`; 0 means all of them
    uint64_t budget;           // the most bytes that one mode may use
    int threads;               // for meshing; 0 means one per core
} RenderSettings;

// Replaces CULLING_AUTO with the choice for this kind of driver.
static inline Culling culling_for_driver(Culling culling, bool software) {
    Culling automatic = software ? CULLING_THOROUGH : CULLING_LIGHT;
    return culling == CULLING_AUTO ? automatic : culling;
}
