// A mode is one way to draw a world. Each has a file of its own and a row in the table below. It
// keeps all its state in one object, so any number can live at once. renderer.c drives it.
#pragma once

#include "camera/camera.h"
#include "gfx/driver.h"
#include "mesher/objects.h"
#include "render/debug_view.h"
#include "render/gpu_flyweights.h"
#include "render/settings.h"

// What a mode is given. It stays valid until the mode is destroyed.
typedef struct {
    const World *world;
    WorldCounts counts; // as it was at the start
    const Driver *driver;
    RenderSettings settings;
    const GpuFlyweights *flyweights; // NULL unless the mode `shares`
    GPtrArray *surfaces;             // that it has made
    MemoryCounter *shared_bytes;     // for bytes that do not depend on the number of objects
    MemoryCounter *instance_bytes;   // for those that do
} ModeSetup;

// What it took to bring a mode up to date.
typedef struct {
    size_t chunks, materials;
    size_t objects; // rebuilt, or rewritten
    uint64_t upload_bytes, cpu_bytes;
    double ms;
} UpdateCost;

typedef struct {
    const char *name;
    char key;             // its rung on the ladder, and the digit that picks it
    const char *summary;  // what it changes, in a sentence
    bool call_per_object; // it makes N draw calls rather than one or a few
    bool shares;          // it draws from one GL copy of the flyweights
    bool culls;           // what it draws depends on the camera
    bool approximate;     // it may change the picture, within the bound that verify holds it to

    // The name of something that it needs and the driver lacks, or NULL. May be NULL.
    const char *(*lacks)(const Driver *driver);

    // The most that it will hold, on the CPU, on the GPU and inside the driver. This is asked
    // before anything is allocated, and may use only the world, the census and the driver.
    uint64_t (*estimate)(const ModeSetup *setup);

    // Sets up an empty mode in `size` zeroed bytes. `destroy` follows even if this fails. Loading
    // a world is then updating each of its chunks, and its props.
    size_t size;
    bool (*create)(void *mode, const ModeSetup *setup, GError **error);

    // Makes a chunk's records, each of `record_size` bytes, on any thread.
    Mesher mesher;
    size_t record_size;

    // Each replaces what the mode held before, and is false when memory runs out.
    bool (*update_chunk)(void *mode, size_t slot, const Vector *records);
    bool (*update_props)(void *mode);

    // Rewrites its own copies of a material. NULL in a mode that has none.
    void (*update_material)(void *mode, MaterialId id, UpdateCost *update);

    // Finishes the work that a run of updates has left. May be NULL.
    bool (*settle)(void *mode);

    // Gives back spare room after a load. May be NULL.
    void (*trim)(void *mode);

    // The target is bound and cleared, and the depth test, culling and blending are set.
    void (*draw)(void *mode, const Camera *camera);

    void (*destroy)(void *mode);
} Mode;

enum { MODES_MAX = 10 }; // one for each digit

// A mode's state, or NULL on failure. mode_destroy accepts NULL.
void *mode_create(const Mode *mode, const ModeSetup *setup, GError **error);
void mode_destroy(const Mode *mode, void *state, const ModeSetup *setup);
