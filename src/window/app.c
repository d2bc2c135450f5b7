#include "window/app.h"

#include <stdio.h>

void app_notice(App *app, const char *format, ...) {
    static const double NOTICE_SECONDS = 7;
    Notice *notice = &app->notice;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->seconds_left = *g_strchug(notice->text) ? NOTICE_SECONDS : 0;
    if (*notice->text)
        fprintf(stderr, "flyweight: %s\n", notice->text);
}

void app_age_notice(App *app, double seconds) {
    app->notice.seconds_left -= seconds;
}

Measurement **app_running_measurement(const App *app) {
    for (MeasurementId id = 0; id < MEASUREMENTS; id++)
        if (app->measurements[id] && app->measurements[id]->bench.phase != BENCH_DONE)
            return (Measurement **)&app->measurements[id];
    return NULL;
}

static void describe_work(const App *app, Snapshot *now) {
    Side side = toggle_unready_side(&app->view.toggle);
    if (app->loader.loading) {
        const char *label = app->loader.progress.label;
        g_strlcpy(now->busy, label ? label : "Opening the world", sizeof now->busy);
        now->progress = (float)progress_fraction(&app->loader.progress);
    } else if (now->measuring) {
        g_strlcpy(now->busy, "Measuring this computer", sizeof now->busy);
        now->progress = (float)bench_progress(&(*app_running_measurement(app))->bench);
    } else if (side != SIDES) {
        const Renderer *renderer = app->view.toggle.renderers[side];
        g_snprintf(now->busy, sizeof now->busy, "%s %s", renderer->loaded ? "Timing" : "Building",
                   renderer->mode->name);
        now->progress = (float)renderer->loaded_chunks / (float)MAX(1, now->world->chunks.count);
    }
}

static void describe_world(const App *app, Snapshot *now) {
    const Document *document = app->document,
                   *coming = app->loader.next ? app->loader.next : app->loader.loading;
    now->world = document->loaded->world;
    now->mode = viewport_renderer(&app->view)->mode;
    now->world_name = document->name + strlen(document->name);
    while (now->world_name > document->name && !G_IS_DIR_SEPARATOR(now->world_name[-1]))
        now->world_name--;
    now->source = coming ? coming->source : document_source(document);
    now->sim = sim_status(document->sim);
    now->has_work = document_has_work(document);
    now->recording = document->recorder != NULL;
    g_autofree char *offer = app->offers.postponed ? NULL : offers_name(&app->offers);
    g_strlcpy(now->offer, offer ? offer : "", sizeof now->offer);
}

Snapshot app_snapshot(const App *app) {
    const Canvas *canvas = &app->ui_renderer->canvas;
    Snapshot now = {.options = app->options,
                    .bindings = &app->bindings,
                    .view = &app->view,
                    .driver = app->view.toggle.setup.driver,
                    .scene = app->nav.scene,
                    .pane = app->nav.pane,
                    .overlay_hidden = app->nav.overlay_hidden,
                    .logging = app->log != NULL,
                    .width = canvas->width,
                    .height = canvas->height,
                    .elapsed_seconds = app->clock.elapsed_seconds,
                    .shader_stamp = app->watch.shader_stamp,
                    .measuring = app_running_measurement(app) != NULL,
                    .notice = app->notice.seconds_left > 0 ? app->notice.text : NULL};
    for (MeasurementId id = 0; id < MEASUREMENTS; id++)
        if (app->measurements[id] && app->measurements[id]->bench.phase == BENCH_DONE)
            now.results[id] = &app->measurements[id]->bench.result;
    if (app->document)
        describe_world(app, &now);
    describe_work(app, &now);
    return now;
}
