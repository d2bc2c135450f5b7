// The window's loop in a web page. It takes the place of desktop.c.
#include "window/desktop.h"

#include "base/clock.h"
#include "base/page.h"
#include "session/session.h"
#include "window/page_state_browser.h"

// A browser shows at most one frame for each refresh of the display, and none in a hidden tab. The
// GPU is idle during this wait, so leaving the wait out of the frame's time gives the true time.
static void wait_for_browser(App *app, bool shown) {
    Viewport *view = &app->view;
    double start = clock_ms();
    if (shown)
        window_swap(app->window);
    else
        page_give_turn();
    double waited = clock_ms() - start;
    if (view->vsync && waited < 1000) // with vsync, the user has asked to see the display's rate
        return;
    view->pass.record.start_ms += waited;
    view->warm_up.start_ms += waited;
    view->draw_start_ms += waited;
}

static bool run_frames(App *app, Options *options, GError **error) {
    static const double STATE_EVERY_MS = 250;
    for (double next_state_ms = 0; !app->closing;) {
        InputQueue *input = window_poll(app->window, false);
        WindowShape shape = window_shape(app->window);
        bool shown = false;
        if (!app_frame(app, input, (Target){.width = shape.width, .height = shape.height},
                       shape.scale, &shown, error))
            return false;
        // A pose in the address belongs to the first world. It does not become the home pose.
        if (app->document && options->path.kind == PATH_POSES) {
            options->path = (CameraPath){0};
            options->camera = NULL;
        }
        // A page cannot close itself. Only a recording needs the program to end.
        if (app->closing && !options->record) {
            app->closing = false;
            page_leave_canvas();
            if (app->nav.scene == SCENE_MENU)
                app_notice(app, "A page cannot close itself. Close the tab to quit.");
        }
        if (*app->title)
            window_set_title(app->window, app->title);
        if (clock_ms() >= next_state_ms) {
            next_state_ms = clock_ms() + STATE_EVERY_MS;
            page_state_send(app);
        }
        app_wait(app);
        wait_for_browser(app, shown || shape.width == 0);
    }
    return driver_check(error);
}

bool desktop_run(const Options *given, GError **error) {
    Options options = *given;
    g_auto(Session) session = {0};
    App *app = session_start(&session, &options, true, error)
                   ? app_create(&options, session.setup, clock_ms, error)
                   : NULL;
    if (!app)
        return false;
    app->window = session.window;
    bool ok = run_frames(app, &options, error);
    return app_destroy(app, ok ? error : NULL) && ok;
}
