// The part of app.h that loads worlds and modes, a little in each frame.
#include "window/scenes/scenes.h"

#include "base/clock.h"

#include <stdio.h>

bool app_open(App *app, WorldSource source, GError **error) {
    if (!keeping_may_leave(app, error))
        return false;
    Opening *opening = opening_start(source); // first, as the old one may own the name
    opening_free(app->opening);
    app->opening = opening;
    return true;
}

CameraPose app_home(const App *app) {
    return path_pose(&app->options->path, app->session.setup.world,
                     target_aspect(&app->session.target), 0);
}

// The overlay's ear on the event queue.
static void hear(void *context, const Event *event) {
    App *app = context;
    if (event->kind != EVENT_CHANGED || event->change.kind == CHANGE_COLOUR)
        return;
    for (Side side = 0; side < SIDES; side++) {
        app->cells_changed[side]++;
        app->toggle.last_seen[side] = (Glimpse){0};
    }
    g_clear_pointer(&app->inspection.type_counts, g_free);
    app->counts_are_stale = true;
}

void app_unload(App *app) {
    g_autoptr(GError) unlogged = NULL;
    if (app->logbook && !logbook_switch(app, &unlogged))
        app_notice(app, "%s", unlogged->message);
    app_end_trial(app);
    g_clear_pointer(&app->tour.measured, trial_free);
    toggle_clear(&app->toggle);
    session_drop_world(&app->session);
    g_free((void *)g_steal_pointer(&app->source.name));
    g_free(app->inspection.type_counts);
    app->inspection = (Inspection){0};
    app->frozen = app->counts_are_stale = false;
    memset(app->last_ms, 0, sizeof app->last_ms);
    memset(app->cells_changed, 0, sizeof app->cells_changed);
}

static int nearer_first(const void *a, const void *b, void *distances) {
    float one = ((const float *)distances)[*(const uint32_t *)a];
    float other = ((const float *)distances)[*(const uint32_t *)b];
    return (one > other) - (one < other);
}

static GArray *near_to_far(const World *world, vec3s eye) {
    GArray *slots = g_array_new(false, false, sizeof(uint32_t));
    g_autofree float *distances = g_new(float, world->chunks.count);
    for (uint32_t slot = 0; slot < world->chunks.count; slot++) {
        g_array_append_val(slots, slot);
        distances[slot] = box_distance(world_chunk(world, slot)->box, eye);
    }
    g_array_sort_with_data(slots, nearer_first, distances);
    return slots;
}

// The old world goes only once both sides of the new one have been made.
static bool take_over(App *app, Opening *opening, GError **error) {
    RenderSetup setup = app->session.setup;
    bool reloaded = setup.world && strcmp(app->source.name, opening->source.name) == 0 &&
                    app->source.count == opening->source.count;
    CameraPose camera = reloaded ? sim_status(app->session.sim).camera
                                 : path_pose(&app->options->path, opening->world,
                                             target_aspect(&app->session.target), 0);
    g_autoptr(GArray) order = near_to_far(opening->world, camera.eye);
    g_autoptr(Events) events = events_new();
    g_autoptr(Sim) sim = sim_new(opening->world, events, camera, opening->source.replay, error);
    setup.world = opening->world;
    setup.counts = opening->counts;
    setup.order = order;
    setup.events = events;
    g_autoptr(GString) said = g_string_new(NULL);
    Toggle toggle;
    if (!sim || !toggle_begin(&toggle, &app->toggle, &setup, said, error))
        return false;

    g_autoptr(GError) unrecorded = NULL;
    bool recording = app->keeping.recorder != NULL;
    if (!keeping_end(app, &unrecorded) || recording)
        g_string_append_printf(said, "%s%s.", said->len ? " " : "",
                               unrecorded ? unrecorded->message
                                          : "The recording ended with the last world");
    app_unload(app);
    app->toggle = toggle;
    app->session.setup = setup;
    app->session.sim = g_steal_pointer(&sim);
    app->session.replay = opening->source.replay;
    app->source = opening->source;
    events_subscribe(events, hear, app);
    opening->source = (WorldSource){0};
    opening->world = NULL;
    order = NULL;
    events = NULL;
    for (guint i = 0; i < setup.world->notes->len; i++)
        g_string_append_printf(said, "%sNote: %s.", said->len ? " " : "",
                               (const char *)setup.world->notes->pdata[i]);
    app_notice(app, "%s", said->str);
    return true;
}

// With something still to show, trouble is only a notice.
static bool put_up_with(App *app, GError *trouble, GError **error) {
    if (trouble && !app_renderer(app)) {
        g_propagate_error(error, trouble);
        return false;
    }
    if (trouble)
        app_notice(app, "%s", trouble->message);
    g_clear_error(&trouble);
    return true;
}

bool app_adopt(App *app, GError **error) {
    GError *trouble = g_steal_pointer(&app->opening->error);
    bool taken = app->opening->world && take_over(app, app->opening, &trouble);
    g_clear_pointer(&app->opening, opening_free);
    return taken ? keeping_begin(app, error) : put_up_with(app, trouble, error);
}

static bool show_once(App *app, Side side, GError **error) {
    // The other side is shown only if nobody could tell.
    bool seen =
        app->scene == SCENE_EXPLORE && (side == app->toggle.active || app_draws_plainly(app));
    return app_draw_side(app, side, &app->session.target, error) &&
           (!seen || app_present(app, error));
}

// A driver finishes compiling in a mode's first frame, which must not be the one after Tab. The
// next few give the overlay this side's times before the user has been there.
static bool rehearse(App *app, Side side, GError **error) {
    enum { MAX_FRAMES = 3, ENOUGH_MS = 150, MAX_OBJECTS = 250000 };
    Toggle *toggle = &app->toggle;
    // On a large world each unasked-for frame of a slow mode would hold the window up for seconds.
    if (setup_object_count(&app->session.setup) > MAX_OBJECTS)
        return true;
    if (!show_once(app, side, error))
        return false;
    if (!app_draws_whole_frames(app))
        return true;
    pacer_drain(&app->pacer);
    double start = clock_ms(), submit_ms = 0;
    int frames = 0;
    do {
        if (!show_once(app, side, error))
            return false;
        submit_ms += app->cost.submit_ms;
    } while (++frames < MAX_FRAMES && clock_ms() - start < ENOUGH_MS);
    pacer_drain(&app->pacer);
    toggle->figures[side].frame_ms = (clock_ms() - start) / frames;
    toggle->figures[side].submit_ms = submit_ms / frames;
    app_remember_time(app, side);
    return true;
}

// The side that has work left, the active one first; or SIDES.
static Side unready_side(const Toggle *toggle) {
    for (Side side = toggle->active, tried = 0; tried < SIDES; side = !side, tried++)
        if (toggle->renderers[side] && !toggle->ready[side])
            return side;
    return SIDES;
}

bool app_build_some(App *app, GError **error) {
    static const double MIN_MS = 40, MIN_IF_SLOW_MS = 400;
    Toggle *toggle = &app->toggle;
    Side side = unready_side(toggle);
    if (side == SIDES)
        return true;
    app_skip_timing(app);
    GError *trouble = NULL;
    // A half-built picture is worth showing only while that costs less than building the rest.
    bool slow = side == toggle->active && app->drawing_ms > 2 * MIN_MS;
    double ms = MAX(slow ? MIN_IF_SLOW_MS : MIN_MS, (slow ? 6 : 2) * app->drawing_ms);
    Renderer *renderer = toggle->renderers[side];
    bool ok = renderer->loaded || renderer_load_some(renderer, ms, &trouble);
    if (!ok || (renderer->loaded && !rehearse(app, side, &trouble))) {
        toggle_load(toggle, side, NULL, NULL, NULL);
        toggle->active = !side;
    } else {
        toggle->ready[side] = renderer->loaded;
    }
    return put_up_with(app, trouble, error);
}

bool app_is_busy(const App *app, char *text, size_t room, float *progress) {
    Side side = unready_side(&app->toggle);
    if (app->opening) {
        const char *label = app->opening->progress.label;
        snprintf(text, room, "%s", label ? label : "Opening");
        *progress = (float)progress_fraction(&app->opening->progress);
    } else if (app_is_measuring(app)) {
        snprintf(text, room, "Measuring this machine");
        *progress = (float)bench_progress(&app->trial->bench);
    } else if (side != SIDES) {
        const Renderer *renderer = app->toggle.renderers[side];
        snprintf(text, room, "%s %s", renderer->loaded ? "Timing" : "Building",
                 renderer->mode->name);
        *progress =
            (float)renderer->loaded_chunks / (float)MAX(1, renderer->setup.world->chunks.count);
    }
    return app->opening || app_is_measuring(app) || side != SIDES;
}

bool app_pick(App *app, Side side, const Mode *mode, GError **error) {
    Toggle *toggle = &app->toggle;
    RenderSetup *setup = &app->session.setup;
    if (app->counts_are_stale)
        setup->counts = count_objects(setup->world, setup->settings.threads);
    app->counts_are_stale = false;
    g_autoptr(GString) why = g_string_new(NULL);
    const Mode *chosen = toggle_choose(mode, setup, why);
    bool present = toggle->renderers[side] && toggle->renderers[side]->mode == chosen;
    if (chosen && !present && !toggle_load(toggle, side, chosen, setup, error))
        return false;
    toggle->wanted[side] = mode;
    toggle->picked[side] = true;
    if (chosen)
        toggle->active = side;
    app_notice(app, "%s", why->str);
    app_skip_timing(app);
    return true;
}
