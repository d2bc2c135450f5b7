// The part of app.h that writes screenshots, logs and reports. None of them replaces a file.
#include "window/app.h"

#include "base/clock.h"
#include "base/files.h"
#include "io/image.h"
#include "report/logs.h"
#include "session/session.h"

#include <glib/gstdio.h>

// Such as "./flyweight-log-2031-05-17-093000". The caller frees it.
static char *output_stem(const App *app, const char *kind) {
    g_autofree char *stamp = clock_stamp();
    return g_strdup_printf("%s/flyweight-%s%s", app->options->out ? app->options->out : ".", kind,
                           stamp);
}

bool app_save_screenshot(App *app, GError **error) {
    g_auto(Picture) picture = {0};
    if (!target_read_colours(&app->target, &picture, error))
        return false;
    g_autofree char *stem = output_stem(app, ""), *path = files_reserve_name(stem, ".png");
    bool saved = image_write_png(path, picture.colours, picture.width, picture.height, error);
    if (saved)
        app_notice(app, "Saved %s", path);
    else
        g_remove(path);
    return saved;
}

static bool write_results(App *app, const char *kind, RunInfo run, const BenchResult *result,
                          GError **error) {
    g_autofree char *stem = output_stem(app, kind), *folder = files_unused_name(stem, "");
    run.folder = folder;
    run.replace = false;
    if (!bench_save(&run, result, error))
        return false;
    app_notice(app, "Wrote the %s to %s", result->interleaved ? "report" : "log", folder);
    return true;
}

bool app_save_report(App *app, GError **error) {
    const Measurement *measurement = app->measurements[MEASURE_ALL_MODES];
    if (!measurement)
        return true;
    WorldSource source = document_source(app->document);
    RunInfo run = session_run_info(&measurement->bench.plan, &source, app->options);
    g_autofree char *command = g_strdup_printf(
        "flyweight bench --size %dx%d --shading %s", measurement->target.width,
        measurement->target.height, shading_names[measurement->setup.settings.shading]);
    run.command_start = command;
    return write_results(app, "bench-", run, &measurement->bench.result, error);
}

bool app_write_log(App *app, GError **error) {
    const RenderSetup *setup = &app->view.toggle.setup;
    const BenchResult *result = frame_log_result(app->log, app->document->edits, setup->driver);
    BenchPlan plan = {.setup = setup,
                      .modes = app->options->modes,
                      .target = &app->target,
                      .timing = {.window = app->window, .sync = app->options->sync},
                      .path = app->options->path};
    WorldSource source = document_source(app->document);
    RunInfo run = session_run_info(&plan, &source, app->options);
    run.camera = "the user's";
    if (result->mode_count == 0)
        app_notice(app, "The log has no frames, so nothing was written.");
    else if (!write_results(app, "log-", run, result, error))
        return false;
    g_clear_pointer(&app->log, frame_log_free);
    return true;
}
