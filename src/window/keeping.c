#include "window/app.h"

#include "base/clock.h"
#include "base/files.h"

#include <stdio.h>

const char *keeping_offer(const Keeping *keeping) {
    return keeping->offers && keeping->offers->len > 0 ? keeping->offers->pdata[0] : NULL;
}

bool keeping_begin(App *app, GError **error) {
    Keeping *keeping = &app->keeping;
    const Session *session = &app->session;
    const char *name = app->source.name, *origin = session->setup.world->origin;
    keeping->origin = origin                  ? g_strdup(origin)
                      : files_size(name) >= 0 ? files_identity(name)
                                              : g_strdup(name);
    if (fly_kind_of(name) == FLY_SAVED || fly_kind_of(name) == FLY_CONVERTED)
        keeping->save_path = g_strdup(name);
    keeping->save_stamp = files_stamp(name);
    keeping->offers = rescue_list();
    guint index = 0;
    if (origin && g_ptr_array_find_with_equal_func(keeping->offers, name, g_str_equal, &index))
        keeping->rescue.replaces = g_ptr_array_steal_index(keeping->offers, index);
    if (origin) // it is about to be replaced, which is no reason to reload
        g_hash_table_remove(session->setup.world->files, name);
    sim_set_saved(session->sim, !keeping->rescue.replaces);
    if (keeping_offer(keeping))
        fprintf(stderr, "flyweight: there are unsaved edits in %s\n", keeping_offer(keeping));
    if (!app->options->record || keeping->has_recorded)
        return true;
    keeping->has_recorded = true;
    keeping->recorder = recorder_start(session->setup.world, session->setup.events, NULL,
                                       app->options->record, error);
    return keeping->recorder != NULL;
}

static bool keep_edits(App *app, GError **error) {
    const RenderSetup *setup = &app->session.setup;
    SimStatus status = sim_status(app->session.sim);
    return rescue_update(&app->keeping.rescue, setup->world, setup->events, app->keeping.origin,
                         status.unsaved, status.tick, error);
}

void keeping_update(App *app) {
    static const double RETRY_MS = 10000;
    Keeping *keeping = &app->keeping;
    if (clock_ms() < keeping->retry_ms)
        return;
    g_autoptr(GError) unkept = NULL, unrecorded = NULL;
    if (!keep_edits(app, &unkept))
        app_notice(app, "Your edits would not survive a crash, so save them: %s", unkept->message);
    if (keeping->recorder &&
        !recorder_flush(keeping->recorder, sim_status(app->session.sim).tick, &unrecorded))
        app_notice(app, "The recording is behind, and will catch up when it can: %s",
                   unrecorded->message);
    keeping->retry_ms = unkept || unrecorded ? clock_ms() + RETRY_MS : 0;
}

bool keeping_may_leave(App *app, GError **error) {
    static const double WARNED_MS = 15000;
    if (!app->session.sim)
        return true;
    events_deliver(app->session.setup.events);
    g_autoptr(GError) unkept = NULL;
    if (keep_edits(app, &unkept) || clock_ms() < app->keeping.warned_until_ms)
        return true;
    app->keeping.warned_until_ms = clock_ms() + WARNED_MS;
    return fail(error, BAD_INPUT,
                "That would lose your edits (%s). Save them, or do it again to give them up.",
                unkept->message);
}

bool keeping_end(App *app, GError **error) {
    Keeping *keeping = &app->keeping;
    Sim *sim = app->session.sim;
    if (!sim)
        return true;
    sim_advance(sim, 1.0 / TICKS_PER_SECOND, NULL); // so that the camera's last move has its tick
    events_deliver(app->session.setup.events);
    keep_edits(app, NULL);
    bool ok = !keeping->recorder || recorder_finish(keeping->recorder, sim_status(sim).tick, error);
    if (ok && keeping->recorder)
        fprintf(stderr, "flyweight: recorded %s\n", app->options->record);
    if (sim_status(sim).unsaved && keeping->rescue.path)
        fputs("flyweight: your unsaved edits are kept, and will be offered back\n", stderr);
    rescue_end(&keeping->rescue, sim_status(sim).unsaved);
    recorder_free(keeping->recorder);
    g_free(keeping->origin);
    g_free(keeping->save_path);
    g_clear_pointer(&keeping->offers, g_ptr_array_unref);
    *keeping = (Keeping){.has_recorded = keeping->has_recorded};
    return ok;
}

// Beside the file that it came from, under a name that is not taken.
static char *new_save_path(const App *app, const char *folder) {
    const char *origin = app->keeping.origin;
    g_autofree char *own_folder = g_path_get_dirname(origin), *name = files_stem(origin);
    g_autofree char *stem = g_build_filename(folder ? folder : own_folder, name, NULL);
    return files_unused_name(stem, ".fly");
}

bool keeping_save(App *app, GError **error) {
    Keeping *keeping = &app->keeping;
    World *world = app->session.setup.world;
    // What another program has since saved there is not ours to replace.
    uint64_t stamp = keeping->save_path ? files_stamp(keeping->save_path) : 1;
    bool ours = keeping->save_path && (stamp == 0 || stamp == keeping->save_stamp);
    g_autofree char *path =
        ours ? g_strdup(keeping->save_path) : new_save_path(app, app->options->out);
    g_autoptr(GError) first = NULL;
    if (!fly_save(world, path, FLY_SAVED, &first)) { // the folder may be one that cannot be written
        g_free(path);
        path = new_save_path(app, g_get_home_dir());
        if (error_status(first) == MACHINE_LIMIT || !fly_save(world, path, FLY_SAVED, NULL))
            return fail(error, BAD_INPUT, "Not saved: %s. Your edits are still here.",
                        first->message);
    }
    keeping->save_stamp = files_stamp(path);
    uint64_t *watched = g_hash_table_lookup(world->files, path);
    if (watched) // or the window would reload what it has just saved
        *watched = keeping->save_stamp;
    g_free(keeping->origin);
    keeping->origin = files_identity(path);
    g_free(keeping->save_path);
    keeping->save_path = g_steal_pointer(&path);
    sim_set_saved(app->session.sim, true);
    keeping->warned_until_ms = 0; // that warning was about the edits just saved
    rescue_end(&keeping->rescue, false);
    app_notice(app, "Saved %s%s%s", keeping->save_path, first ? " instead: " : "",
               first ? first->message : "");
    app_skip_timing(app);
    return true;
}

// The notice takes the offer's place for a while, so a double click cannot answer the next too.
static bool discard(App *app, const char *path, GError **error) {
    g_autofree char *bin = rescue_discard(path, error);
    if (bin)
        app_notice(app, "Discarded. Until you discard more, they can be opened from %s", bin);
    return bin != NULL;
}

bool keeping_answer(App *app, Answer answer, GError **error) {
    if (!keeping_offer(&app->keeping))
        return fail(error, BAD_INPUT, "There are no unsaved edits to restore.");
    g_autofree char *path = g_ptr_array_steal_index(app->keeping.offers, 0);
    if (answer == ANSWER_LATER)
        g_ptr_array_set_size(app->keeping.offers, 0);
    if (answer == ANSWER_DISCARD)
        return discard(app, path, error);
    return answer != ANSWER_RESTORE ||
           app_open(app, (WorldSource){.name = path, .threads = app->source.threads}, error);
}
