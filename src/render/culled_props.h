// Draws the props that are in sight, instanced.
#pragma once

#include "mesher/visible.h"
#include "modes/instanced.h"

typedef struct {
    PropsOnly drawn;
    Vector boxes;   // of each group of props that lie side by side in the world's list
    Vector visible; // Object
    bool all_sent;  // what the GPU has is every prop, as they are now
} CulledProps;

uint64_t culled_props_estimate(const ModeSetup *setup);

// Destroy them afterwards even if this fails.
bool culled_props_create(CulledProps *props, const ModeSetup *setup, GError **error);
void culled_props_destroy(CulledProps *props);

// False when memory runs out.
bool culled_props_update(CulledProps *props);

void culled_props_draw(CulledProps *props, const Sight *sight, const Camera *camera);
