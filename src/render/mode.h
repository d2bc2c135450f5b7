// A mode is one way to draw a world. Each mode has a file in src/modes/, which fills in a Mode.
//
// renderer.c calls a mode's functions in this order: `create` and `find_uniforms` to set up, then
// `update_chunk` and `update_props` to upload the world, and then `draw` once for each frame.
// A mode keeps all its state in one struct, so several modes can be loaded at the same time.
#pragma once

#include "base/vector.h"
#include "mesher/objects.h"
#include "platform/gl.h"
#include "render/settings.h"

typedef struct Camera Camera;

// What the renderer gives to a mode. It stays valid until the mode is destroyed.
typedef struct {
    const World *world;
    WorldCounts counts; // how many cubes and faces the world had when loading began
    size_t prop_count;  // a prop is an object that is not on the grid, such as a tree
    const struct Driver *driver;
    RenderSettings settings;
    const struct ModeProgram *program;      // built from the mode's `vertex_shader`
    const struct GpuFlyweights *flyweights; // NULL unless the mode `shares`
    struct PropRenderer *props;             // NULL unless the mode `uses_prop_renderer`
    MemoryCounter *shared_bytes;            // counts memory that does not grow with the objects
    MemoryCounter *instance_bytes;          // counts memory that grows with the objects
} ModeSetup;

// The work that was needed to bring a mode up to date after an edit.
typedef struct {
    size_t chunks, materials;
    size_t objects; // that were built or written again
    uint64_t upload_bytes, cpu_bytes;
    double ms;
} UpdateCost;

// The functions that return bool return false when memory runs out. Those marked "optional" may be
// NULL.
typedef struct {
    const char *name;
    char key;            // the digit that selects the mode in the window
    const char *summary; // one sentence on what the mode changes
    const char *vertex_shader;
    const char *helper_shader; // optional: a file with functions that `vertex_shader` calls
    bool call_per_object;      // each object needs a draw call of its own
    bool shares;               // the mode draws from one GPU copy of the flyweights
    bool uses_prop_renderer;   // see prop_renderer.h
    bool culls;                // what the mode draws depends on the camera
    bool approximate; // the mode may change the picture, within the limit that verify checks

    // Optional: returns the name of a GL extension that the mode needs and the driver lacks.
    const char *(*missing_extension)(const struct Driver *driver);

    // Returns the most bytes that the mode will need. This runs before anything is allocated.
    uint64_t (*estimate_bytes)(const ModeSetup *setup);

    // Sets up an empty mode. `state` points to `state_size` bytes that are all zero.
    size_t state_size;
    void (*create)(void *state, const ModeSetup *setup);

    // Optional: looks up the locations of uniforms. It runs again whenever a shader is reloaded.
    void (*find_uniforms)(void *state, GLuint program);

    // The world's grid is divided into chunks of 32x32x32 cells. The mesher turns one chunk into
    // records, such as Objects. `update_chunk` replaces the records of the chunk with that `slot`.
    Mesher mesher;
    size_t record_size;
    bool (*update_chunk)(void *state, size_t slot, const Vector *records);

    // Replaces all the props, which are Objects. If this is NULL, the prop renderer draws them.
    bool (*update_props)(void *state, const Vector *props);

    // Optional: rewrites the mode's own copies of a material that has changed.
    void (*update_material)(void *state, MaterialId id, UpdateCost *cost);

    // Optional: `finish_updates` runs after each group of chunks, and `trim` frees spare memory
    // after the whole world has loaded.
    bool (*finish_updates)(void *state);
    void (*trim)(void *state);

    // Draws one frame. The renderer has already cleared the screen and turned on the depth test.
    void (*draw)(void *state, const Camera *camera);

    // Optional: returns the mode's buffer of cubes. With --batch, the prop renderer draws that
    // buffer in several calls, and `draw` is not called.
    const struct PackedBuffer *(*instance_buffer)(const void *state);

    void (*destroy)(void *state);
} Mode;

enum { MODES_MAX = 10 }; // one for each digit key
