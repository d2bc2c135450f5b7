// The scenes. The window is always in exactly one of them.
#pragma once

#include "window/component.h"

extern const Component explore_scene, split_scene, tour_scene, benchmark_scene, menu_scene;
extern const Component *const scenes[SCENES];

// The menu and the benchmark's results take the whole window.
static inline bool scene_has_panes(SceneId scene) {
    return scene != SCENE_MENU && scene != SCENE_BENCHMARK;
}

// Returns the step that the tour shows, counted from 1. Returns 0 while the tour is being prepared.
int tour_shown_step(const void *state);
