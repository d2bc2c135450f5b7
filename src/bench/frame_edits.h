// An animation that changes a given number of objects in every frame. It changes the type of cells
// on the surface. In a world without cells it changes the tint of props.
#pragma once

#include "bench/draw_workload.h"

typedef struct {
    World *world;
    Events *events;
    Vector changes; // each Change is replaced by its inverse after it is applied
    size_t props;
    bool changed;
} FrameEdits;

// Picks up to `count` objects, scattered over the world. Free `changes` afterwards.
bool frame_edits_choose(FrameEdits *edits, const RenderSetup *setup, size_t count, GError **error);

static inline size_t frame_edits_count(const FrameEdits *edits) {
    return edits->changes.count + edits->props;
}

Animation frame_edits_animation(FrameEdits *edits);
