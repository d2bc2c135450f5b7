#include "app/session.h"

#include "world/fingerprint.h"

#include <stdio.h>

World *session_load_world(const WorldSource *source, GError **error) {
    WorldSource watched = *source;
    watched.progress = &(Progress){.print = true};
    World *world = source_open(&watched, error);
    for (guint i = 0; world && i < world->notes->len; i++)
        fprintf(stderr, "flyweight: note: %s: %s\n", source->name,
                (const char *)world->notes->pdata[i]);
    return world;
}

bool session_open(Session *session, const Options *options, bool in_window, GError **error) {
    // The world comes first, so that bad input is reported as such on any machine.
    WorldSource source = options->source;
    source.replay = session->replay = options->replay ? journal_boxed() : NULL;
    World *world = session_load_world(&source, error);
    bool ok = world && session_start(session, options, in_window, error);
    session->progress.print = true;
    session->stage.progress = &session->progress;
    session->stage.world = world;
    session->stage.events = events_new();
    if (ok)
        session->stage.census = census_take(world, options->source.threads);
    return ok;
}

bool session_start(Session *session, const Options *options, bool in_window, GError **error) {
    session->stage = (Stage){.driver = &session->driver,
                             .shading = options->shading,
                             .shader_folder = options->shader_folder,
                             .batch = options->batch,
                             .threads = options->source.threads,
                             .budget = (uint64_t)options->budget_mb * 1000000};
    if (in_window)
        session->window = window_open(options->width, options->height, true, error);
    else
        session->headless = headless_open(options->device, error);
    if (!session->window && !session->headless)
        return false;
    session->driver = driver_start();
    if (options->require_gpu && session->driver.software)
        return fail(error, MACHINE_CANNOT, "--require-gpu: %s is a software renderer",
                    session->driver.renderer);
    if (!in_window)
        return target_create(&session->target, options->width, options->height, error);
    WindowShape shape = window_shape(session->window);
    session->target = (Target){.width = MAX(1, shape.width), .height = MAX(1, shape.height)};
    return true;
}

void session_close(Session *session) {
    if (session->headless)
        target_destroy(&session->target);
    g_clear_pointer(&session->headless, headless_close);
    g_clear_pointer(&session->window, window_close);
    session_drop_world(session);
}

void session_drop_world(Session *session) {
    g_clear_pointer(&session->sim, sim_free);
    g_clear_pointer(&session->replay, journal_free);
    g_clear_pointer(&session->stage.world, world_free);
    g_clear_pointer(&session->stage.events, events_free);
    if (session->stage.order)
        g_array_unref((GArray *)g_steal_pointer(&session->stage.order));
}

View session_view(const Session *session, const Options *options) {
    const World *world = session->stage.world;
    const Journal *replay = session->replay;
    Camera camera = path_camera(&options->path, world, target_aspect(&session->target), 0);
    if (replay && !options->camera)
        camera = journal_camera(replay, replay->ticks, camera);
    return view_of(camera, world, session->target.width, session->target.height,
                   replay ? (double)replay->ticks / TICKS_A_SECOND : 0);
}

BenchPlan session_plan(const Session *session, const Options *options, double seconds) {
    return (BenchPlan){.stage = &session->stage,
                       .modes = options->modes,
                       .target = &session->target,
                       .rig = {.window = session->window, .sync = options->sync},
                       .path = options->path,
                       .frames = options->frames,
                       .rounds = options->rounds,
                       .seconds = seconds};
}

RunInfo session_run_info(const BenchPlan *plan, const WorldSource *source, const Options *options) {
    const char *usual_camera = plan->stage->world->flat ? "top" : "overview";
    return (RunInfo){.source = source,
                     .camera = options->camera ? options->camera
                               : plan->replay  ? "recorded"
                                               : usual_camera,
                     .command = options->repeat->str,
                     .plan = plan,
                     .fingerprint = world_fingerprint(plan->stage->world),
                     .folder = options->out,
                     .replace = options->force,
                     .exports = options->exports};
}
