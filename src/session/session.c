#include "session/session.h"

#include "world/fingerprint.h"

#include <stdio.h>

LoadedWorld *session_load_world(const WorldSource *source, GError **error) {
    WorldSource watched = *source;
    watched.progress = &(Progress){.print = true};
    LoadedWorld *loaded = source_load(&watched, error);
    for (guint i = 0; loaded && i < loaded->notes->len; i++)
        fprintf(stderr, "flyweight: note: %s: %s\n", source->name,
                (const char *)loaded->notes->pdata[i]);
    return loaded;
}

bool session_open(Session *session, const Options *options, bool in_window, GError **error) {
    // The world is loaded first, so that a bad file is reported even on a machine without OpenGL.
    WorldSource source = options->source;
    session->replay = recording_new();
    source.replay = options->replay ? &session->replay : NULL;
    session->loaded = session_load_world(&source, error);
    if (!session->loaded || !session_start(session, options, in_window, error))
        return false;
    session->progress.print = true;
    session->setup.progress = &session->progress;
    session->setup.world = session->loaded->world;
    session->setup.events = events_new();
    session->setup.counts = count_objects(session->setup.world, source.threads);
    return true;
}

bool session_start(Session *session, const Options *options, bool in_window, GError **error) {
    session->setup = (RenderSetup){.driver = &session->driver, .settings = options->render};
    if (in_window)
        session->window = window_open(options->width, options->height, true, error);
    else
        session->headless = headless_open(options->device, error);
    if (!session->window && !session->headless)
        return false;
    session->driver = driver_start();
    if (options->require_gpu && session->driver.software)
        return fail(error, MACHINE_LIMIT, "--require-gpu: %s is a software renderer",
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
    recording_clear(&session->replay);
    g_clear_pointer(&session->loaded, loaded_world_free);
    g_clear_pointer(&session->setup.events, events_free);
}

Camera session_camera(const Session *session, const Options *options) {
    const World *world = session->setup.world;
    const Recording *replay = &session->replay;
    CameraPose pose = path_pose(&options->path, world, target_aspect(&session->target), 0);
    if (!options->camera)
        pose = recording_pose(replay, replay->ticks, pose);
    return camera_create(pose, world, session->target.width, session->target.height,
                         (double)replay->ticks / TICKS_PER_SECOND);
}

BenchPlan session_plan(const Session *session, const Options *options, double seconds) {
    return (BenchPlan){.setup = &session->setup,
                       .modes = options->modes,
                       .target = &session->target,
                       .timing = {.window = session->window, .sync = options->sync},
                       .path = options->path,
                       .frames = options->frames,
                       .rounds = options->rounds,
                       .seconds = seconds};
}

RunInfo session_run_info(const BenchPlan *plan, const WorldSource *source, const Options *options) {
    const char *usual_camera = plan->setup->world->flat ? "top" : "overview";
    return (RunInfo){.source = source,
                     .camera = options->camera ? options->camera
                               : plan->replay  ? "recorded"
                                               : usual_camera,
                     .command_start = options->repeat->str,
                     .plan = plan,
                     .fingerprint = world_fingerprint(plan->setup->world),
                     .folder = options->out,
                     .replace = options->force,
                     .exports = options->exports};
}
