// In every scene, with every pane and bar, from 800x600 to 4K, no panel lies on another or off the
// screen, and the overlay is one draw call.
#include "modes/modes.h"
#include "support/play.h"
#include "support/studio.h"
#include "window/panes/panes.h"
#include "window/scenes/tour_steps.h"

static void check_screen(App *app, int width, int height, float wanted_scale) {
    Canvas *canvas =
        ui_renderer_begin(app->ui_renderer, &(Target){.width = width, .height = height},
                          overlay_scale(width, height, wanted_scale), NULL);
    Ui ui = chrome_lay_out(app, canvas, NULL);
    g_assert_true(ui.panel_count >= 3 && canvas->count < CANVAS_MAX_SPRITES);
    for (const Rect *a = ui.panels; a < ui.panels + ui.panel_count; a++) {
        g_assert_true(a->left >= 0 && a->top >= 0 && a->right <= canvas->width &&
                      a->bottom <= canvas->height);
        for (const Rect *b = ui.panels; b < a; b++)
            if (a->left < b->right && b->left < a->right && a->top < b->bottom &&
                b->top < a->bottom)
                g_error("panels overlap at %dx%d in %s, step %d, pane %d", width, height,
                        scenes[app->scene].name, app->tour.staged, app->pane);
    }
    for (size_t i = 0; i < canvas->count; i++)
        g_assert_true(canvas->sprites[i].place.right <= width &&
                      canvas->sprites[i].place.bottom <= height);
}

static void check_scenes(App *app, const int screen[3]) {
    for (app->scene = SCENE_MENU; app->scene < SCENES; app->scene++)
        for (app->tour.staged = 0; app->tour.staged < (app->scene == SCENE_TOUR ? TOUR_STEPS : 1);
             app->tour.staged++)
            for (PaneId pane = 0; pane < PANES; pane++) {
                pane_open(app, pane);
                check_screen(app, screen[0], screen[1], screen[2]);
                check_screen(app, screen[0], screen[1], screen[2]);
            }
}

static void test_layout(Studio *studio, G_GNUC_UNUSED const void *data) {
    static const int screens[][3] = {{800, 600, 1},  {800, 600, 2},   {1024, 600, 1},
                                     {1280, 720, 1}, {1920, 1080, 2}, {3840, 2160, 2}};
    g_autoptr(World) world = open_world("terrain:16", 1);
    g_autoptr(Events) events = events_new();
    g_auto(Recording) recording = recording_new();
    g_autoptr(Sim) sim = sim_over(world, events, &recording);
    g_autofree char *long_name = g_strnfill(400, '\xe9');
    g_autofree App *app = g_new(App, 1);
    *app = (App){.options = &(Options){.width = 0},
                 .session = {.driver = studio->driver,
                             .target = studio->target,
                             .sim = sim,
                             .setup = studio_stage(studio, world, SHADING_PLAIN)},
                 .source = {.name = "terrain:16"},
                 .keeping = {.origin = long_name},
                 .split = {.divider = 0.5f},
                 .ui_renderer = ui_renderer_create(NULL, NULL),
                 .notice_left_ms = 1,
                 .vsync = true};
    memset(app->notice, 'm', sizeof app->notice - 1);
    Toggle first = toggle_start(&mode_instanced, false);
    g_autoptr(GString) said = g_string_new(NULL);
    g_assert_true(toggle_begin(&app->toggle, &first, &app->session.setup, said, NULL));
    for (Side side = 0; side < SIDES; side++) {
        g_assert_true(renderer_load_some(app->toggle.renderers[side], INFINITY, NULL));
        app->toggle.ready[side] = true;
        app->toggle.figures[side].edit =
            (EditFigures){1234567, 12345, 0, 1234567, 1234567890, 1234};
    }
    g_assert_true(app_start_trial(app, all_modes, 0, NULL));
    while (app_is_measuring(app))
        app_continue_trial(app);
    app->tour.measured = app->trial;
    inspect_along(app, pose_ray(app->camera.pose, 1, glms_vec2_zero()));
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        check_scenes(app, screens[i]);
    target_bind(&studio->target);
    calls_reset();
    ui_renderer_end(app->ui_renderer);
    g_assert_cmpuint(calls_reset().draw_calls, ==, 1);
    app_end_trial(app);
    toggle_clear(&app->toggle);
    shader_forget(app);
    g_free(app->inspection.type_counts);
    ui_renderer_destroy(app->ui_renderer);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/layout/nothing-overlaps", test_layout, NULL);
    return g_test_run();
}
