// In every scene, with every pane and bar, from a phone to 4K, no panel covers another panel or
// leaves the screen, and no text of ours is cut short. The overlay is one draw call.
#include "support/test_window.h"
#include "window/scenes/scenes.h"

static void check_screen(TestWindow *window, Snapshot now, const int screen[3], bool extreme) {
    int width = screen[0], height = screen[1];
    Canvas *canvas =
        ui_renderer_begin(window->app->ui_renderer, &(Target){.width = width, .height = height},
                          overlay_scale(width, height, screen[2]), NULL);
    now.width = canvas->width;
    now.height = canvas->height;
    Ui ui = screen_lay_out(&window->app->screen, &now, canvas, NULL, NULL);
    g_assert_true(ui.panel_count >= 3 && canvas->count < CANVAS_MAX_SPRITES);
    for (const Rect *a = ui.panels; a < ui.panels + ui.panel_count; a++) {
        g_assert_true(a->left >= 0 && a->top >= 0 && a->right <= canvas->width &&
                      a->bottom <= canvas->height);
        for (const Rect *b = ui.panels; b < a; b++)
            if (a->left < b->right && b->left < a->right && a->top < b->bottom &&
                b->top < a->bottom)
                g_error("panels overlap at %dx%d in '%s', pane %d", width, height,
                        window->app->title, now.pane);
    }
    for (size_t i = 0; i < canvas->count; i++)
        g_assert_true(canvas->sprites[i].place.right <= width &&
                      canvas->sprites[i].place.bottom <= height);
    for (guint i = 0; !extreme && i < window->labels->len; i++) {
        const Label *label = &g_array_index(window->labels, Label, i);
        bool may_be_cut = g_str_has_prefix(label->text, "gl") || // a GL call with its arguments
                          g_str_has_prefix(label->text, "terrain:") || // and the driver's name
                          strstr(label->text, "which this driver lacks");
        if (label->cut && !may_be_cut)
            g_error("'%s' does not fit at %dx%d", label->text, width, height);
    }
}

// The extreme snapshot has the longest messages and the largest numbers, and every bar at once.
static void check_scene(TestWindow *window) {
    static const int screens[][3] = {{800, 600, 1},  {800, 600, 2},   {1024, 600, 1},
                                     {1280, 720, 1}, {1920, 1080, 2}, {3840, 2160, 2},
                                     {780, 1180, 2}};
    g_autofree char *long_name = g_strnfill(400, '\xe9'), *long_notice = g_strnfill(1023, 'm');
    Snapshot usual = app_snapshot(window->app), extreme = usual;
    g_autofree Viewport *view = g_memdup2(usual.view, sizeof *view);
    view->vsync = true;
    for (Side side = 0; side < SIDES; side++)
        view->toggle.figures[side].edit =
            (EditFigures){1234567, 12345, 0, 1234567, 1234567890, 1234};
    usual.notice = "A notice.";
    extreme.view = view;
    extreme.world_name = long_name;
    extreme.notice = long_notice;
    extreme.sim.replaying = true;
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        for (PaneId pane = PANE_NONE; pane < PANES; pane++) {
            usual.pane = extreme.pane = pane;
            check_screen(window, extreme, screens[i], true);
            check_screen(window, extreme, screens[i], true); // a pane now knows its height
            check_screen(window, usual, screens[i], false);
        }
}

static void test_layout(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:32 --size 320x200 --tour");
    for (int step = 0; step < TOUR_STEPS; step++) {
        check_scene(window);
        press(window, "Enter");
    }
    static const char *const keys[] = {"B", "F2", "M", "F5"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        press(window, keys[i]);
        click_at(window, 0.5f, 0.7f); // with B this is an edit, which the figures then describe
        check_scene(window);
    }
    target_bind(&window->target);
    calls_reset();
    ui_renderer_end(window->app->ui_renderer);
    g_assert_cmpuint(calls_reset().draw_calls, ==, 1);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    test_window_add("/layout/nothing-overlaps", test_layout);
    return g_test_run();
}
