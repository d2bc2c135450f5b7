#include "window/scenes/scenes.h"

const Component *const scenes[SCENES] = {
    [SCENE_EXPLORE] = &explore_scene,     [SCENE_SPLIT] = &split_scene, [SCENE_TOUR] = &tour_scene,
    [SCENE_BENCHMARK] = &benchmark_scene, [SCENE_MENU] = &menu_scene,
};
