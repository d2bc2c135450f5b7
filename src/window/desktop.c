#include "window/desktop.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "session/session.h"
#include "window/app.h"

static bool run_frames(App *app, Window *window, GError **error) {
    while (!app->closing && !interrupt_requested()) {
        InputQueue *input = window_poll(window, window_shape(window).width == 0);
        WindowShape shape = window_shape(window);
        bool shown = false;
        if (!app_frame(app, input, (Target){.width = shape.width, .height = shape.height},
                       shape.scale, &shown, error))
            return false;
        window_set_vsync(window, app->view.vsync);
        if (shown)
            window_swap(window);
        if (*app->title)
            window_set_title(window, app->title);
        app_wait(app);
    }
    return driver_check(error);
}

bool desktop_run(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    App *app = session_start(&session, options, true, error)
                   ? app_create(options, session.setup, clock_ms, error)
                   : NULL;
    if (!app)
        return false;
    app->window = session.window;
    app->view.empty_ms = empty_frame_ms(session.window);
    interrupt_catch();
    bool ok = run_frames(app, session.window, error);
    return app_destroy(app, ok ? error : NULL) && ok;
}
