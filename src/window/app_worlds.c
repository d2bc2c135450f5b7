// The part of app.h that replaces one world with another, without losing the user's work.
#include "window/app.h"

#include <stdio.h>

static const char CONFLICT[] =
    "A file of this world has changed. It was not reloaded, so that you keep your work. To open "
    "the new version, drop the file on this window.";

void app_open(App *app, WorldSource source, const char *notes) {
    loader_start(&app->loader, source);
    if (app->document) // any earlier notes were about a load that is now cancelled
        g_string_truncate(app->load.notes, 0);
    g_string_append(app->load.notes, notes);
    app->load.is_reload = false;
}

void app_watch_world(App *app) {
    FileChange change = document_watch(app->document);
    if (change == FILES_CONFLICT)
        app_notice(app, "%s", CONFLICT);
    if (change == FILES_RELOAD) {
        app_open(app, document_source(app->document), "");
        app->load.is_reload = true;
    }
}

bool app_leave_world(App *app, GString *notes, GError **error) {
    g_autoptr(GError) unlogged = NULL;
    if (app->log && !app_write_log(app, &unlogged))
        g_string_append_printf(notes, " The log is lost: %s.", unlogged->message);
    g_clear_pointer(&app->log, frame_log_free);
    for (MeasurementId id = 0; id < MEASUREMENTS; id++)
        g_clear_pointer(&app->measurements[id], measurement_free);
    screen_forget_world(&app->screen);
    bool recording = app->document->recorder != NULL,
         ok = document_end_recording(app->document, error);
    if (recording && ok)
        g_string_append_printf(notes, " The recording has ended, and is in %s.",
                               app->options->record);
    document_autosave(app->document, NULL);
    return ok;
}

// On success the app owns the document. The old world is closed only if the new one can be drawn.
static bool show_document(App *app, Document *document, GError **error) {
    GString *notes = app->load.notes;
    RenderSetup setup = app->view.toggle.setup;
    setup.world = document->loaded->world;
    setup.events = document->events;
    setup.counts = document_counts(document);
    Toggle toggle = app->view.toggle;
    if (!toggle_begin(&toggle, setup, sim_status(document->sim).camera.eye, notes, error))
        return false;
    Document *old = app->document;
    g_autoptr(GError) unrecorded = NULL;
    if (old && !app_leave_world(app, notes, &unrecorded))
        g_string_append_printf(notes, " %s.", unrecorded->message);
    toggle_clear(&app->view.toggle);
    if (old && sim_status(old->sim).unsaved)
        g_queue_push_head(&app->offers.documents, old);
    else
        document_free(old);

    app->document = document;
    app->view.toggle = toggle;
    viewport_reset(&app->view, document->cell_edits);
    offers_refresh(&app->offers);
    app->nav.scene_entered = false;
    for (guint i = 0; i < document->loaded->notes->len; i++)
        g_string_append_printf(notes, " Note: %s.", (char *)document->loaded->notes->pdata[i]);
    app_notice(app, "%s", notes->str);
    g_string_truncate(notes, 0);
    return true;
}

// The camera stays where it is if the same world is loaded again.
static CameraPose first_camera(const App *app, const Document *document) {
    WorldSource old = app->document ? document_source(app->document) : (WorldSource){0};
    if (app->document && strcmp(old.name, document->source.name) == 0 &&
        old.count == document->source.count)
        return sim_status(app->document->sim).camera;
    return path_pose(&app->options->path, document->loaded->world, target_aspect(&app->target), 0);
}

static bool start_recording(App *app, GError **error) {
    const char *path = app->options->record;
    Document *document = app->document;
    if (!app->options->force && g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, BAD_INPUT, "another program made %s while the world was loading", path);
    document->recorder = recorder_start(document->loaded, document->events, NULL, path, error);
    return document->recorder != NULL;
}

bool app_finish_loading(App *app, GError **error) {
    bool first = !app->document;
    g_autoptr(GError) failure = NULL;
    g_autoptr(Document) document = loader_poll(&app->loader, &failure);
    if (document && app->load.is_reload && document_has_work(app->document)) {
        app_notice(app, "%s", CONFLICT); // the user made an edit during the reload
    } else if (document && document_start(document, first_camera(app, document), &failure) &&
               show_document(app, document, &failure)) {
        document = NULL;
        if (app->offers.files->len > 0)
            fprintf(stderr, "flyweight: there are unsaved edits in %s\n",
                    (const char *)app->offers.files->pdata[0]);
        return !first || !app->options->record || start_recording(app, error);
    } else if (failure && first) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    } else if (failure) {
        app_notice(app, "%s", failure->message);
        g_string_truncate(app->load.notes, 0);
    }
    return true;
}

static bool restore(App *app, GError **error) {
    GQueue *documents = &app->offers.documents;
    Document *document = g_queue_peek_head(documents);
    if (document)
        return show_document(app, document, error) && g_queue_remove(documents, document);
    g_autofree char *path = g_ptr_array_steal_index(app->offers.files, 0);
    app_open(app, (WorldSource){.name = path, .threads = app->options->source.threads}, "");
    return true;
}

bool app_answer_offer(App *app, OfferAnswer answer, GError **error) {
    g_autofree char *name = offers_name(&app->offers);
    if (!name)
        return fail(error, BAD_INPUT, "There are no unsaved edits to restore.");
    app->offers.postponed = answer == OFFER_LATER;
    if (answer != OFFER_DISCARD)
        return answer == OFFER_LATER || restore(app, error);
    // The notice hides the next offer for a while, so a double click cannot discard that one too.
    g_autofree char *path = offers_discard(&app->offers, error);
    if (path)
        app_notice(app, "Discarded. Until you discard other edits, you can still open %s", path);
    return path != NULL;
}

bool app_save_world(App *app, GError **error) {
    g_autoptr(GString) message = g_string_new(NULL);
    if (!document_save(app->document, app->options->out, message, error))
        return false;
    app->quit_warned_until_ms = 0; // that warning was about the edits that are now saved
    app_notice(app, "%s", message->str);
    return true;
}

bool app_may_quit(App *app, GError **error) {
    static const double WARNED_MS = 15000;
    g_autoptr(GError) failure = NULL;
    bool safe = !app->document || document_autosave(app->document, &failure);
    for (GList *link = app->offers.documents.head; safe && link; link = link->next)
        safe = document_autosave(link->data, &failure);
    if (safe || app->clock.now_ms() < app->quit_warned_until_ms)
        return true;
    app->quit_warned_until_ms = app->clock.now_ms() + WARNED_MS;
    return fail(error, BAD_INPUT,
                "That would lose your edits (%s). Save them, or quit again to give them up.",
                failure->message);
}
