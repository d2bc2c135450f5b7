// Decides whether a mode draws the right picture. `verify`, `bench` and `sweep` all use this.
// One trusted mode draws the reference pictures, and the other modes are compared with them.
#pragma once

#include "bench/poses.h"
#include "bench/ray_check.h"
#include "render/renderer.h"

// Every picture shows the world at this time.
static const double REFERENCE_SECONDS = 1.7;

// A Reference starts zeroed. Call reference_create, and then reference_add_pose for each camera.
typedef struct {
    World *world;
    Renderer *renderer;
    Target target;
    size_t count;
    const char *pose_names[POSES_MAX];
    Shot shots[POSES_MAX];
    Picture pictures[POSES_MAX];
} Reference;

// The pictures are at least 320x180, because a fault can fall between the pixels of a smaller
// picture. Clear the reference afterwards even if this fails.
bool reference_create(Reference *reference, const Mode *mode, const RenderSetup *setup, int width,
                      int height, GError **error);
bool reference_add_pose(Reference *reference, NamedPose pose, GError **error);
void reference_clear(Reference *reference);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reference, reference_clear)

// A Comparison starts zeroed.
typedef struct {
    double differing, lod_error; // the largest values in any pose
    char *fault;                 // says what is wrong, or is NULL if every picture is right
    size_t pose;                 // the pose that has the fault
    Picture drawn, expected;     // the pictures of that pose
} Comparison;

// Draws each pose with `renderer`, and stops at the first wrong picture. Returns false only if the
// pictures could not be drawn.
bool reference_compare(const Reference *reference, Renderer *renderer, Comparison *comparison,
                       GError **error);
void comparison_clear(Comparison *comparison);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Comparison, comparison_clear)
