#include "window/app.h"

#include "report/logs.h"
#include "timing/warnings.h"

struct Logbook {
    BenchResult result;
    const ModeResult *last;
    size_t edits;
    bool altered; // by vsync, a view or a frozen camera
};

static void hear(void *logbook, const Event *event) {
    ((Logbook *)logbook)->edits += event->kind == EVENT_CHANGED;
}

void logbook_add(App *app, const Renderer *renderer, FrameRecord frame) {
    Logbook *logbook = app->logbook;
    if (!logbook)
        return;
    BenchResult *result = &logbook->result;
    ModeResult *row = result->modes;
    while (row < result->modes + result->mode_count && row->mode != renderer->mode)
        row++;
    if (row == result->modes + result->mode_count)
        bench_result_add(result, renderer->mode);
    result->rounds += row != logbook->last;
    frame.round = result->rounds - 1;
    logbook->last = row;
    logbook->altered |= !app_draws_plainly(app);
    bench_result_set_memory(row, renderer);
    FrameRecord *added = row->frames.count < BENCH_MAX_FRAMES ? vector_push(&row->frames) : NULL;
    if (added)
        *added = frame;
    else
        app_order(app, "log", 0);
}

static bool write_out(App *app, GError **error) {
    Logbook *logbook = app->logbook;
    GPtrArray *warnings = logbook->result.warnings;
    g_ptr_array_set_size(warnings, 0);
    text_add_sentence(
        warnings,
        "This is a log of the window, in which the user made %zu changes. Its modes did not draw "
        "the same views, so they are not ranked.",
        logbook->edits);
    if (logbook->altered)
        text_add_sentence(
            warnings, "Some frames were under vsync, or drawn through a view or a frozen camera.");
    warn_of_machine(warnings, &app->session.driver);
    g_autofree char *folder = app_output_path(app, "log-", "");
    BenchPlan plan = session_plan(&app->session, app->options, 0);
    RunInfo run = session_run_info(&plan, &app->source, app->options);
    run.folder = folder;
    run.camera = "the user's";
    if (!bench_save(&run, &logbook->result, error))
        return false;
    app_notice(app, "Wrote the log to %s", folder);
    return true;
}

bool logbook_switch(App *app, GError **error) {
    Events *events = app->session.setup.events;
    app_skip_timing(app);
    if (!app->logbook) {
        app->logbook = g_new(Logbook, 1);
        *app->logbook = (Logbook){.result = bench_result_new()};
        events_subscribe(events, hear, app->logbook);
        app_notice(app, "Logging every frame. The same key stops.");
        return true;
    }
    if (app->logbook->result.mode_count == 0)
        app_notice(app, "The log has no frames, so nothing was written.");
    // One that cannot be written stays open, to be tried again, unless its world is going.
    bool ok = app->logbook->result.mode_count == 0 || write_out(app, error);
    if (!ok && !app->closing && !app->opening)
        return false;
    events_unsubscribe(events, app->logbook);
    bench_result_clear(&app->logbook->result);
    g_clear_pointer(&app->logbook, g_free);
    return ok;
}
