// A script that changes so many objects in every frame: it repaints cells on the surface, or in a
// world with none, tints props.
#pragma once

#include "bench/draw_workload.h"

typedef struct {
    World *world;
    Events *events;
    Vector changes; // each is the next to apply, and is then turned round
    size_t props;
    bool changed;
} Churn;

// Picks up to `count` objects, scattered over the world. Free `changes` afterwards.
bool churn_begin(Churn *churn, const RenderSetup *setup, size_t count, GError **error);

static inline size_t churn_count(const Churn *churn) {
    return churn->changes.count + churn->props;
}

Script churn_script(Churn *churn);
