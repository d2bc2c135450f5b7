// Culls the props, and gives those that the camera may see to the prop renderer.
#pragma once

#include "mesher/visible.h"
#include "render/prop_renderer.h"

typedef struct {
    const ModeSetup *setup;
    Vector boxes; // a bounding box for each group of props that are neighbours in the world's list
    Vector visible;    // of Object
    bool all_uploaded; // the GPU has all the props, and none has changed since
} CulledProps;

CulledProps culled_props_create(const ModeSetup *setup);
void culled_props_destroy(CulledProps *props);

// Call this when the world's props have changed. Returns false when memory runs out.
bool culled_props_update(CulledProps *props);

void culled_props_draw(CulledProps *props, const CullView *view, const Camera *camera);
