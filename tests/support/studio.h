// A GL context and a small target, for the tests in gl/.
#pragma once

#include "camera/path.h"
#include "platform/headless.h"
#include "render/renderer.h"
#include "support/worlds.h"

typedef struct {
    Headless *headless;
    Driver driver;
    Target target;
} Studio;

typedef void (*StudioTest)(Studio *studio, const void *data);

// Adds a test that runs in a studio of its own, and leaves no GL error behind.
void studio_add(const char *name, StudioTest test, const void *data);

// The same once for each mode, which is its data.
void studio_add_for_each_mode(const char *name, StudioTest test);

RenderSetup studio_setup(const Studio *studio, World *world, Shading shading);
Renderer *studio_load(const Mode *mode, const RenderSetup *setup);
Camera studio_overview(const Studio *studio, const World *world, double seconds);
Picture studio_photograph(const Studio *studio, Renderer *renderer, const Camera *camera);
