#include "window/scenes/scenes.h"

SceneId scene_usual_successor(App *app) {
    if (app->opening)
        return SCENE_LOADING;
    SceneId wish = app->wish;
    app->wish = SCENE_SAME;
    return wish;
}

bool scene_is_split(const App *app) {
    return app->scene == SCENE_SPLIT || (app->scene == SCENE_TOUR && tour_is_split(app));
}

static void nothing(G_GNUC_UNUSED App *app) {
}

// The old world, if there is one, stays alive until the new one is ready.
static bool loading_update(App *app, SceneId *next, GError **error) {
    app_skip_timing(app);
    if (!app->opening->done) {
        g_usleep(G_USEC_PER_SEC / 60); // leaves the cores to the loader
        return !app->session.sim || app_live(app, error);
    }
    *next = app->wish ? app->wish : app->after_loading;
    app->wish = SCENE_SAME;
    if (!app_adopt(app, error))
        return false;
    if (app->bindings_complaint && !*app->title)
        app_notice(app, "Some keys were left as they were: %s", app->bindings_complaint);
    return true;
}

const Scene scenes[SCENES] = {
    [SCENE_MENU] = {"menu", nothing, explore_update, explore_draw, menu_lay_out, nothing},
    [SCENE_LOADING] = {"loading", nothing, loading_update, explore_draw, explore_lay_out, nothing},
    [SCENE_EXPLORE] = {"explore", explore_enter, explore_update, explore_draw, explore_lay_out,
                       nothing},
    [SCENE_SPLIT] = {"side by side", nothing, explore_update, split_draw, split_lay_out,
                     split_release},
    [SCENE_TOUR] = {"tour", tour_enter, tour_update, tour_draw, tour_lay_out, tour_leave},
    [SCENE_BENCHMARK] = {"benchmark", benchmark_enter, benchmark_update, benchmark_draw,
                         benchmark_lay_out, app_end_trial},
};
